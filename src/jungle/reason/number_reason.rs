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

impl NumberReason {
    /// One number settles all its open squares, `square` among them.
    pub fn counting(clue: Clue, square: Position, fact: Fact, known: Vec<Position>) -> Self {
        Self {
            square,
            twins: clue.open_squares().filter(|&at| at != square).collect(),
            fact,
            clues: vec![clue],
            known,
        }
    }

    pub fn squares(&self) -> impl Iterator<Item = Position> {
        [self.square].into_iter().chain(self.twins.iter().copied())
    }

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
            let consequences =
                self.clues.iter().filter_map(|clue| Some((*clue, consequence(clue)?)));
            let (clue, consequence) = consequences.min_by_key(|(_, consequence)| {
                matches!(consequence, Consequence::Filled | Consequence::JustEnough)
            })?;
            steps.push((clue, consequence));
            match consequence {
                Consequence::Filled => safe |= open(&clue),
                Consequence::JustEnough => hazards |= open(&clue),
                Consequence::TooMany | Consequence::TooFew => return Some(steps),
            }
        }
    }
}
