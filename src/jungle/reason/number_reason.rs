//! A step of reasoning that uses numbers alone, without shapes.
//!
//! [`NumberReason::refutation`] restates such a step as a proof by contradiction. Its input is a
//! proved fact and up to three numbers, and its output is a chain of consequences that ends in a
//! violated number. It assumes the opposite of the fact and applies unit propagation. Each link of
//! the chain then involves a single number, so it can be put into words one number at a time.

use crate::jungle::deal::tracker::{Clue, bit};
use crate::jungle::model::{Fact, Position};

/// One step of reasoning about one square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NumberReason {
    pub square: Position,
    /// Other open squares that touch exactly the same clues as `square`. By symmetry, `fact` holds
    /// for them too.
    pub twins: Vec<Position>,
    pub fact: Fact,
    /// One to three numbers. The first of them touches the square.
    pub clues: Vec<Clue>,
    /// The hazards beside those numbers that were known before this step.
    pub known: Vec<Position>,
}

/// The effect of an assumption on one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consequence {
    /// The number has all its hazards, so its other squares would be safe.
    Filled,
    /// The number has just enough open squares left, so they would all hold hazards.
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
    /// A reason in which a single number settles all its open squares, including `square`.
    pub fn counting(clue: Clue, square: Position, fact: Fact, known: Vec<Position>) -> Self {
        let twins = clue.open_squares().filter(|&at| at != square).collect();
        Self { square, twins, fact, clues: vec![clue], known }
    }

    pub fn squares(&self) -> impl Iterator<Item = Position> {
        [self.square].into_iter().chain(self.twins.iter().copied())
    }

    /// Assumes the opposite of `fact`, and propagates the assumption from number to number until a
    /// number is violated. Returns the steps, or `None` if propagation stalls before a
    /// contradiction.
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

/// An assumption and its consequences so far, as bitsets of squares (see [`bit`]).
struct Supposition {
    hazards: u64,
    safe: u64,
}

impl Supposition {
    fn open(&self, clue: Clue) -> u64 {
        clue.open & !self.hazards & !self.safe
    }

    /// The next link in the chain of consequences: the first clue that is violated or, if there is
    /// none, the first whose unsettled neighbours must be all safe or all hazards.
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
