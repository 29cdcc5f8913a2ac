//! Which squares are on screen, where, and how large.

use std::ops::RangeInclusive;

use crate::jungle::Position;
use crate::ui::canvas::Area;

const MOST_ZOOM: i32 = 4;

pub struct Camera {
    field: Area,
    centre: Position,
    /// A square is this many rows high, and twice as many columns wide.
    zoom: i32,
}

impl Camera {
    /// Shows the whole island if it fits, and `focus` in any case.
    pub fn new(field: Area, radius: i32, focus: Position) -> Self {
        // Squares grow only while a strip of sea still fits round the island.
        let zoom = ((field.width / 2).min(field.height) / (2 * radius + 3)).clamp(1, MOST_ZOOM);
        let mut camera = Self { field, centre: Position::START, zoom };
        let follow = |focus: i32, reach: i32| {
            let slack = if radius <= reach { 0 } else { radius + 1 - reach };
            focus.clamp(-slack, slack).clamp(focus - reach, focus + reach)
        };
        let (east, north) = camera.reach();
        camera.centre = Position::new(follow(focus.x, east), follow(focus.y, north));
        camera
    }

    pub fn zoom(&self) -> i32 {
        self.zoom
    }

    pub fn cells(&self, at: Position) -> Area {
        let Self { field, centre, zoom } = *self;
        let x = field.width / 2 - zoom + (at.x - centre.x) * 2 * zoom;
        let y = (field.height - zoom) / 2 - (at.y - centre.y) * zoom;
        Area::new(x, y, 2 * zoom, zoom)
    }

    /// The x of every square that shows, even in part.
    pub fn columns(&self) -> RangeInclusive<i32> {
        self.centre.x - self.reach().0 - 1..=self.centre.x + self.reach().0 + 1
    }

    pub fn rows(&self) -> RangeInclusive<i32> {
        self.centre.y - self.reach().1 - 1..=self.centre.y + self.reach().1 + 1
    }

    /// The square nearest to `at` that shows whole.
    pub fn nearest(&self, at: Position) -> Position {
        let ((east, north), Position { x, y }) = (self.reach(), self.centre);
        Position::new(at.x.clamp(x - east, x + east), at.y.clamp(y - north, y + north))
    }

    /// How many whole squares show on each side of the centre, across and up.
    fn reach(&self) -> (i32, i32) {
        let half = |squares: i32| (squares - 1).max(0) / 2;
        (half(self.field.width / 2 / self.zoom), half(self.field.height / self.zoom))
    }
}
