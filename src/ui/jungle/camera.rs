//! Which squares are on screen, where, and how large.

use std::ops::RangeInclusive;

use ratatui::layout::{Rect, Size};

use super::signed_rect::SignedRect;
use crate::jungle::Position;

/// The columns and rows of one square. A cell is twice as tall as wide, so each looks square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SquareSize {
    pub columns: u16,
    pub rows: u16,
}

impl SquareSize {
    pub const SMALLEST: Self = Self { columns: 2, rows: 1 };

    /// The largest at which an island of this radius fits in `room`.
    pub fn fitting(radius: i32, room: Size) -> Self {
        let fits = |size: &Self| {
            let island = size.of_island(radius);
            island.width <= room.width && island.height - size.seam_rows() <= room.height
        };
        let sizes = [4, 3, 2].map(|rows| Self { columns: 2 * rows, rows });
        sizes.into_iter().find(fits).unwrap_or(Self::SMALLEST)
    }

    /// The columns and rows that a whole island of such squares takes.
    pub fn of_island(self, radius: i32) -> Size {
        let side = u16::try_from(2 * radius + 1).unwrap_or(u16::MAX);
        Size::new(side.saturating_mul(self.columns), side.saturating_mul(self.rows))
    }

    /// An even number of rows has no middle one for a sign. So such a square is moved down half a
    /// row, and its top row is a seam, shared with the square above.
    pub fn seam_rows(self) -> u16 {
        1 - self.rows % 2
    }

    /// Of two columns the sign has the right one, so no two signs are ever adjacent.
    pub fn sign_column(self) -> u16 {
        self.columns / 2
    }

    pub fn sign_row(self) -> u16 {
        self.rows / 2
    }
}

pub struct Camera {
    /// Where on the screen the squares go.
    field: Rect,
    size: SquareSize,
    /// The square in the middle of the field.
    centre: Position,
    /// How many whole squares show on each side of the centre.
    reach_across: i32,
    reach_up: i32,
}

impl Camera {
    /// Shows the whole island if it fits, or else the part round `focus`.
    pub fn new(field: Rect, radius: i32, focus: Position) -> Self {
        let size = SquareSize::fitting(radius, field.as_size());
        let reach = |squares: u16| i32::from(squares.saturating_sub(1) / 2);
        let reach_across = reach(field.width / size.columns);
        let reach_up = reach((field.height + size.seam_rows()) / size.rows);
        let centre =
            Position::new(follow(focus.x, reach_across, radius), follow(focus.y, reach_up, radius));
        Self { field, size, centre, reach_across, reach_up }
    }

    pub fn field(&self) -> Rect {
        self.field
    }

    pub fn size(&self) -> SquareSize {
        self.size
    }

    pub fn place(&self, at: Position) -> SignedRect {
        let Self { field, size, centre, .. } = *self;
        let centre_left = field.x + field.width.saturating_sub(size.columns) / 2;
        let middle_row = field.y + field.height.saturating_sub(1) / 2;
        let centre_top = i32::from(middle_row) - i32::from(size.sign_row());
        SignedRect {
            x: i32::from(centre_left) + (at.x - centre.x) * i32::from(size.columns),
            y: centre_top - (at.y - centre.y) * i32::from(size.rows),
            width: size.columns,
            height: size.rows,
        }
    }

    /// The one cell that holds the sign of a square.
    pub fn place_of_sign(&self, at: Position) -> SignedRect {
        let square = self.place(at);
        SignedRect {
            x: square.x + i32::from(self.size.sign_column()),
            y: square.y + i32::from(self.size.sign_row()),
            width: 1,
            height: 1,
        }
    }

    /// The x of every square that shows, even in part.
    pub fn columns(&self) -> RangeInclusive<i32> {
        self.centre.x - self.reach_across - 1..=self.centre.x + self.reach_across + 1
    }

    pub fn rows(&self) -> RangeInclusive<i32> {
        self.centre.y - self.reach_up - 1..=self.centre.y + self.reach_up + 1
    }

    /// The square nearest to `at` that shows whole.
    pub fn nearest(&self, at: Position) -> Position {
        let x = at.x.clamp(self.centre.x - self.reach_across, self.centre.x + self.reach_across);
        let y = at.y.clamp(self.centre.y - self.reach_up, self.centre.y + self.reach_up);
        Position::new(x, y)
    }
}

/// The centre along one axis. An island that fits stays still, even if `focus` is in the sea.
/// Otherwise it follows `focus` until one square of sea shows past the shore.
fn follow(focus: i32, reach: i32, radius: i32) -> i32 {
    let slack = if radius <= reach { 0 } else { radius + 1 - reach };
    focus.clamp(-slack, slack)
}
