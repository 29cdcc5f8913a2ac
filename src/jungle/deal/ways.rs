//! Enumerates the *ways* to satisfy one or two numbers. A way is a set of places such that bodies
//! on them give each number exactly its count of hazards.
//!
//! The input is the numbers and the known facts, and each way is passed to a visitor. The method is
//! a backtracking search over subsets of the places next to the numbers. It prunes a branch when a
//! number gets too many hazards, or two bodies would overlap or touch. Ways are visited rather than
//! collected, so that a caller can stop as soon as it has its answer.

use std::ops::ControlFlow;

use crate::jungle::model::{Facts, Place, Places, Position, Squares};

/// A number on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub at: Position,
    pub shows: u8,
}

/// A callback for each combination of places that satisfies the numbers. It receives the places and
/// the facts that they imply, and returns `Break` to stop the search.
pub type Visit<'v, 'a> = dyn FnMut(&[&'a Place], &Facts) -> ControlFlow<()> + 'v;

/// Calls `visit` for each combination of places that satisfies `numbers` and is consistent with
/// `known`. There must be one or two numbers. `is_allowed` is an extra filter. It sees the facts
/// implied by each single place first, and later those implied by each complete combination.
pub fn each_way<'a>(
    places: &'a Places,
    known: &Facts,
    numbers: &[Number],
    is_allowed: impl Fn(&Facts) -> bool,
    visit: &mut Visit<'_, 'a>,
) -> ControlFlow<()> {
    // With only one number, the second slot stays empty and is trivially satisfied.
    let mut around_each = [Squares::default(); 2];
    let mut lacks = [0; 2];
    for (index, number) in numbers.iter().enumerate() {
        around_each[index] = places.around(number.at);
        lacks[index] = number.shows;
    }

    let mut candidates = Vec::new();
    let mut around = Squares::default();
    for number in numbers {
        for place in places.beside(number.at) {
            let is_listed = place.covers.meets(&around);
            if !is_listed && place.is_possible(known) && is_allowed(&place.facts()) {
                let adds = around_each.map(|squares| (place.covers & squares).len() as u8);
                candidates.push(CandidatePlace { place, adds });
            }
        }
        around |= places.around(number.at);
    }

    let mut search = WaySearch {
        candidates,
        around,
        known_hazards: known.hazards,
        is_allowed,
        chosen: Vec::new(),
    };
    search.extend(0, lacks, &Facts::default(), visit)
}

/// A place next to one of the numbers, which the search may choose to put a body on.
#[derive(Clone, Copy)]
struct CandidatePlace<'a> {
    place: &'a Place,
    /// How many hazards a body on this place adds to each of the two numbers.
    adds: [u8; 2],
}

struct WaySearch<'a, F> {
    /// The candidates next to the first number come first. `extend` relies on this order.
    candidates: Vec<CandidatePlace<'a>>,
    /// The squares round the numbers.
    around: Squares,
    known_hazards: Squares,
    is_allowed: F,
    chosen: Vec<&'a Place>,
}

impl<'a, F: Fn(&Facts) -> bool> WaySearch<'a, F> {
    /// The recursive step: adds candidates from index `from` onwards to `chosen`, and visits each
    /// combination that satisfies the numbers. `so_far` holds the facts implied by the chosen
    /// places, and `lacks` is how many more hazards each number needs.
    fn extend(
        &mut self,
        from: usize,
        lacks: [u8; 2],
        so_far: &Facts,
        visit: &mut Visit<'_, 'a>,
    ) -> ControlFlow<()> {
        if lacks == [0, 0] {
            return self.finish(so_far, visit);
        }
        let taken = so_far.settled();
        for index in from..self.candidates.len() {
            let CandidatePlace { place, adds } = self.candidates[index];
            if lacks[0] > 0 && adds[0] == 0 {
                // The first number still needs a hazard, but its candidates come first in the list
                // and have run out.
                break;
            }
            let gives_too_many = adds[0] > lacks[0] || adds[1] > lacks[1];
            if gives_too_many || place.covers.meets(&taken) {
                continue;
            }
            let still_lacks = [lacks[0] - adds[0], lacks[1] - adds[1]];
            self.chosen.push(place);
            self.extend(index + 1, still_lacks, &so_far.with(&place.facts()), visit)?;
            self.chosen.pop();
        }
        ControlFlow::Continue(())
    }

    /// Called once the chosen places give the numbers all their hazards. Marks the numbers' other
    /// neighbours as safe, and calls `visit` if the result is consistent.
    fn finish(&self, so_far: &Facts, visit: &mut Visit<'_, 'a>) -> ControlFlow<()> {
        let way = so_far.with(&Facts::all_safe(self.around - so_far.hazards));
        let misses_a_hazard = way.safe.meets(&self.known_hazards);
        if misses_a_hazard || !(self.is_allowed)(&way) {
            return ControlFlow::Continue(());
        }
        visit(&self.chosen, &way)
    }
}
