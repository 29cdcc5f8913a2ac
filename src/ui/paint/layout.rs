//! Where a tab puts its picture and its panel.

use super::canvas::{Area, Canvas};
use super::style;

/// The columns and rows that the classic island needs.
pub const USUAL_PICTURE: (i32, i32) = (46, 22);

/// Divides a tab into its picture and its panel, which goes below in a tall, narrow window.
pub fn picture_and_panel(tab: Area, (width, height): (i32, i32)) -> (Area, Area) {
    match tab.width - width {
        // Where it can, the picture gets a column to spare on each side.
        spare @ 24.. => tab
            .split_at_column(tab.width - (spare - 2).clamp(24, (tab.width * 3 / 8).clamp(24, 48))),
        _ if tab.height >= height + 7 => tab.split_at_row(height.max(tab.height - 16)),
        _ => tab.split_at_column((tab.width * 3 / 5 - 2).max(tab.width - 30)),
    }
}

/// Paints a panel, and gives the room inside its margins.
pub fn open_panel<'a>(canvas: &'a mut Canvas, area: Area) -> Canvas<'a> {
    canvas.part(area).fill(style::PANEL);
    canvas.part(area.inset(if area.width > 32 { 2 } else { 1 }, i32::from(area.height > 24)))
}
