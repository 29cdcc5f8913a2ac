//! Layouts that several screens share.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::widgets::{Block, Padding};

use super::style;

/// The columns and rows that the classic island needs.
pub const USUAL_PICTURE: Size = Size::new(46, 22);

pub const NARROWEST_PANEL: u16 = 24;
const WIDEST_PANEL: u16 = 48;
const SHORTEST_PANEL: u16 = 7;
const TALLEST_PANEL: u16 = 16;
/// The panel's greatest width in a window too small for both the picture and the panel.
const WIDEST_CRAMPED_PANEL: u16 = 30;
/// A panel wider than this gets more padding at its sides. A taller one gets padding above and
/// below.
const SNUG_PANEL: Size = Size::new(32, 24);

/// Divides a tab into its picture and its panel, which goes below in a tall, narrow window.
pub fn picture_and_panel(tab: Rect, picture: Size) -> [Rect; 2] {
    let spare_columns = tab.width.saturating_sub(picture.width);
    let spare_rows = tab.height.saturating_sub(picture.height);
    let layout = if spare_columns >= NARROWEST_PANEL {
        // If there is room, the picture gets a spare column on each side.
        let widest = share(tab.width, 3, 8).clamp(NARROWEST_PANEL, WIDEST_PANEL);
        Layout::horizontal([Fill(1), Length((spare_columns - 2).clamp(NARROWEST_PANEL, widest))])
    } else if spare_rows >= SHORTEST_PANEL {
        Layout::vertical([Fill(1), Length(spare_rows.min(TALLEST_PANEL))])
    } else {
        // At its full size the picture leaves no room for the panel, either beside or below it. So
        // take some of its columns for the panel.
        let panel = tab.width - share(tab.width, 3, 5) + 2;
        Layout::horizontal([Fill(1), Length(panel.min(WIDEST_CRAMPED_PANEL))])
    };
    tab.layout(&layout)
}

/// A panel's background and padding. A larger panel gets more padding.
pub fn panel_block(area: Rect) -> Block<'static> {
    let columns = if area.width > SNUG_PANEL.width { 2 } else { 1 };
    let rows = if area.height > SNUG_PANEL.height { 1 } else { 0 };
    Block::new().style(style::PANEL).padding(Padding::symmetric(columns, rows))
}

/// Centres a rectangle of this size in `area`, shrinking it to fit. If the spare cells are odd in
/// number, the extra one goes below or to the right.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(area.width);
    let height = height.min(area.height);
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// Row `index` of `area`, counted from 0. The result is empty if `area` has no such row.
pub fn row(area: Rect, index: u16) -> Rect {
    let [_, rest] = split_rows(area, index);
    let [row, _] = split_rows(rest, 1);
    row
}

/// Splits `area` into its first `rows` rows and the rest.
///
/// This avoids `Layout`, which would rerun its constraint solver whenever `rows` changed, and
/// `rows` changes with the text on screen.
pub fn split_rows(area: Rect, rows: u16) -> [Rect; 2] {
    let height = rows.min(area.height);
    [Rect { height, ..area }, Rect { y: area.y + height, height: area.height - height, ..area }]
}

/// Splits `area` into its first `columns` columns and the rest.
pub fn split_columns(area: Rect, columns: u16) -> [Rect; 2] {
    let width = columns.min(area.width);
    [Rect { width, ..area }, Rect { x: area.x + width, width: area.width - width, ..area }]
}

/// The fraction `numerator / denominator` of `length`, rounded down.
pub fn share(length: u16, numerator: u16, denominator: u16) -> u16 {
    (u32::from(length) * u32::from(numerator) / u32::from(denominator)) as u16
}
