//! Coordinates of squares, and the four compass directions.

use std::fmt;

/// A square. East is +x and North is +y.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// Squares East of the start.
    pub x: i32,
    /// Squares North of the start.
    pub y: i32,
}

/// The direction of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
pub enum Direction {
    /// Towards +y.
    North,
    /// Towards -y.
    South,
    /// Towards +x.
    East,
    /// Towards -x.
    West,
}

impl Position {
    /// The middle of the island, where every walk begins.
    pub const START: Self = Self::new(0, 0);

    /// The square (x, y).
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// max(|x|, |y|). A square is on the shore if this equals the island's radius.
    pub(crate) fn radius(self) -> i32 {
        self.x.saturating_abs().max(self.y.saturating_abs())
    }

    /// The fewest steps to `other`.
    pub(crate) fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    pub(crate) fn step(self, direction: Direction) -> Self {
        match direction {
            Direction::North => self.offset(0, 1),
            Direction::South => self.offset(0, -1),
            Direction::East => self.offset(1, 0),
            Direction::West => self.offset(-1, 0),
        }
    }

    pub(crate) fn offset(self, east: i32, north: i32) -> Self {
        Self::new(self.x + east, self.y + north)
    }

    /// The four squares one step away.
    pub(crate) fn sides(self) -> [Self; 4] {
        Direction::ALL.map(|direction| self.step(direction))
    }

    /// The eight squares around this one.
    pub(crate) fn neighbours(self) -> [Self; 8] {
        [(-1, 1), (0, 1), (1, 1), (-1, 0), (1, 0), (-1, -1), (0, -1), (1, -1)]
            .map(|(east, north)| self.offset(east, north))
    }

    /// All the squares within `reach` of this one on both axes, including this one.
    pub(crate) fn block(self, reach: i32) -> impl Iterator<Item = Self> {
        (-reach..=reach)
            .flat_map(move |north| (-reach..=reach).map(move |east| self.offset(east, north)))
    }

    /// The side of the island that this square is nearest to. Corners count as North or South.
    pub(crate) fn side(self) -> Direction {
        if self.y.abs() >= self.x.abs() {
            if self.y >= 0 { Direction::North } else { Direction::South }
        } else if self.x >= 0 {
            Direction::East
        } else {
            Direction::West
        }
    }
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::North, Self::South, Self::East, Self::West];

    /// The letter that is typed for this move in the original exercise.
    pub(crate) fn letter(self) -> char {
        match self {
            Self::North => 'N',
            Self::South => 'S',
            Self::East => 'E',
            Self::West => 'W',
        }
    }

    pub(crate) fn of_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter)
    }

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::South => Self::North,
            Self::East => Self::West,
            Self::West => Self::East,
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}
