//! What is known of an island, and the places and ways that this leaves.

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

    /// Where a body on `at` could still lie, going by no number.
    pub fn places_through(&self, at: Position) -> impl Iterator<Item = &Place> {
        self.places.possible_through(at, &self.facts)
    }

    /// Those of the places through `at` to which no number objects.
    pub fn allowed_places_through(&self, at: Position) -> impl Iterator<Item = &Place> {
        self.places_through(at).filter(|place| self.allows(&place.facts()))
    }

    /// Whether `supposed` gives no number too many hazards, and leaves none too few squares.
    pub fn allows(&self, supposed: &Facts) -> bool {
        let news = supposed.settled() - self.facts.settled();
        let facts = self.facts.with(supposed);
        self.numbers.iter().all(|&Number { at, shows }| {
            let around = self.places.around(at);
            if !around.meets(&news) {
                return true;
            }
            let least = (around & facts.hazards).len();
            let most = (around - facts.safe).len();
            (least..=most).contains(&shows.into())
        })
    }

    /// The numbers near `at` that would have no way if a body lay on `place`.
    pub fn numbers_left_no_way(&self, at: Position, place: &Place) -> impl Iterator<Item = Number> {
        const NEAR: i32 = 3;
        let mut supposing = self.clone();
        supposing.facts.add(&place.facts());
        let is_near = move |number: &Number| number.at.offset(-at.x, -at.y).radius() <= NEAR;
        let near = self.numbers.iter().copied().filter(is_near);
        near.filter(move |&number| !supposing.has_way(number))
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

    pub fn has_way(&self, number: Number) -> bool {
        self.each_way(&[number], &mut |_, _| ControlFlow::Break(())).is_break()
    }

    /// Each set of places that gives one number or two, and to which no other number objects.
    pub fn each_way(&self, subjects: &[Number], visit: &mut Visit<'_, 'a>) -> ControlFlow<()> {
        ways::each_way(self.places, &self.facts, subjects, |facts| self.allows(facts), visit)
    }
}
