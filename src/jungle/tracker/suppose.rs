//! Proof by contradiction, in the steps that a person would take.

use super::clue::bit;
use super::{Clue, Fact, Reason};

/// What a supposition does to one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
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
    pub fn refutation(&self) -> Option<Vec<(Clue, Effect)>> {
        let (mut hazards, mut safe) =
            if self.fact == Fact::Safe { (bit(self.square), 0) } else { (0, bit(self.square)) };
        let mut steps = Vec::new();
        loop {
            let open = |clue: &Clue| clue.open & !hazards & !safe;
            let effect = |clue: &Clue| match (
                u32::from(clue.lacks).checked_sub((clue.open & hazards).count_ones()),
                open(clue).count_ones(),
            ) {
                (None, _) => Some(Effect::TooMany),
                (Some(lacks), room) if lacks > room => Some(Effect::TooFew),
                (_, 0) => None,
                (Some(0), _) => Some(Effect::Filled),
                (Some(lacks), room) => (lacks == room).then_some(Effect::JustEnough),
            };
            let effects = self.clues.iter().filter_map(|clue| Some((*clue, effect(clue)?)));
            let (clue, effect) =
                effects.min_by_key(|(_, effect)| matches!(effect, Effect::Filled | Effect::JustEnough))?;
            steps.push((clue, effect));
            match effect {
                Effect::Filled => safe |= open(&clue),
                Effect::JustEnough => hazards |= open(&clue),
                Effect::TooMany | Effect::TooFew => return Some(steps),
            }
        }
    }
}
