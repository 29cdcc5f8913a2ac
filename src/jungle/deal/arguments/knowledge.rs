//! What is known of an island, and the places and ways that this leaves.

use std::ops::ControlFlow;

use crate::jungle::deal::wilds::Number;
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

/// Is shown a set of places with the facts that it makes, and says whether to go on.
type Visit<'v, 'a> = dyn FnMut(&[&'a Place], &Facts) -> ControlFlow<()> + 'v;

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
    pub fn places_through(&self, at: Position) -> impl Iterator<Item = &'a Place> {
        self.places.through(at).filter(|place| place.is_possible(&self.facts))
    }

    /// A number that `supposed` gives too many hazards, or leaves too few squares.
    pub fn objection(&self, supposed: &Facts) -> Option<(Position, Objection)> {
        let news = supposed.settled() - self.facts.settled();
        let (hazards, safe) =
            (self.facts.hazards | supposed.hazards, self.facts.safe | supposed.safe);
        self.numbers.iter().find_map(|&Number { at, shows }| match self.places.around(at) {
            around if !around.meets(&news) => None,
            around if (around & hazards).len() > shows.into() => Some((at, Objection::TooMany)),
            around if (around - safe).len() < shows.into() => Some((at, Objection::TooFew)),
            _ => None,
        })
    }

    /// A number near `at` that would have no way if a body lay on `place`.
    pub fn number_left_no_way(&self, at: Position, place: &Place) -> Option<Position> {
        const NEAR: i32 = 3;
        let mut supposing = self.clone();
        supposing.facts.add(&place.facts());
        let mut near =
            self.numbers.iter().filter(|number| number.at.offset(-at.x, -at.y).radius() <= NEAR);
        near.find(|&&number| {
            supposing.each_way(&[number], &mut |_, _| ControlFlow::Break(())).is_continue()
        })
        .map(|number| number.at)
    }

    /// Each set of places that gives one number or two, and to which no other number objects.
    pub fn each_way(&self, subjects: &[Number], visit: &mut Visit<'_, 'a>) -> ControlFlow<()> {
        let around = [0, 1].map(|nth| {
            subjects.get(nth).map_or_else(Squares::default, |number| self.places.around(number.at))
        });
        let beside = |nth: usize| {
            subjects.get(nth).into_iter().flat_map(|number| self.places.beside(number.at))
        };
        let places = beside(0).chain(beside(1).filter(|place| !place.covers.meets(&around[0])));
        let places = places.filter(|place| {
            place.is_possible(&self.facts) && self.objection(&place.facts()).is_none()
        });
        let candidates = places
            .map(|place| (place, around.map(|around| (place.covers & around).len() as u8)))
            .collect();
        let mut ways =
            Ways { knowledge: self, candidates, around: around[0] | around[1], chosen: Vec::new() };
        ways.extend(
            0,
            [0, 1].map(|nth| subjects.get(nth).map_or(0, |number| number.shows)),
            &Facts::default(),
            visit,
        )
    }
}

struct Ways<'k, 'a> {
    knowledge: &'k Knowledge<'a>,
    /// With what each adds to the two numbers. Those that add to the first come first.
    candidates: Vec<(&'a Place, [u8; 2])>,
    around: Squares,
    chosen: Vec<&'a Place>,
}

impl<'a> Ways<'_, 'a> {
    fn extend(
        &mut self,
        from: usize,
        lacks: [u8; 2],
        so_far: &Facts,
        visit: &mut Visit<'_, 'a>,
    ) -> ControlFlow<()> {
        if lacks == [0, 0] {
            let way = Facts {
                safe: so_far.safe | (self.around - so_far.hazards),
                hazards: so_far.hazards,
            };
            let is_way = !way.safe.meets(&self.knowledge.facts.hazards)
                && self.knowledge.objection(&way).is_none();
            return if is_way { visit(&self.chosen, &way) } else { ControlFlow::Continue(()) };
        }
        for index in from..self.candidates.len() {
            let (place, adds) = self.candidates[index];
            if lacks[0] > 0 && adds[0] == 0 {
                break;
            }
            if adds[0] <= lacks[0] && adds[1] <= lacks[1] && !place.covers.meets(&so_far.settled())
            {
                let mut more = place.facts();
                more.add(so_far);
                self.chosen.push(place);
                self.extend(index + 1, [lacks[0] - adds[0], lacks[1] - adds[1]], &more, visit)?;
                self.chosen.pop();
            }
        }
        ControlFlow::Continue(())
    }
}
