//! Everything that can be done just now, each with its key.

use ratatui::prelude::*;

use crate::app::{ActionMenu, Drawn};
use crate::ui::style;
use crate::ui::text::{cells, shorten, width};
use crate::ui::widgets::{ChoiceList, Popup};

const KEY_COLUMNS: u16 = 9;

pub struct ActionMenuPopup<'a> {
    pub menu: &'a ActionMenu,
}

impl StatefulWidget for ActionMenuPopup<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let rows = self.menu.rows();
        let indent = ChoiceList::INDENT + KEY_COLUMNS;
        let widest = rows.iter().map(|row| width(row.help)).max().unwrap_or(0);
        let popup = Popup { title: "Menu", size: Size::new(indent + widest, cells(rows.len())) };
        popup.render(area, buffer, drawn);

        let inner = popup.inner(area);
        let line = |index: usize| {
            let keys = format!("{:1$}", rows[index].keys, usize::from(KEY_COLUMNS));
            let help = shorten(rows[index].help, inner.width.saturating_sub(indent));
            Span::styled(keys, style::HEADING) + Span::styled(help, style::TEXT)
        };
        ChoiceList { len: rows.len(), selected: self.menu.selected(), line: &line }
            .render(inner, buffer, drawn);
    }
}
