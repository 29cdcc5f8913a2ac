//! A list with one row chosen, which takes clicks.

use std::ops::Range;

use ratatui::text::Line;
use ratatui::widgets::{HighlightSpacing, List, ListState};

use super::canvas::{Area, Canvas, width};
use super::style;
use crate::app::{Action, OverlayAction};
use crate::english::grouped;

/// The columns that the mark of the chosen row takes.
pub const INDENT: i32 = 2;

/// Asks `line` only for the rows that show. Goes by whole pages, so that a row stays under the mouse
/// between two clicks.
pub fn draw<'a>(
    canvas: &mut Canvas,
    rows: usize,
    selected: usize,
    line: impl Fn(usize) -> Line<'a>,
) {
    let fits = canvas.height() as usize;
    let page = if rows > fits && fits > 3 { fits - 1 } else { fits.max(1) };
    let first = selected / page * page;
    let shown: Range<usize> = first..rows.min(first + page);
    let list =
        List::new(shown.clone().map(line)).highlight_style(style::CHOSEN).highlight_symbol("› ");
    let mut state = ListState::default().with_selected(Some(selected - first));
    canvas.render_with(list.highlight_spacing(HighlightSpacing::Always), &mut state);
    if rows > 0 {
        canvas.focus(0, (selected - first) as i32);
    }
    for (y, index) in (0..).zip(shown) {
        canvas.part(canvas.area().row(y)).on_click(Action::Overlay(OverlayAction::Click(index)));
    }
    if page < fits {
        let place = format!("{} of {}", grouped(selected as u64 + 1), grouped(rows as u64));
        canvas.put(INDENT, page as i32, &place, style::MUTED);
    }
}

/// One of a row of choices. Gives the column after it.
pub fn button(row: &mut Canvas, x: i32, name: &str, chosen: bool, action: Action) -> i32 {
    row.part(Area::new(x, 0, width(name), 1)).on_click(action);
    row.put(x, 0, name, if chosen { style::CHOSEN } else { style::TEXT })
}
