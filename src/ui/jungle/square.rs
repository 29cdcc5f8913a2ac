//! One square of the map, at any size.

use ratatui::prelude::*;
use ratatui::widgets::Fill;

use super::camera::SquareSize;
use super::face::{Face, Prefix};
use crate::jungle::Direction;
use crate::ui::areas::row;
use crate::ui::style;
use crate::ui::text::{digits, sign_width};
use crate::ui::theme::SEAM;
use crate::words::share::Charset;

/// From this many rows on, a number is drawn in large digits.
const ROWS_FOR_LARGE_DIGITS: u16 = 4;

/// For each side of a square, whether the trail crosses it. The index is a [`Direction`].
pub type Trail = [bool; 4];

/// The widget for one square. It must be rendered in an area of exactly its `size`.
pub struct Square {
    face: Face,
    size: SquareSize,
    charset: Charset,
    /// The style of the square to the North. It colours the upper half of any row that the two
    /// squares share.
    above: Style,
    trail: Trail,
    has_brackets: bool,
}

impl Square {
    pub fn new(face: Face, size: SquareSize, charset: Charset) -> Self {
        let above = Face::SEA.style;
        Self { face, size, charset, above, trail: Trail::default(), has_brackets: false }
    }

    pub fn below(self, above: Style) -> Self {
        Self { above, ..self }
    }

    pub fn with_trail(self, trail: Trail) -> Self {
        Self { trail, ..self }
    }

    /// Adds the cursor: brackets round the sign or, on the smallest squares, a pointer before the
    /// sign.
    pub fn under_cursor(self) -> Self {
        if self.size != SquareSize::SMALLEST {
            return Self { has_brackets: true, ..self };
        }
        let sign = match (self.face.prefix, self.face.sign) {
            (Prefix::Letter(letter), _) => letter,
            // An emoji fills both columns and leaves none for the pointer, so use a narrow sign.
            (_, '🚩') => '!',
            _ if self.face.is_wide() => '?',
            (_, sign) => sign,
        };
        // A hint's safe square stays green.
        let style = if self.face.style == style::SAFE { style::SAFE } else { style::CURSOR };
        Self { face: Face { style, prefix: Prefix::Warning('▸'), sign }, ..self }
    }

    pub fn style(&self) -> Style {
        self.face.style
    }

    /// The face's style without its underline. Only the sign is underlined, since underlining every
    /// cell would put stripes across a large square.
    fn plain_style(&self) -> Style {
        self.face.style.not_underlined()
    }

    /// The prefix and the sign, as far as this size has room for both.
    fn signs(&self) -> (Option<char>, char) {
        let is_smallest = self.size == SquareSize::SMALLEST;
        let sign = self.face.sign;
        match self.face.prefix {
            Prefix::Letter(letter) if is_smallest => (None, letter),
            Prefix::Letter(prefix) | Prefix::Warning(prefix) | Prefix::Jump(prefix) => {
                (Some(prefix), sign)
            }
            Prefix::Boat if is_smallest || self.has_brackets => (Some('B'), sign),
            Prefix::Boat => (Some(Face::BOAT.sign), sign),
            Prefix::Walker if !is_smallest => (Some('@'), sign),
            Prefix::Walker | Prefix::None => (None, sign),
        }
    }

    fn render_ground(&self, area: Rect, buffer: &mut Buffer) {
        let style = self.plain_style();
        for position in area.positions() {
            let cell = &mut buffer[position];
            cell.reset();
            cell.set_style(style);
        }
        if self.size.seam_rows() > 0 && self.above.bg != style.bg {
            Fill::new(SEAM).style(style::seam(self.above, style)).render(row(area, 0), buffer);
        }
    }

    fn render_signs(&self, area: Rect, middle: Position, buffer: &mut Buffer) {
        let (prefix, sign) = self.signs();
        let start = match sign.to_digit(10) {
            Some(digit) if self.size.rows >= ROWS_FOR_LARGE_DIGITS => {
                self.render_large_digit(digit, middle, buffer)
            }
            _ => {
                let start = middle.x + 1 - sign_width(sign);
                buffer[(start, middle.y)].set_char(sign).set_style(self.face.style);
                start
            }
        };
        if let Some(prefix) = prefix
            && start >= area.x + sign_width(prefix)
        {
            let cell = &mut buffer[(start - sign_width(prefix), middle.y)];
            cell.set_char(prefix);
            if matches!(self.face.prefix, Prefix::Jump(_)) {
                cell.set_style(style::letter_on(self.face.style));
            }
        }
    }

    /// Draws `digit` three rows tall, centred on `middle`. Returns its leftmost column.
    fn render_large_digit(&self, digit: u32, middle: Position, buffer: &mut Buffer) -> u16 {
        let start = middle.x - 1;
        let [top, centre, bottom] = digits::large(digit.into(), self.charset);
        buffer.set_string(start, middle.y - 1, top, self.plain_style());
        buffer.set_string(start, middle.y, centre, self.plain_style());
        buffer.set_string(start, middle.y + 1, bottom, self.face.style);
        start
    }

    /// Draws the trail from each side that it crosses to the square's sign.
    fn render_trail(&self, area: Rect, middle: Position, buffer: &mut Buffer) {
        let Position { x, y } = middle;
        let sign_start = x + 1 - sign_width(self.face.sign);
        for side in Direction::ALL.into_iter().filter(|&side| self.trail[side as usize]) {
            let (arm, line) = match side {
                Direction::North => (Rect::new(x, area.y, 1, y - area.y), "│"),
                Direction::South => (Rect::new(x, y + 1, 1, area.bottom() - y - 1), "│"),
                Direction::East => (Rect::new(x + 1, y, area.right() - x - 1, 1), "─"),
                Direction::West => (Rect::new(area.x, y, sign_start - area.x, 1), "─"),
            };
            Fill::new(line).style(self.face.style).render(arm, buffer);
        }
        if self.face.sign == ' ' {
            buffer[middle].set_char(joint(self.trail));
        }
    }
}

impl Widget for Square {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let middle = Position::new(area.x + self.size.sign_column(), area.y + self.size.sign_row());
        self.render_ground(area, buffer);
        self.render_signs(area, middle, buffer);
        if self.has_brackets {
            buffer[(middle.x - 2, middle.y)].set_char('[').set_style(style::CURSOR);
            buffer[(middle.x + 1, middle.y)].set_char(']').set_style(style::CURSOR);
        }
        if self.trail.contains(&true) {
            self.render_trail(area, middle, buffer);
        }
    }
}

/// The box-drawing character that joins the trail's lines in the middle of a square.
fn joint(trail: Trail) -> char {
    /// Indexed by a bit mask of the sides: North is 1, South 2, East 4 and West 8.
    const JOINTS: [char; 16] =
        [' ', '╵', '╷', '│', '╶', '╰', '╭', '├', '╴', '╯', '╮', '┤', '─', '┴', '┬', '┼'];
    let index: usize = (0..4).filter(|&side| trail[side]).map(|side| 1 << side).sum();
    JOINTS[index]
}
