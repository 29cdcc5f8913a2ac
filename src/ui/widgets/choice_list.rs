//! A wrapper round ratatui's `List` that adds mouse clicks and pagination.

use ratatui::prelude::*;
use ratatui::widgets::{HighlightSpacing, List, ListState};

use crate::app::{Action, Drawn, OverlayAction};
use crate::english::grouped;
use crate::ui::areas::{row, split_columns};
use crate::ui::style;
use crate::ui::text::cells;

/// A list with one selected row. It turns whole pages instead of scrolling, so that a row stays
/// under the mouse between two clicks.
pub struct ChoiceList<'a> {
    pub len: usize,
    pub selected: usize,
    /// Builds the row at an index. It is called only for visible rows.
    pub line: &'a dyn Fn(usize) -> Line<'static>,
}

impl ChoiceList<'_> {
    /// The width of the `›` marker in front of the selected row.
    pub const INDENT: u16 = 2;
}

impl StatefulWidget for ChoiceList<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let on_click = |index| OverlayAction::Click(index).into();
        ListPane { list: self, has_cursor: true, on_click }.render(area, buffer, drawn);
    }
}

/// A list that may stand beside another. Only the one with the cursor highlights its row.
pub struct ListPane<'a> {
    pub list: ChoiceList<'a>,
    pub has_cursor: bool,
    pub on_click: fn(usize) -> Action,
}

impl StatefulWidget for ListPane<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let ChoiceList { len, selected, line } = self.list;
        if area.is_empty() || len == 0 {
            return;
        }
        let rows = usize::from(area.height);
        let shows_place = len > rows && rows > 3;
        let page_len = if shows_place { rows - 1 } else { rows };
        let first = selected / page_len * page_len;
        let page = first..len.min(first + page_len);

        let list = List::new(page.clone().map(line))
            .highlight_style(style::CHOSEN)
            .highlight_symbol("› ")
            .highlight_spacing(HighlightSpacing::Always);
        let mut state = ListState::default();
        if self.has_cursor {
            state.select(Some(selected - first));
            drawn.focus = Some(row(area, cells(selected - first)).as_position());
        }
        StatefulWidget::render(list, area, buffer, &mut state);
        for (index, row) in page.zip(area.rows()) {
            drawn.on_click(row, (self.on_click)(index));
        }

        if shows_place {
            let [_, last_row] = split_columns(row(area, area.height - 1), ChoiceList::INDENT);
            let place = grouped(selected as u64 + 1);
            let len = grouped(len as u64);
            Span::styled(format!("{place} of {len}"), style::MUTED).render(last_row, buffer);
        }
    }
}
