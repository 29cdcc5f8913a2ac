//! What is known of an island, and the places and ways that this leaves.

use std::ops::{ControlFlow, RangeInclusive};

use crate::jungle::deal::ways::{self, Number, Visit};
use crate::jungle::model::{Facts, Place, Places, Position, Squares};

/// Why bodies cannot lie as supposed, said of one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    TooMany,
    TooFew,
    /// No set of places would give it.
    NoWay,
}

#[derive(Clone)]
pub struct Knowledge<'a> {
    pub places: &'a Places,
    pub facts: Facts,
    /// The numbers that an argument may use.
    pub numbers: Vec<Number>,
}

impl<'a> Knowledge<'a> {
    /// The unsettled squares round a number.
    pub fn open(&self, number: Number) -> Squares {
        self.places.around(number.at) - self.facts.settled()
    }

    /// How many of a number's hazards are still to be found.
    pub fn lacks(&self, number: Number) -> usize {
        usize::from(number.shows) - (self.places.around(number.at) & self.facts.hazards).len()
    }

    /// Where a body on `at` could still lie, going by no number.
    pub fn places_through(&self, at: Position) -> impl Iterator<Item = &Place> {
        self.places.possible_through(at, &self.facts)
    }

    /// Those of the places through `at` to which no number objects.
    pub fn allowed_places_through(&self, at: Position) -> impl Iterator<Item = &Place> {
        self.places_through(at).filter(|place| self.allows(&place.facts()))
    }

    /// A number that `supposed` gives too many hazards, or leaves too few squares.
    pub fn objection(&self, supposed: &Facts) -> Option<(Position, Objection)> {
        let news = supposed.settled() - self.facts.settled();
        let facts = self.facts.with(supposed);
        for &Number { at, shows } in &self.numbers {
            let around = self.places.around(at);
            if !around.meets(&news) {
                continue;
            }
            if (around & facts.hazards).len() > usize::from(shows) {
                return Some((at, Objection::TooMany));
            }
            if (around - facts.safe).len() < usize::from(shows) {
                return Some((at, Objection::TooFew));
            }
        }
        None
    }

    /// Whether no number objects to `supposed`.
    pub fn allows(&self, supposed: &Facts) -> bool {
        self.objection(supposed).is_none()
    }

    /// A number near `at` that would have no way if a body lay on `place`.
    pub fn number_left_no_way(&self, at: Position, place: &Place) -> Option<Position> {
        const NEAR: i32 = 3;
        let mut supposing = self.clone();
        supposing.facts.add(&place.facts());
        let is_near = |number: &Number| number.at.offset(-at.x, -at.y).radius() <= NEAR;
        let mut near = self.numbers.iter().copied().filter(is_near);
        let spoilt = near.find(|&number| !supposing.has_way(number))?;
        Some(spoilt.at)
    }

    /// How many hazards `first` can have on the open squares that it shares with `second`, by the
    /// shapes alone.
    pub fn taken_from_shared(&self, first: Number, second: Number) -> RangeInclusive<usize> {
        let shared = self.open(first) & self.open(second);
        let shapes_alone = Knowledge { numbers: Vec::new(), ..*self };
        let mut least = usize::MAX;
        let mut most = 0;
        let _ = shapes_alone.each_way(&[first], &mut |_, way| {
            let taken = (way.hazards & shared).len();
            least = least.min(taken);
            most = most.max(taken);
            ControlFlow::Continue(())
        });
        least..=most
    }

    fn has_way(&self, number: Number) -> bool {
        self.each_way(&[number], &mut |_, _| ControlFlow::Break(())).is_break()
    }

    /// Each set of places that gives one number or two, and to which no other number objects.
    pub fn each_way(&self, subjects: &[Number], visit: &mut Visit<'_, 'a>) -> ControlFlow<()> {
        ways::each_way(self.places, &self.facts, subjects, |facts| self.allows(facts), visit)
    }
}
