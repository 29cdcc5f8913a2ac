//! Which squares are on screen, where, and how large.

use std::ops::RangeInclusive;

use crate::jungle::Position;
use crate::ui::paint::Area;

/// The columns and rows of one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SquareSize {
    pub columns: i32,
    pub rows: i32,
}

impl SquareSize {
    pub const SMALLEST: Self = Self { columns: 2, rows: 1 };

    /// The largest at which `side` by `side` squares fit. A cell is twice as tall as wide, so each looks square.
    pub fn fitting(side: i32, width: i32, height: i32) -> Self {
        let sizes = [4, 3, 2].map(|rows| Self { columns: 2 * rows, rows });
        let fits = |size: &Self| {
            side * size.columns <= width && side * size.rows - size.seam_rows() <= height
        };
        sizes.into_iter().find(fits).unwrap_or(Self::SMALLEST)
    }

    /// An even number of rows has no middle one for a sign. So such a square is moved down half a
    /// row, and its top row is a seam, shared with the square above.
    pub fn seam_rows(self) -> i32 {
        1 - self.rows % 2
    }

    /// The cell of the sign. Of two columns it has the right one, so no two signs are ever adjacent.
    pub fn centre(self) -> (i32, i32) {
        (self.columns / 2, self.rows / 2)
    }
}

pub struct Camera {
    field: Area,
    centre: Position,
    size: SquareSize,
}

impl Camera {
    /// Shows the whole island if it fits, and `focus` in any case.
    pub fn new(field: Area, radius: i32, focus: Position) -> Self {
        let size = SquareSize::fitting(2 * radius + 1, field.width, field.height);
        let mut camera = Self { field, centre: Position::START, size };
        let follow = |focus: i32, reach: i32| {
            let slack = if radius <= reach { 0 } else { radius + 1 - reach };
            focus.clamp(-slack, slack).clamp(focus - reach, focus + reach)
        };
        let (east, north) = camera.reach();
        camera.centre = Position::new(follow(focus.x, east), follow(focus.y, north));
        camera
    }

    pub fn size(&self) -> SquareSize {
        self.size
    }

    pub fn cells(&self, at: Position) -> Area {
        let Self { field, centre, size } = *self;
        let x = (field.width - size.columns) / 2 + (at.x - centre.x) * size.columns;
        let y = (field.height - 1) / 2 - size.centre().1 - (at.y - centre.y) * size.rows;
        Area::new(x, y, size.columns, size.rows)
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
        (
            half(self.field.width / self.size.columns),
            half((self.field.height + self.size.seam_rows()) / self.size.rows),
        )
    }
}
