//! A step of reasoning that uses numbers alone.

use crate::jungle::deal::tracker::{Clue, bit};
use crate::jungle::model::{Fact, Position};

/// One step of reasoning about one square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NumberReason {
    pub square: Position,
    /// The other open squares that touch just the same numbers, and so share its fate.
    pub twins: Vec<Position>,
    pub fact: Fact,
    /// One to three numbers. The first of them touches the square.
    pub clues: Vec<Clue>,
    /// The hazards beside those numbers that were known before this step.
    pub known: Vec<Position>,
}

/// What a supposition does to one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consequence {
    /// It has all its hazards, so its other squares would be safe.
    Filled,
    /// It has just enough squares left, so they would all hold hazards.
    JustEnough,
    TooMany,
    TooFew,
}

impl Consequence {
    fn is_contradiction(self) -> bool {
        matches!(self, Self::TooMany | Self::TooFew)
    }
}

impl NumberReason {
    /// One number settles all its open squares, `square` among them.
    pub fn counting(clue: Clue, square: Position, fact: Fact, known: Vec<Position>) -> Self {
        let twins = clue.open_squares().filter(|&at| at != square).collect();
        Self { square, twins, fact, clues: vec![clue], known }
    }

    pub fn squares(&self) -> impl Iterator<Item = Position> {
        [self.square].into_iter().chain(self.twins.iter().copied())
    }

    /// Supposes the opposite of the fact, and follows it from number to number until one breaks.
    /// `None` where no single number ever forces the next step.
    pub fn refutation(&self) -> Option<Vec<(Clue, Consequence)>> {
        let mut supposed = match self.fact {
            Fact::Safe => Supposition { hazards: bit(self.square), safe: 0 },
            Fact::Hazard => Supposition { hazards: 0, safe: bit(self.square) },
        };
        let mut steps = Vec::new();
        loop {
            let (clue, consequence) = supposed.next_step(&self.clues)?;
            steps.push((clue, consequence));
            match consequence {
                Consequence::Filled => supposed.safe |= supposed.open(clue),
                Consequence::JustEnough => supposed.hazards |= supposed.open(clue),
                Consequence::TooMany | Consequence::TooFew => return Some(steps),
            }
        }
    }
}

/// What has been supposed, and what has followed from it, as sets of [`bit`]s.
struct Supposition {
    hazards: u64,
    safe: u64,
}

impl Supposition {
    fn open(&self, clue: Clue) -> u64 {
        clue.open & !self.hazards & !self.safe
    }

    /// The first of `clues` that is broken, or else the first that forces anything.
    fn next_step(&self, clues: &[Clue]) -> Option<(Clue, Consequence)> {
        let steps = || clues.iter().filter_map(|&clue| Some((clue, self.consequence(clue)?)));
        let broken = steps().find(|(_, consequence)| consequence.is_contradiction());
        broken.or_else(|| steps().next())
    }

    fn consequence(&self, clue: Clue) -> Option<Consequence> {
        let placed = (clue.open & self.hazards).count_ones();
        let Some(lacks) = u32::from(clue.lacks).checked_sub(placed) else {
            return Some(Consequence::TooMany);
        };
        let room = self.open(clue).count_ones();
        if lacks > room {
            Some(Consequence::TooFew)
        } else if room == 0 {
            None
        } else if lacks == 0 {
            Some(Consequence::Filled)
        } else if lacks == room {
            Some(Consequence::JustEnough)
        } else {
            None
        }
    }
}
