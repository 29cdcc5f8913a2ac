//! Proof by contradiction, in the steps that a person would take.

use super::clue::bit;
use super::{Clue, Reason};
use crate::jungle::Fact;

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

impl Reason {
    /// Supposes the opposite of the fact, and follows it from number to number until one breaks.
    /// `None` where no single number ever forces the next step.
    pub fn refutation(&self) -> Option<Vec<(Clue, Consequence)>> {
        let (mut hazards, mut safe) =
            if self.fact == Fact::Safe { (bit(self.square), 0) } else { (0, bit(self.square)) };
        let mut steps = Vec::new();
        loop {
            let open = |clue: &Clue| clue.open & !hazards & !safe;
            let consequence = |clue: &Clue| match (
                u32::from(clue.lacks).checked_sub((clue.open & hazards).count_ones()),
                open(clue).count_ones(),
            ) {
                (None, _) => Some(Consequence::TooMany),
                (Some(lacks), room) if lacks > room => Some(Consequence::TooFew),
                (_, 0) => None,
                (Some(0), _) => Some(Consequence::Filled),
                (Some(lacks), room) => (lacks == room).then_some(Consequence::JustEnough),
            };
            let consequences = self.clues.iter().filter_map(|clue| Some((*clue, consequence(clue)?)));
            let (clue, consequence) = consequences
                .min_by_key(|(_, consequence)| matches!(consequence, Consequence::Filled | Consequence::JustEnough))?;
            steps.push((clue, consequence));
            match consequence {
                Consequence::Filled => safe |= open(&clue),
                Consequence::JustEnough => hazards |= open(&clue),
                Consequence::TooMany | Consequence::TooFew => return Some(steps),
            }
        }
    }
}
