//! A bitset of the squares of a Wilds island.

use std::array;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use super::kind::MAX_WILDS_RADIUS;
use super::position::Position;

const SIDE: i32 = 2 * MAX_WILDS_RADIUS + 1;
const WORDS: usize = ((SIDE * SIDE) as usize).div_ceil(64);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Squares([u64; WORDS]);

impl Squares {
    pub const ALL: Self = Self([u64::MAX; WORDS]);

    pub fn of(at: Position) -> Self {
        [at].into_iter().collect()
    }

    /// The index of the word that stores `at`, and the mask of its bit in that word.
    fn bit(at: Position) -> Option<(usize, u64)> {
        if at.radius() > MAX_WILDS_RADIUS {
            return None;
        }
        let row = at.y + MAX_WILDS_RADIUS;
        let column = at.x + MAX_WILDS_RADIUS;
        let index = (row * SIDE + column) as usize;
        Some((index / 64, 1 << (index % 64)))
    }

    /// Does nothing if `at` is outside the largest Wilds island.
    pub fn insert(&mut self, at: Position) {
        if let Some((word, bit)) = Self::bit(at) {
            self.0[word] |= bit;
        }
    }

    pub fn toggle(&mut self, at: Position) {
        if let Some((word, bit)) = Self::bit(at) {
            self.0[word] ^= bit;
        }
    }

    pub fn contains(&self, at: Position) -> bool {
        Self::bit(at).is_some_and(|(word, bit)| self.0[word] & bit != 0)
    }

    pub fn is_empty(&self) -> bool {
        // This is the solvers' most frequent call, so it is written without branches.
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn meets(&self, other: &Self) -> bool {
        !(*self & *other).is_empty()
    }

    pub fn is_subset(&self, other: &Self) -> bool {
        (*self - *other).is_empty()
    }

    pub fn len(&self) -> usize {
        // Most words are zero, and skipping them is quicker than counting their bits.
        let used = self.0.iter().filter(|&&word| word != 0);
        used.map(|word| word.count_ones() as usize).sum()
    }

    /// Yields the squares row by row from South to North, and each row from West to East.
    pub fn iter(mut self) -> impl Iterator<Item = Position> {
        std::iter::from_fn(move || self.pop_first())
    }

    fn pop_first(&mut self) -> Option<Position> {
        let word = self.0.iter().position(|&bits| bits != 0)?;
        let bit = self.0[word].trailing_zeros();
        self.0[word] &= !(1 << bit);
        let index = 64 * word as i32 + bit as i32;
        Some(Position::new(index % SIDE - MAX_WILDS_RADIUS, index / SIDE - MAX_WILDS_RADIUS))
    }
}

impl FromIterator<Position> for Squares {
    fn from_iter<I: IntoIterator<Item = Position>>(squares: I) -> Self {
        let mut set = Self::default();
        for at in squares {
            set.insert(at);
        }
        set
    }
}

impl BitOr for Squares {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitOrAssign for Squares {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for Squares {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl Sub for Squares {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

impl SubAssign for Squares {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
