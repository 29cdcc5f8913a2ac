//! A circle as it looks on a terminal, whose cells are twice as tall as wide, and dots to draw it.

use std::f64::consts::TAU;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::widgets::{Widget, canvas as braille};

use crate::ui::paint::Canvas;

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

/// Draws points as braille. ratatui paints them apart, as it would give them a colour and no more.
pub fn dots(canvas: &mut Canvas, points: impl Iterator<Item = (f64, f64)>, style: Style) {
    let (width, height) = (f64::from(canvas.width()), f64::from(canvas.height()));
    let coords: Vec<_> = points.map(|(x, y)| (x, height - y)).collect();
    let mut dots = Buffer::empty(Rect::new(0, 0, canvas.width() as u16, canvas.height() as u16));
    let picture = braille::Canvas::default().x_bounds([0.0, width]).y_bounds([0.0, height]);
    picture
        .paint(|context| context.draw(&braille::Points { coords: &coords, color: Color::White }))
        .render(dots.area, &mut dots);
    for at in dots.area.positions().filter(|&at| dots[at].symbol() != " ") {
        canvas.put(at.x.into(), at.y.into(), dots[at].symbol(), style);
    }
}
