//! A circle as it looks on a terminal, whose cells are twice as tall as wide, and dots to draw it.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use ratatui::style::Style;

use crate::ui::canvas::Canvas;

/// Measured in cells. A *bearing* is a share of a lap, clockwise from the top.
#[derive(Clone, Copy, Debug)]
pub struct Oval {
    pub centre: (f64, f64),
    /// In rows.
    pub radius: f64,
}

impl Oval {
    pub fn point(self, bearing: f64) -> (f64, f64) {
        let (sin, cos) = (bearing * TAU).sin_cos();
        (self.centre.0 + 2.0 * self.radius * sin, self.centre.1 - self.radius * cos)
    }

    pub fn shrunk(self, rows: f64) -> Self {
        Self { radius: self.radius - rows, ..self }
    }

    /// Enough steps round it to leave no dot out.
    pub fn steps(self) -> usize {
        (self.radius * 32.0).max(1.0) as usize
    }

    /// The dots from one bearing over `sweep` of a lap, which may be negative.
    pub fn arc(self, from: f64, sweep: f64) -> impl Iterator<Item = (f64, f64)> {
        let steps = (self.steps() as f64 * sweep.abs()).ceil();
        (0..steps as usize).map(move |step| self.point(from + sweep * step as f64 / steps))
    }
}

/// Draws points as braille, which has two by four dots to a cell.
pub fn dots(canvas: &mut Canvas, points: impl Iterator<Item = (f64, f64)>, style: Style) {
    const BITS: [[u32; 4]; 2] = [[0x01, 0x02, 0x04, 0x40], [0x08, 0x10, 0x20, 0x80]];
    let mut cells = BTreeMap::new();
    for (x, y) in points.filter(|&(x, y)| x >= 0.0 && y >= 0.0) {
        *cells.entry((x as i32, y as i32)).or_insert(0x2800) |=
            BITS[(x.fract() * 2.0) as usize][(y.fract() * 4.0) as usize];
    }
    for ((x, y), pattern) in cells {
        canvas.put(x, y, char::from_u32(pattern).unwrap_or(' ').encode_utf8(&mut [0; 4]), style);
    }
}
