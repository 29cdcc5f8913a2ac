//! Which squares are on screen, where, and how large.

use std::ops::RangeInclusive;

use ratatui::layout::{Rect, Size};

use super::signed_rect::SignedRect;
use crate::jungle::Position;

/// The size of one square on screen. A terminal cell is twice as tall as it is wide, so a square
/// has twice as many columns as rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SquareSize {
    pub columns: u16,
    pub rows: u16,
}

impl SquareSize {
    pub const SMALLEST: Self = Self { columns: 2, rows: 1 };

    /// The largest size at which an island of this radius fits in `room`, or the smallest size if
    /// none fits.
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

    /// The number of seam rows at the top of a square, which is 0 or 1.
    ///
    /// A square with an even number of rows has no middle row for its sign, so it is drawn half a
    /// row lower. Its top row is then a *seam*: half blocks shared with the square above.
    pub fn seam_rows(self) -> u16 {
        1 - self.rows % 2
    }

    /// The column, within a square, of the character drawn on it. A square two columns wide uses
    /// its right-hand column, so that the characters of neighbouring squares never touch.
    pub fn sign_column(self) -> u16 {
        self.columns / 2
    }

    pub fn sign_row(self) -> u16 {
        self.rows / 2
    }
}

pub struct Camera {
    /// The part of the screen in which the squares are drawn.
    viewport: Rect,
    size: SquareSize,
    /// The square in the middle of the viewport.
    centre: Position,
    /// How many whole squares show on each side of the centre.
    reach_across: i32,
    reach_up: i32,
}

impl Camera {
    /// Shows the whole island if it fits, or else the part round `focus`.
    pub fn new(viewport: Rect, radius: i32, focus: Position) -> Self {
        let size = SquareSize::fitting(radius, viewport.as_size());
        let reach = |squares: u16| i32::from(squares.saturating_sub(1) / 2);
        let reach_across = reach(viewport.width / size.columns);
        let reach_up = reach((viewport.height + size.seam_rows()) / size.rows);
        let centre =
            Position::new(follow(focus.x, reach_across, radius), follow(focus.y, reach_up, radius));
        Self { viewport, size, centre, reach_across, reach_up }
    }

    pub fn viewport(&self) -> Rect {
        self.viewport
    }

    pub fn size(&self) -> SquareSize {
        self.size
    }

    pub fn place(&self, at: Position) -> SignedRect {
        let Self { viewport, size, centre, .. } = *self;
        let centre_left = viewport.x + viewport.width.saturating_sub(size.columns) / 2;
        let middle_row = viewport.y + viewport.height.saturating_sub(1) / 2;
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

    /// The x coordinates of the visible squares, including those that are only partly visible.
    pub fn columns(&self) -> RangeInclusive<i32> {
        self.centre.x - self.reach_across - 1..=self.centre.x + self.reach_across + 1
    }

    pub fn rows(&self) -> RangeInclusive<i32> {
        self.centre.y - self.reach_up - 1..=self.centre.y + self.reach_up + 1
    }

    /// The fully visible square that is nearest to `at`.
    pub fn nearest(&self, at: Position) -> Position {
        let x = at.x.clamp(self.centre.x - self.reach_across, self.centre.x + self.reach_across);
        let y = at.y.clamp(self.centre.y - self.reach_up, self.centre.y + self.reach_up);
        Position::new(x, y)
    }
}

/// The camera's centre along one axis. An island that fits never scrolls, even if `focus` is in the
/// sea. On a larger island the camera follows `focus`, and stops once one square of sea shows past
/// the shore.
fn follow(focus: i32, reach: i32, radius: i32) -> i32 {
    let slack = if radius <= reach { 0 } else { radius + 1 - reach };
    focus.clamp(-slack, slack)
}
