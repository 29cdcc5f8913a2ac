//! The inference step of the Tracker solver. It takes up to three clues, and returns the squares
//! that are safe, or hazardous, in every solution of those clues.
//!
//! The method is exhaustive enumeration over the seven regions of the clues' Venn diagram. Squares
//! in the same region are interchangeable, so it is enough to enumerate how many hazards each
//! region holds.

use std::array;

use crate::jungle::model::{Fact, Position};

/// A number as a constraint: exactly `lacks` of its `open` neighbours hold hazards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub at: Position,
    pub number: u8,
    /// How many of the number's hazards are still to be found.
    pub lacks: u8,
    /// The unsettled neighbours, as a bitset. See [`bit`].
    pub open: u64,
}

/// The bit for `at` in a 64-bit set of squares. Coordinates wrap modulo 8, so distant squares share
/// a bit. This is harmless, because the solver combines at most three overlapping clues, and their
/// squares always fit within 7×7.
pub fn bit(at: Position) -> u64 {
    1 << (at.y.rem_euclid(8) * 8 + at.x.rem_euclid(8))
}

impl Clue {
    /// Builds the clue for the number on `at`. `known` gives the fact for each settled square.
    pub fn read(at: Position, number: u8, known: impl Fn(Position) -> Option<Fact>) -> Self {
        let mut clue = Self { at, number, lacks: number, open: 0 };
        for near in at.neighbours() {
            match known(near) {
                None => clue.open |= bit(near),
                Some(Fact::Hazard) => clue.lacks -= 1,
                Some(Fact::Safe) => {}
            }
        }
        clue
    }

    pub fn touches(self, at: Position) -> bool {
        self.at.neighbours().contains(&at)
    }

    pub fn open_squares(self) -> impl Iterator<Item = Position> {
        self.at.neighbours().into_iter().filter(move |&near| self.open & bit(near) != 0)
    }

    /// Whether the two clues have an open square in common.
    pub fn is_linked_to(self, other: Self) -> bool {
        self.open & other.open != 0
    }

    /// Whether `others` force all of this clue's remaining hazards onto the squares that they share
    /// with it.
    pub fn is_filled_by(self, others: &[Self]) -> bool {
        let mut shared = 0;
        let mut forced = 0;
        for other in others {
            if shared & other.open != 0 {
                // The same square of this clue belongs to two of `others`, so a hazard on it would
                // be counted twice.
                return false;
            }
            shared |= self.open & other.open;
            let room_elsewhere = (other.open & !self.open).count_ones();
            forced += u32::from(other.lacks).saturating_sub(room_elsewhere);
        }
        forced == u32::from(self.lacks)
    }
}

/// Bitsets of the open squares that are safe, or hazardous, in every solution of a group of clues.
pub(super) struct Forced {
    safe: u64,
    hazards: u64,
}

impl Forced {
    /// Solves up to three linked clues, by trying every count of hazards in each of the seven
    /// regions of their Venn diagram.
    pub fn by(clues: &[Clue]) -> Self {
        // Pad to three clues with empty ones, which are always satisfied.
        let [a, b, c] = array::from_fn(|index| clues.get(index).map_or(0, |clue| clue.open));
        let [a_lacks, b_lacks, c_lacks] =
            array::from_fn(|index| clues.get(index).map_or(0, |clue| i32::from(clue.lacks)));
        let regions =
            [a & b & c, a & b & !c, a & c & !b, b & c & !a, a & !b & !c, b & !a & !c, c & !a & !b];
        let sizes = regions.map(|region| region.count_ones() as i32);
        let [abc_size, ab_size, ac_size, bc_size, a_size, b_size, c_size] = sizes;

        let mut forced = Self { safe: a | b | c, hazards: a | b | c };
        for abc in 0..=abc_size {
            for ab in 0..=ab_size {
                for ac in 0..=ac_size {
                    for bc in 0..=bc_size {
                        // A clue's remaining hazards must lie in the region that it does not share.
                        let only_a = a_lacks - abc - ab - ac;
                        let only_b = b_lacks - abc - ab - bc;
                        let only_c = c_lacks - abc - ac - bc;
                        let fits = (0..=a_size).contains(&only_a)
                            && (0..=b_size).contains(&only_b)
                            && (0..=c_size).contains(&only_c);
                        if fits {
                            let counts = [abc, ab, ac, bc, only_a, only_b, only_c];
                            forced.record_solution(&regions, &sizes, &counts);
                        }
                    }
                }
            }
        }
        forced
    }

    /// Records one solution, in which region `i` holds `counts[i]` hazards. A region with any
    /// hazard is no longer certain to be safe, and one with any safe square is no longer certain to
    /// be all hazards.
    fn record_solution(&mut self, regions: &[u64; 7], sizes: &[i32; 7], counts: &[i32; 7]) {
        for (index, region) in regions.iter().enumerate() {
            if counts[index] > 0 {
                self.safe &= !region;
            }
            if counts[index] < sizes[index] {
                self.hazards &= !region;
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.safe == 0 && self.hazards == 0
    }

    pub fn fact(&self, at: Position) -> Option<Fact> {
        if self.safe & bit(at) != 0 {
            Some(Fact::Safe)
        } else if self.hazards & bit(at) != 0 {
            Some(Fact::Hazard)
        } else {
            None
        }
    }
}
