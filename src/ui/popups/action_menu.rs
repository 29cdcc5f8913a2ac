//! A menu of actions, each with its key or its name.

use ratatui::prelude::*;

use crate::app::{ActionMenu, Drawn};
use crate::ui::style;
use crate::ui::text::{cells, shorten, width};
use crate::ui::widgets::{ChoiceList, Popup};

/// The columns between a row's label and its help text.
const GAP: u16 = 2;
/// With less room than this beside the labels, the help is left out.
const NARROWEST_HELP: u16 = 20;

pub struct ActionMenuPopup<'a> {
    pub menu: &'a ActionMenu,
}

impl StatefulWidget for ActionMenuPopup<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let rows = self.menu.rows();
        let label_columns = rows.iter().map(|row| width(&row.label) + GAP).max().unwrap_or(0);
        let indent = ChoiceList::INDENT + label_columns;
        let widest = rows.iter().map(|row| width(row.help)).max().unwrap_or(0);
        let size = Size::new(indent + widest, cells(rows.len()));
        let popup = Popup { title: self.menu.title(), size };
        popup.render(area, buffer, drawn);

        let inner = popup.inner(area);
        let room = inner.width.saturating_sub(indent);
        let line = |index: usize| {
            let row = &rows[index];
            let label = format!("{:1$}", row.label, usize::from(label_columns));
            let help = if room < NARROWEST_HELP { String::new() } else { shorten(row.help, room) };
            Span::styled(label, style::HEADING) + Span::styled(help, style::TEXT)
        };
        ChoiceList { len: rows.len(), selected: self.menu.selected(), line: &line }
            .render(inner, buffer, drawn);
    }
}
