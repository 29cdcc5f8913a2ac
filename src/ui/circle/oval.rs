//! The geometry of a circle on screen, and braille dots to draw it with. Terminal cells are twice
//! as tall as they are wide, so in cell coordinates a circle is an oval.

use std::f64::consts::TAU;

use ratatui::prelude::*;
use ratatui::widgets::canvas::{Canvas, Points};

/// A cell is twice as tall as it is wide.
pub const COLUMNS_PER_ROW: f64 = 2.0;
/// The number of points sampled round an oval, for each row of its radius. There are more samples
/// than braille dots, so the line has no gaps.
const STEPS_PER_ROW: f64 = 32.0;
/// The size of the text box that fits inside an oval: multiply these by the radius, in rows.
const TEXT_COLUMNS: f64 = 3.6;
const TEXT_ROWS: f64 = 1.5;
/// Added before rounding, so that floating-point error cannot make two mirror-image seats round
/// differently.
const NUDGE: f64 = 1e-6;

/// A position on the screen, in fractional columns and rows.
pub type Point = (f64, f64);

/// A position on the oval is given by its *bearing*: a fraction of a lap, clockwise from the top.
#[derive(Clone, Copy, Debug)]
pub struct Oval {
    centre: Point,
    /// In rows.
    pub radius: f64,
}

impl Oval {
    pub fn in_middle_of(area: Rect, radius: f64) -> Self {
        let x = f64::from(area.x) + f64::from(area.width) / 2.0;
        let y = f64::from(area.y) + f64::from(area.height) / 2.0;
        Self { centre: (x, y), radius }
    }

    pub fn point(self, bearing: f64) -> Point {
        let (x, y) = self.centre;
        let (sin, cos) = libm::sincos(bearing * TAU);
        (x + COLUMNS_PER_ROW * self.radius * sin, y - self.radius * cos)
    }

    /// A rectangle of this size, centred on the oval's point at `bearing`.
    pub fn place(self, bearing: f64, size: Size) -> Rect {
        let start = |middle: f64, length: u16| (middle - f64::from(length) / 2.0 + NUDGE).round();
        let (x, y) = self.point(bearing);
        Rect::new(
            start(x, size.width) as u16,
            start(y, size.height) as u16,
            size.width,
            size.height,
        )
    }

    /// The size of the text box that fits inside this oval.
    pub fn room_for_text(self) -> Size {
        Size::new((self.radius * TEXT_COLUMNS) as u16, (self.radius * TEXT_ROWS) as u16)
    }

    pub fn shrunk(self, rows: f64) -> Self {
        Self { radius: self.radius - rows, ..self }
    }

    /// The number of points to sample round the oval, so that no braille dot is missed.
    pub fn steps(self) -> usize {
        (self.radius * STEPS_PER_ROW).max(1.0) as usize
    }

    /// The points of an arc that starts at bearing `from` and covers `sweep` laps. A negative
    /// `sweep` goes anticlockwise.
    pub fn arc(self, from: f64, sweep: f64) -> Vec<Point> {
        let steps = (self.steps() as f64 * sweep.abs()).ceil();
        (0..steps as usize).map(|step| self.point(from + sweep * step as f64 / steps)).collect()
    }

    /// The points of the arc from bearing `from` to bearing `to`. It runs clockwise unless `count`
    /// is negative.
    pub fn arc_between(self, from: f64, to: f64, count: i64) -> Vec<Point> {
        let way = count.signum() as f64;
        self.arc(from, ((to - from) * way).rem_euclid(1.0) * way)
    }
}

/// Points drawn as braille, over whatever is there.
pub struct Dots {
    pub points: Vec<Point>,
    pub style: Style,
}

impl Widget for Dots {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        // ratatui's `Canvas` can give dots a colour but not a full style. So it paints into a
        // scratch buffer, and the dots are copied from there.
        let mut painted = Buffer::empty(area);
        // A canvas's y axis points up.
        let coords: Vec<Point> = self.points.iter().map(|&(x, y)| (x, -y)).collect();
        Canvas::default()
            .x_bounds([area.left().into(), area.right().into()])
            .y_bounds([-f64::from(area.bottom()), -f64::from(area.top())])
            .paint(|context| context.draw(&Points { coords: &coords, color: Color::White }))
            .render(area, &mut painted);

        for position in area.positions() {
            let dots = painted[position].symbol();
            if dots != " " {
                buffer[position].set_symbol(dots).set_style(self.style);
            }
        }
    }
}
