//! A rectangle with signed coordinates. The map scrolls, so a square may lie partly off the screen.

use ratatui::buffer::CellWidth;
use ratatui::prelude::*;

/// In the screen's coordinates, like a `Rect`, but it may start above or left of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SignedRect {
    pub x: i32,
    pub y: i32,
    pub width: u16,
    pub height: u16,
}

impl SignedRect {
    /// The part that lies in `window`, which may be empty.
    pub fn within(self, window: Rect) -> Rect {
        let column = |x: i32| x.clamp(window.left().into(), window.right().into()) as u16;
        let row = |y: i32| y.clamp(window.top().into(), window.bottom().into()) as u16;
        let left = column(self.x);
        let right = column(self.x + i32::from(self.width));
        let top = row(self.y);
        let bottom = row(self.y + i32::from(self.height));
        Rect::new(left, top, right - left, bottom - top)
    }

    /// Renders `widget` in this rectangle, clipped to `window`. The widget must paint every cell.
    pub fn render(self, widget: impl Widget, window: Rect, buffer: &mut Buffer) {
        let visible = self.within(window);
        let whole = Rect::new(0, 0, self.width, self.height);
        if visible.as_size() == whole.as_size() {
            widget.render(visible, buffer);
        } else if !visible.is_empty() {
            let mut offscreen = Buffer::empty(whole);
            widget.render(whole, &mut offscreen);
            self.copy(&offscreen, visible, buffer);
        }
    }

    fn copy(self, offscreen: &Buffer, visible: Rect, buffer: &mut Buffer) {
        for position in visible.positions() {
            let x = i32::from(position.x) - self.x;
            let y = i32::from(position.y) - self.y;
            let mut cell = offscreen[(x as u16, y as u16)].clone();
            if cell.cell_width() > visible.right() - position.x {
                cell.set_symbol(" ");
            }
            buffer[position] = cell;
        }
    }
}
