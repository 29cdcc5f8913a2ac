//! How one square looks: a flat colour and one sign. Faces differ in sign as well as in colour.

use ratatui::style::Modifier;
use ratatui::style::Style;

use super::camera::SquareSize;
use crate::app::PencilEffect;
use crate::jungle::{Direction, Footing, Ground, Hazard, Tally};
use crate::ui::paint::{Area, Canvas, SEAM, char_width, digits, style};
use crate::words::{SHARED_SIGN, share};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    pub style: Style,
    pub sign: char,
    pub prefix: Prefix,
}

/// What stands left of the sign. A square of two columns has no gap to its neighbour, so there only a warning does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prefix {
    None,
    Walker,
    /// One that a sentence points with. Where there is no room, it takes the sign's place.
    Letter(char),
    Warning(char),
}

impl Face {
    pub const SEA: Self = Self::new(style::SEA, ' ');
    pub const WAVE: Self = Self::new(style::SEA, '~');
    pub const WAKE: Self = Self::new(style::WAKE, '~');
    pub const SAND: Self = Self::new(style::SAND, '·');
    pub const BOAT: Self = Self::new(style::BOAT, '⛵');
    pub const WALKER: Self = Self::new(style::WALKER, '🤠');
    pub const DROWNED: Self = Self::new(style::FATAL, '💀');
    pub const CLEAR: Self = Self::new(style::CLEAR, '·');
    pub const FLAG: Self = Self::new(style::FLAG, '🚩');
    pub const MARKED_SAFE: Self = Self::new(style::CLEAR, '✓');
    pub const PROVED_SAFE: Self = Self::new(style::SAFE, '✓');
    pub const PROVED_HAZARD: Self = Self::new(style::SUSPECT, '!');

    pub const MIST: Self = Self::new(style::MIST, '░');
    pub const SHARED: Self = Self::new(style::HINTED, SHARED_SIGN);
    /// On the border of a pencilled body.
    pub const FREED: Self = Self::new(style::FREED, '○');

    /// On the squares of a body that do not have its picture.
    pub const BODY_SIGN: char = '▪';

    pub const fn new(style: Style, sign: char) -> Self {
        Self { style, sign, prefix: Prefix::None }
    }

    pub fn ground(ground: Ground) -> Self {
        match ground {
            Ground::Forest => Self::new(style::FOREST, '♣'),
            Ground::Grass => Self::new(style::GRASS, '"'),
            Ground::Marsh => Self::new(style::MARSH, '≈'),
            Ground::Rock => Self::new(style::ROCK, '▲'),
        }
    }

    pub fn hazard(hazard: Hazard, style: Style) -> Self {
        let picture = match hazard {
            Hazard::Elephant => '🐘',
            Hazard::Lion => '🦁',
            Hazard::Snake => '🐍',
            Hazard::Cliff => '🪨',
        };
        Self::new(style, picture)
    }

    pub fn number(number: u8, tally: Tally) -> Self {
        let (live, sign) =
            (style::NUMBERS[usize::from(number).clamp(1, 4) - 1], char::from(b'0' + number));
        match tally {
            Tally::Open => Self::new(live, sign),
            Tally::Full => Self::new(live.underlined(), sign),
            Tally::Spent => Self::new(style::SPENT, sign),
            Tally::Wrong => Self { prefix: Prefix::Warning('!'), ..Self::new(style::WRONG, sign) },
        }
    }

    /// With the walker on it.
    pub fn stood_on(self) -> Self {
        match self.prefix {
            Prefix::Warning(_) => Self { style: self.style.reversed(), ..self },
            _ => Self {
                style: style::PLAYER.add_modifier(self.style.add_modifier & Modifier::UNDERLINED),
                prefix: Prefix::Walker,
                ..self
            },
        }
    }

    pub fn pencilled(number: u8, effect: PencilEffect) -> Self {
        let style = if effect == PencilEffect::Meets { style::MET } else { style::WRONG };
        Self {
            style,
            prefix: Prefix::Warning(Self::sign_of(effect)),
            ..Self::number(number, Tally::Open)
        }
    }

    pub fn sign_of(effect: PencilEffect) -> char {
        match effect {
            PencilEffect::Meets => '=',
            PencilEffect::Overfills => '+',
            PencilEffect::Starves => '-',
        }
    }

    pub fn footing(footing: Footing) -> Self {
        let style = match footing {
            Footing::Plain | Footing::Proved => style::SAFE,
            Footing::Hinted => style::HINTED,
            Footing::Gamble => style::LETTERED,
        };
        Self::new(style.not_underlined(), share::signs(footing, false).1)
    }

    /// Two columns that stand for it in a legend.
    pub fn swatch(self) -> (Style, String) {
        let prefix = Some(' ').filter(|_| !self.is_wide());
        (self.style, prefix.into_iter().chain([self.sign]).collect())
    }

    pub fn is_wide(self) -> bool {
        char_width(self.sign) > 1
    }

    /// `above` is the style of the square to the North, which shares the seam.
    pub fn draw(self, square: &mut Canvas, size: SquareSize, above: Style) {
        let prefix = match self.prefix {
            Prefix::Letter(letter) if size == SquareSize::SMALLEST => {
                return Self::new(self.style, letter).draw(square, size, above);
            }
            Prefix::Letter(prefix) | Prefix::Warning(prefix) => Some(prefix),
            Prefix::Walker => Some('@').filter(|_| size != SquareSize::SMALLEST),
            Prefix::None => None,
        };
        // An underline goes below the sign alone, or it would stripe a large square.
        let plain = self.style.not_underlined();
        square.fill(plain);
        if size.seam_rows() > 0 && above.bg != plain.bg {
            square
                .part(Area::new(0, 0, size.columns, 1))
                .fill_with(SEAM, style::seam(above, plain));
        }
        let (mut x, y) = size.centre();
        match self
            .sign
            .to_digit(10)
            .filter(|_| size.rows - size.seam_rows() >= 3 && size.seam_rows() > 0)
        {
            Some(number) => {
                x -= 1;
                let rows = (y - 1..).zip(digits::large(number.into(), square.charset()));
                rows.for_each(|(row, text)| {
                    _ = square.put(x, row, &text, if row > y { self.style } else { plain })
                });
            }
            None => {
                x = square.put_ending_at(x, y, self.sign, self.style);
            }
        }
        if let Some(prefix) = prefix {
            square.put_ending_at(x - 1, y, prefix, plain);
        }
    }

    /// Brackets round the sign or, on the smallest squares, a pointer before it.
    pub fn draw_under_cursor(self, square: &mut Canvas, size: SquareSize, above: Style) {
        let (x, y) = size.centre();
        if size == SquareSize::SMALLEST {
            let sign = match self.sign {
                '🚩' => '!',
                _ if self.is_wide() => '?',
                sign => sign,
            };
            Self { style: style::CURSOR, prefix: Prefix::Warning('▸'), sign }
                .draw(square, size, above);
        } else {
            self.draw(square, size, above);
            square.put(x - 2, y, "[", style::CURSOR);
            square.put(x + 1, y, "]", style::CURSOR);
        }
    }
}

pub fn arrow(direction: Direction) -> char {
    match direction {
        Direction::North => '↑',
        Direction::South => '↓',
        Direction::East => '→',
        Direction::West => '←',
    }
}
