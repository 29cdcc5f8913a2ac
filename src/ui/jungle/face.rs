//! A square's *face*: a flat colour and one character, called its *sign*. Faces differ in sign as
//! well as in colour.

use ratatui::style::{Modifier, Style};
use ratatui::text::Span;

use crate::jungle::{Direction, Footing, Ground, Hazard, Position, Tally};
use crate::ui::style;
use crate::ui::text::sign_width;
use crate::words::{EMPTIED_SIGN, SHARED_SIGN, share};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    pub style: Style,
    pub sign: char,
    pub prefix: Prefix,
}

/// An extra character to the left of a square's main one. The walker's `@` is omitted when squares
/// are two columns wide, because it would touch the neighbouring square's character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prefix {
    None,
    Walker,
    /// The letter by which an explanation refers to the square. On the smallest squares it replaces
    /// the sign.
    Letter(char),
    Warning(char),
    /// The letter that the player types to jump to the square. At any size, the square keeps its
    /// sign and its colours.
    Jump(char),
    /// The square has been walked, and the boat still waits there.
    Boat,
}

impl Face {
    pub const SEA: Self = Self::new(style::SEA, ' ');
    pub const WAVE: Self = Self::new(style::SEA, '~');
    pub const WAKE: Self = Self::new(style::WAKE, '~');
    pub const SAND: Self = Self::new(style::SAND, '·');
    pub const BOAT: Self = Self::new(style::BOAT, '⛵');
    pub const WALKER: Self = Self::new(style::PLAYER, '🤠');
    pub const TRAIL: Self = Self::new(style::TRAIL, ' ');
    pub const FALLEN: Self = Self::new(style::FATAL, '💀');
    pub const CLEAR: Self = Self::new(style::CLEAR, '·');
    pub const FLAG: Self = Self::new(style::FLAG, '🚩');
    pub const WRONG_FLAG: Self = Self::new(style::WRONG, '×');
    pub const MARKED_SAFE: Self = Self::new(style::CLEAR, '✓');
    pub const PROVED_SAFE: Self = Self::new(style::SAFE, '✓');
    pub const PROVED_HAZARD: Self = Self::new(style::SUSPECT, '!');

    pub const MIST: Self = Self::new(style::MIST, '≡');
    pub const SHARED: Self = Self::new(style::HINTED, SHARED_SIGN);
    /// A square that would be safe if a hypothetical body were real. The player may have pencilled
    /// that body, or an explanation may assume it.
    pub const FREED: Self = Self::new(style::FREED, EMPTIED_SIGN);

    /// One square of a body shows the hazard's picture. The other squares show this sign.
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
        let live = style::NUMBERS[usize::from(number).clamp(1, 4) - 1];
        let sign = char::from(b'0' + number);
        match tally {
            Tally::Open => Self::new(live, sign),
            Tally::Full => Self::new(live.underlined(), sign),
            Tally::Spent => Self::new(style::SPENT, sign),
            Tally::Wrong => Self::new(live, sign).wrong(),
        }
    }

    /// Applies the chessboard pattern that the large squares of a classic island have.
    pub fn chequered(self, at: Position) -> Self {
        let is_other = (at.x + at.y) % 2 != 0;
        let style = match self.style {
            style::FOREST if is_other => style::OTHER_FOREST,
            style::SAND if is_other => style::OTHER_SAND,
            usual => usual,
        };
        Self { style, ..self }
    }

    /// This face with the walker standing on it.
    pub fn stood_on(self) -> Self {
        if matches!(self.prefix, Prefix::Warning(_)) {
            return Self { style: style::PLAYER, ..self };
        }
        let underline = self.style.add_modifier & Modifier::UNDERLINED;
        Self { style: style::PLAYER.add_modifier(underline), prefix: Prefix::Walker, ..self }
    }

    /// The face of a numbered square whose count would be satisfied if the pencilled bodies were
    /// real.
    pub fn met(number: u8) -> Self {
        Self { style: style::MET.underlined(), ..Self::number(number, Tally::Full) }
    }

    /// This face with a `!` in front, to warn of a conflict.
    pub fn wrong(self) -> Self {
        Self { style: style::WRONG, prefix: Prefix::Warning('!'), ..self }
    }

    pub fn footing(footing: Footing) -> Self {
        let style = match footing {
            Footing::Plain | Footing::Proved => style::SAFE,
            Footing::Hinted => style::HINTED,
            Footing::Gamble => style::LETTERED,
        };
        Self::new(style.not_underlined(), share::signs(footing, false).1)
    }

    /// A sample of this face for a legend, two columns wide.
    pub fn swatch(self) -> Span<'static> {
        let padding = if self.is_wide() { "" } else { " " };
        Span::styled(format!("{padding}{}", self.sign), self.style)
    }

    pub fn is_wide(self) -> bool {
        sign_width(self.sign) > 1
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
