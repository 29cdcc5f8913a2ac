//! ratatui's `List`, taking clicks and turning whole pages.

use ratatui::prelude::*;
use ratatui::widgets::{HighlightSpacing, List, ListState};

use crate::app::{Drawn, OverlayAction};
use crate::english::grouped;
use crate::ui::areas::{row, split_columns};
use crate::ui::style;
use crate::ui::text::cells;

/// It does not scroll, so that a row stays under the mouse between two clicks.
pub struct ChoiceList<'a> {
    pub len: usize,
    pub selected: usize,
    /// Gives the row at an index. It is asked only for the rows that show.
    pub line: &'a dyn Fn(usize) -> Line<'static>,
}

impl ChoiceList<'_> {
    /// The columns that the mark of the chosen row takes.
    pub const INDENT: u16 = 2;
}

impl StatefulWidget for ChoiceList<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        if area.is_empty() || self.len == 0 {
            return;
        }
        let rows = usize::from(area.height);
        let shows_place = self.len > rows && rows > 3;
        let page_len = if shows_place { rows - 1 } else { rows };
        let first = self.selected / page_len * page_len;
        let page = first..self.len.min(first + page_len);

        let list = List::new(page.clone().map(self.line))
            .highlight_style(style::CHOSEN)
            .highlight_symbol("› ")
            .highlight_spacing(HighlightSpacing::Always);
        let mut state = ListState::default().with_selected(Some(self.selected - first));
        StatefulWidget::render(list, area, buffer, &mut state);

        drawn.focus = row(area, cells(self.selected - first)).as_position();
        for (index, row) in page.zip(area.rows()) {
            drawn.on_click(row, OverlayAction::Click(index));
        }

        if shows_place {
            let [_, last_row] = split_columns(row(area, area.height - 1), Self::INDENT);
            let place = grouped(self.selected as u64 + 1);
            let len = grouped(self.len as u64);
            Span::styled(format!("{place} of {len}"), style::MUTED).render(last_row, buffer);
        }
    }
}
