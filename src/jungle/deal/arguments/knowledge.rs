//! The state that arguments reason from: the known facts and numbers, with queries for the places
//! and ways that are still possible.

use std::ops::{ControlFlow, RangeInclusive};

use crate::jungle::deal::ways::{self, Number, Visit};
use crate::jungle::model::{Facts, Place, Places, Position, Squares};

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

    /// The places that cover `at` and are consistent with the known facts. Numbers are ignored.
    pub fn places_through(&self, at: Position) -> impl Iterator<Item = &Place> {
        self.places.possible_through(at, &self.facts)
    }

    /// Like [`Self::places_through`], but only the places that pass [`Self::allows`].
    pub fn allowed_places_through(&self, at: Position) -> impl Iterator<Item = &Place> {
        self.places_through(at).filter(|place| self.allows(&place.facts()))
    }

    /// Whether the facts in `supposed` can be assumed without breaking a count: no number would get
    /// too many hazards, or be left with too few squares for its hazards.
    pub fn allows(&self, supposed: &Facts) -> bool {
        let newly_settled = supposed.settled() - self.facts.settled();
        let facts = self.facts.with(supposed);
        self.numbers.iter().all(|&Number { at, shows }| {
            let around = self.places.around(at);
            if !around.meets(&newly_settled) {
                return true;
            }
            let least = (around & facts.hazards).len();
            let most = (around - facts.safe).len();
            (least..=most).contains(&shows.into())
        })
    }

    /// The numbers near `at` that would be impossible to satisfy if a body lay on `place`.
    pub fn unsatisfiable_numbers(
        &self,
        at: Position,
        place: &Place,
    ) -> impl Iterator<Item = Number> {
        const NEAR: i32 = 3;
        let mut supposing = self.clone();
        supposing.facts.add(&place.facts());
        let is_near = move |number: &Number| number.at.offset(-at.x, -at.y).radius() <= NEAR;
        let near = self.numbers.iter().copied().filter(is_near);
        near.filter(move |&number| !supposing.has_way(number))
    }

    /// The fewest and the most hazards that `first` can have on the open squares shared with
    /// `second`. Only the shapes and the known facts are used, and no other number.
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

    pub fn has_way(&self, number: Number) -> bool {
        self.each_way(&[number], &mut |_, _| ControlFlow::Break(())).is_break()
    }

    /// Calls `visit` for each arrangement of bodies that satisfies `subjects` (one or two numbers)
    /// without breaking the count of any other number.
    pub fn each_way(&self, subjects: &[Number], visit: &mut Visit<'_, 'a>) -> ControlFlow<()> {
        ways::each_way(self.places, &self.facts, subjects, |facts| self.allows(facts), visit)
    }
}
