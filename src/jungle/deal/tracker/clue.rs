//! What one, two or three numbers force when they are taken together.

use crate::jungle::model::{Fact, Position};

/// A number on the board, less what is already known about its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub at: Position,
    pub number: u8,
    /// How many of its hazards are still to be placed.
    pub lacks: u8,
    /// The neighbours that could hold them, as a set of [`bit`]s.
    pub open: u64,
}

/// A square as a member of a set. The 8×8 pattern repeats across the island, which is harmless
/// because three linked numbers never touch more than 7×7 squares.
pub fn bit(at: Position) -> u64 {
    1 << (at.y.rem_euclid(8) * 8 + at.x.rem_euclid(8))
}

impl Clue {
    /// The number at `at`, given what is known of each square.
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

    /// Whether `others` force all that this clue lacks into squares which each shares with it.
    pub fn is_filled_by(self, others: &[Self]) -> bool {
        let (mut shared, mut forced) = (0, 0);
        for other in others {
            if shared & other.open != 0 {
                return false;
            }
            shared |= self.open & other.open;
            forced += u32::from(other.lacks).saturating_sub((other.open & !self.open).count_ones());
        }
        forced == u32::from(self.lacks)
    }
}

/// The open squares that are safe, or hold a hazard, in every way of fitting some clues.
pub(super) struct Forced {
    safe: u64,
    hazards: u64,
}

impl Forced {
    /// Takes up to three linked clues. Squares touched by the same clues are interchangeable, so
    /// it is enough to try how many hazards each of those seven regions holds.
    pub fn by(clues: &[Clue]) -> Self {
        let [(a, a_lacks), (b, b_lacks), (c, c_lacks)] = [0, 1, 2].map(|index| {
            clues.get(index).map_or((0, 0), |clue| (clue.open, i32::from(clue.lacks)))
        });
        let regions =
            [a & b & c, a & b & !c, a & c & !b, b & c & !a, a & !b & !c, b & !a & !c, c & !a & !b];
        let sizes = regions.map(|region| region.count_ones() as i32);
        let mut forced = Self { safe: a | b | c, hazards: a | b | c };
        for abc in 0..=sizes[0] {
            for ab in 0..=sizes[1] {
                for ac in 0..=sizes[2] {
                    for bc in 0..=sizes[3] {
                        let own = [
                            a_lacks - abc - ab - ac,
                            b_lacks - abc - ab - bc,
                            c_lacks - abc - ac - bc,
                        ];
                        if own
                            .iter()
                            .zip(&sizes[4..])
                            .all(|(count, &size)| (0..=size).contains(count))
                        {
                            let counts = [abc, ab, ac, bc, own[0], own[1], own[2]];
                            (0..7).for_each(|index| {
                                forced.allow(regions[index], sizes[index], counts[index])
                            });
                        }
                    }
                }
            }
        }
        forced
    }

    /// Notes that `count` of the `size` squares in `region` may hold hazards.
    fn allow(&mut self, region: u64, size: i32, count: i32) {
        if count > 0 {
            self.safe &= !region;
        }
        if count < size {
            self.hazards &= !region;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.safe | self.hazards == 0
    }

    pub fn fact(&self, at: Position) -> Option<Fact> {
        let has = |squares: u64| squares & bit(at) != 0;
        has(self.safe).then_some(Fact::Safe).or(has(self.hazards).then_some(Fact::Hazard))
    }
}
