//! The coordinates of a classic island.

use ratatui::prelude::*;
use ratatui::widgets::Fill;

use super::camera::Camera;
use super::signed_rect::SignedRect;
use crate::jungle::Position;
use crate::ui::style;
use crate::ui::text::width;

/// The x and y axes. They run along the South and West shores, or along the map's edge if a shore
/// is out of view.
pub struct Axes<'a> {
    pub camera: &'a Camera,
    pub radius: i32,
}

impl Axes<'_> {
    /// The width of the y axis, left of the viewport, and the height of the x axis, below it.
    pub const SIZE: Size = Size::new(4, 1);

    fn render_ys(&self, area: Rect, buffer: &mut Buffer) {
        for y in self.camera.rows().filter(|y| y.abs() <= self.radius) {
            let sign = self.camera.place_of_sign(Position::new(0, y));
            let place = SignedRect { x: area.x.into(), width: area.width, ..sign };
            Span::styled(format!("{y:>3}"), label_style(y)).render(place.within(area), buffer);
        }
    }

    fn render_xs(&self, area: Rect, buffer: &mut Buffer) {
        // Small squares have no room for a label each, so label only every second or fifth.
        let every = match (self.camera.size().columns, self.radius) {
            (2, ..=10) => 2,
            (2..=4, 11..) => 5,
            _ => 1,
        };
        for x in self.camera.columns().filter(|x| x.abs() <= self.radius && x % every == 0) {
            let label = x.to_string();
            let width = width(&label);
            // Align the label's last digit with the character drawn in the square.
            let end = self.camera.place_of_sign(Position::new(x, 0)).x + 1;
            let place =
                SignedRect { x: end - i32::from(width), y: area.y.into(), width, height: 1 };
            let visible = place.within(area);
            if visible.width == width {
                Span::styled(label, label_style(x)).render(visible, buffer);
            }
        }
    }
}

impl Widget for Axes<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let viewport = self.camera.viewport();
        let corner = self.camera.place(Position::new(-self.radius, -self.radius));
        let shore = SignedRect { height: corner.height + self.camera.size().seam_rows(), ..corner };
        let shore = shore.within(viewport);

        let left = shore.x - Self::SIZE.width;
        let y_axis = Rect::new(left, area.y, Self::SIZE.width, shore.bottom() - area.y);
        let x_axis = Rect::new(area.x, shore.bottom(), area.width, Self::SIZE.height);
        Fill::new(" ").style(style::AXIS).render(y_axis, buffer);
        Fill::new(" ").style(style::AXIS).render(x_axis, buffer);
        self.render_ys(y_axis, buffer);
        // An x label may start in the last column of the y axis.
        self.render_xs(Rect { x: viewport.x - 1, width: viewport.width + 1, ..x_axis }, buffer);
    }
}

fn label_style(coordinate: i32) -> Style {
    if coordinate == 0 { style::AXIS_ZERO } else { style::AXIS }
}
