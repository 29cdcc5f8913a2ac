//! A circle as it looks on a terminal, whose cells are twice as tall as wide, and dots to draw it.

use std::f64::consts::TAU;

use ratatui::prelude::*;
use ratatui::widgets::canvas::{Canvas, Points};

/// A cell is twice as tall as it is wide.
pub const COLUMNS_PER_ROW: f64 = 2.0;
/// Steps round an oval for each row of its radius. That is more than it has braille dots.
const STEPS_PER_ROW: f64 = 32.0;
/// The columns and rows of the text that fits in an oval, for each row of its radius.
const TEXT_COLUMNS: f64 = 3.6;
const TEXT_ROWS: f64 = 1.5;
/// Makes seats that mirror each other round the same way.
const NUDGE: f64 = 1e-6;

/// A place on the screen, in columns and rows, which need not be whole.
pub type Point = (f64, f64);

/// A *bearing* is a share of a lap, clockwise from the top.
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

    /// The cells of something of this size whose middle is on the oval.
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

    /// The columns and rows that text may take inside it.
    pub fn room_for_text(self) -> Size {
        Size::new((self.radius * TEXT_COLUMNS) as u16, (self.radius * TEXT_ROWS) as u16)
    }

    pub fn shrunk(self, rows: f64) -> Self {
        Self { radius: self.radius - rows, ..self }
    }

    /// Enough steps round it to leave no dot out.
    pub fn steps(self) -> usize {
        (self.radius * STEPS_PER_ROW).max(1.0) as usize
    }

    /// The dots from one bearing over `sweep` of a lap, which may be negative.
    pub fn arc(self, from: f64, sweep: f64) -> Vec<Point> {
        let steps = (self.steps() as f64 * sweep.abs()).ceil();
        (0..steps as usize).map(|step| self.point(from + sweep * step as f64 / steps)).collect()
    }

    /// The dots from one bearing to another, clockwise unless `count` is negative.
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
        // ratatui's `Canvas` gives dots a colour and no more, so it paints into a buffer of its
        // own.
        let mut painted = Buffer::empty(area);
        // Its y runs upwards.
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
