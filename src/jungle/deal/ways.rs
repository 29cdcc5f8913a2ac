//! The search for the *ways* to give one number or two: the sets of places on which bodies would
//! make them right.

use std::ops::ControlFlow;

use crate::jungle::model::{Facts, Place, Places, Position, Squares};

/// A number on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub at: Position,
    pub shows: u8,
}

/// Is shown the places of one way and the facts that they make, and says whether to go on.
pub type Visit<'v, 'a> = dyn FnMut(&[&'a Place], &Facts) -> ControlFlow<()> + 'v;

/// Shows `visit` each way to give `numbers`, of which there are one or two, that agrees with
/// `known`. `is_allowed` is asked about the facts of each place, and then of each whole way.
pub fn each_way<'a>(
    places: &'a Places,
    known: &Facts,
    numbers: &[Number],
    is_allowed: impl Fn(&Facts) -> bool,
    visit: &mut Visit<'_, 'a>,
) -> ControlFlow<()> {
    // A missing second number has no squares round it, and lacks nothing.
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

/// A place that could be part of a way.
#[derive(Clone, Copy)]
struct CandidatePlace<'a> {
    place: &'a Place,
    /// How many hazards it gives each of the two numbers.
    adds: [u8; 2],
}

struct WaySearch<'a, F> {
    /// Those that add to the first number come first.
    candidates: Vec<CandidatePlace<'a>>,
    /// The squares round the numbers.
    around: Squares,
    known_hazards: Squares,
    is_allowed: F,
    chosen: Vec<&'a Place>,
}

impl<'a, F: Fn(&Facts) -> bool> WaySearch<'a, F> {
    /// Visits each way that adds candidates, from the index `from` on, to the chosen places.
    /// `so_far` is what the chosen ones make, and `lacks` is what the numbers still need.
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
                // No later candidate adds to the first number either.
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

    /// The numbers are full, so the rest of the squares round them must be safe.
    fn finish(&self, so_far: &Facts, visit: &mut Visit<'_, 'a>) -> ControlFlow<()> {
        let way = so_far.with(&Facts::all_safe(self.around - so_far.hazards));
        let misses_a_hazard = way.safe.meets(&self.known_hazards);
        if misses_a_hazard || !(self.is_allowed)(&way) {
            return ControlFlow::Continue(());
        }
        visit(&self.chosen, &way)
    }
}
