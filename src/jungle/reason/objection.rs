//! Explains why a body cannot lie on a place.
//!
//! The input is a place and the current knowledge. The output is an [`Objection`]: a number that a
//! body there would violate, and the steps that lead to the contradiction. The method is to assume
//! the body and check the numbers, first by counting and then by searching for a way to satisfy
//! each nearby number. The set of other numbers involved is then reduced to a minimal one. Several
//! numbers may be violated, and a hint shows only one, so the simplest objection is chosen.

use std::cmp::Reverse;

use crate::jungle::deal::{Knowledge, Number};
use crate::jungle::model::{Place, Position, Squares};

/// A proof by contradiction: the steps from an assumed body to a number that cannot be satisfied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Objection {
    /// Other numbered squares that would get all their missing hazards from the assumed body.
    pub filled: Vec<Position>,
    /// The squares that would be safe if the body were there, because they touch the body or a
    /// number in `filled`.
    pub emptied: Vec<Position>,
    /// The number that cannot be satisfied.
    pub number: Position,
    pub fault: Fault,
}

/// Why the number of an [`Objection`] cannot be satisfied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    TooManyHazards,
    TooFewSquares,
    /// The number has enough open squares, but no bodies fit on them.
    NoShapes,
    /// Every arrangement of bodies that satisfies the number would violate one of the numbers on
    /// these squares.
    Spoils(Vec<Position>),
}

impl Objection {
    /// The positions of all the numbers that the objection names, in the order of its steps.
    pub fn numbers(&self) -> Vec<Position> {
        let mut numbers = self.filled.clone();
        numbers.push(self.number);
        if let Fault::Spoils(others) = &self.fault {
            numbers.extend(others);
        }
        numbers
    }

    /// A sort key that puts the simplest objection first.
    fn hardness(&self) -> (u8, usize) {
        let of_fault = match self.fault {
            Fault::TooManyHazards => 0,
            Fault::TooFewSquares => 1,
            Fault::NoShapes => 2,
            Fault::Spoils(_) => 3,
        };
        (of_fault, self.numbers().len())
    }
}

/// Chooses one objection for each of `places`, from those that `objections_to` returns.
///
/// The simplest objection wins. Ties go to the number nearest the place, and then to the number
/// that rules out the most places.
pub fn plainest_objections(
    places: &[&Place],
    objections_to: impl Fn(&Place) -> Vec<Objection>,
) -> Vec<Option<Objection>> {
    let all: Vec<Vec<Objection>> = places.iter().map(|place| objections_to(place)).collect();
    let places_served = |objection: &Objection| {
        all.iter().flatten().filter(|other| other.number == objection.number).count()
    };
    let mut chosen = Vec::new();
    for (place, objections) in places.iter().zip(&all) {
        let plainest = objections.iter().min_by_key(|objection| {
            let distance = distance_to(place, objection.number);
            (objection.hardness(), distance, Reverse(places_served(objection)))
        });
        chosen.push(plainest.cloned());
    }
    chosen
}

/// The Chebyshev distance from `at` to the nearest square of `place`. A touching square is at 1.
fn distance_to(place: &Place, at: Position) -> Option<i32> {
    place.body.squares().map(|square| square.offset(-at.x, -at.y).radius()).min()
}

/// The objections that counting alone finds: a body on `place` would give a number too many
/// hazards, or leave it too few open squares.
pub fn direct_objections(place: &Place, known: &Knowledge) -> Vec<Objection> {
    let mut objections = Vec::new();
    for &number in &known.numbers {
        let open = known.open(number);
        let lacks = known.lacks(number);
        let (fault, emptied) = if (open & place.covers).len() > lacks {
            (Fault::TooManyHazards, Vec::new())
        } else if (open - place.touches).len() < lacks {
            (Fault::TooFewSquares, (open & place.touches).iter().collect())
        } else {
            continue;
        };
        objections.push(Objection { filled: Vec::new(), emptied, number: number.at, fault });
    }
    objections
}

/// The objections that only a search can find: with a body on `place`, no arrangement of bodies
/// could satisfy some number near `at`.
pub fn indirect_objections(at: Position, place: &Place, known: &Knowledge) -> Vec<Objection> {
    let stuck = known.unsatisfiable_numbers(at, place);
    stuck.map(|number| DeadEnd::new(place, number, known).objection()).collect()
}

/// A number that becomes unsatisfiable once a body is assumed.
struct DeadEnd<'a> {
    number: Number,
    /// The current knowledge plus the assumed body.
    supposing: Knowledge<'a>,
    /// The number's open squares that the body touches.
    touched: Squares,
    /// The other numbers that get all their missing hazards from the assumed body.
    filled: Vec<Number>,
}

impl<'a> DeadEnd<'a> {
    fn new(place: &Place, number: Number, known: &Knowledge<'a>) -> Self {
        let mut supposing = known.clone();
        supposing.facts.add(&place.facts());
        let is_filled = |&other: &Number| {
            other != number && known.lacks(other) > 0 && supposing.lacks(other) == 0
        };
        let filled = known.numbers.iter().copied().filter(is_filled).collect();
        Self { number, touched: known.open(number) & place.touches, filled, supposing }
    }

    /// Explains the contradiction with the simplest fault that applies, and a minimal set of other
    /// numbers.
    fn objection(&self) -> Objection {
        if self.has_too_few_squares(&self.filled) {
            let filled = minimal_subset(&self.filled, |filled| self.has_too_few_squares(filled));
            let emptied = self.emptied_by(&filled) & self.supposing.open(self.number);
            self.with_fault(&filled, emptied, Fault::TooFewSquares)
        } else if self.has_no_shapes(&self.filled) {
            let filled = minimal_subset(&self.filled, |filled| self.has_no_shapes(filled));
            self.with_fault(&filled, self.emptied_by(&filled), Fault::NoShapes)
        } else {
            let spoilt =
                minimal_subset(&self.supposing.numbers, |numbers| self.spoils_one_of(numbers));
            self.with_fault(&[], Squares::default(), Fault::Spoils(squares_of(&spoilt)))
        }
    }

    fn with_fault(&self, filled: &[Number], emptied: Squares, fault: Fault) -> Objection {
        Objection {
            filled: squares_of(filled),
            emptied: (emptied | self.touched).iter().collect(),
            number: self.number.at,
            fault,
        }
    }

    fn emptied_by(&self, filled: &[Number]) -> Squares {
        filled.iter().fold(Squares::default(), |all, &number| all | self.supposing.open(number))
    }

    fn has_too_few_squares(&self, filled: &[Number]) -> bool {
        let left = self.supposing.open(self.number) - self.emptied_by(filled);
        left.len() < self.supposing.lacks(self.number)
    }

    fn has_no_shapes(&self, filled: &[Number]) -> bool {
        let mut shapes_alone = Knowledge { numbers: Vec::new(), ..self.supposing };
        shapes_alone.facts.safe |= self.emptied_by(filled);
        !shapes_alone.has_way(self.number)
    }

    fn spoils_one_of(&self, numbers: &[Number]) -> bool {
        !Knowledge { numbers: numbers.to_vec(), ..self.supposing }.has_way(self.number)
    }
}

pub fn squares_of(numbers: &[Number]) -> Vec<Position> {
    numbers.iter().map(|number| number.at).collect()
}

/// A minimal subset of `numbers` for which `are_enough` holds: no single number can be removed from
/// it. A smaller subset may still exist, because the removal is greedy.
pub fn minimal_subset(numbers: &[Number], are_enough: impl Fn(&[Number]) -> bool) -> Vec<Number> {
    let mut kept = numbers.to_vec();
    // Most of the numbers are irrelevant, so try removing them in large chunks before trying them
    // one by one.
    for at_a_time in [16, 4, 1] {
        for dropped in kept.clone().chunks(at_a_time) {
            let mut without = kept.clone();
            without.retain(|number| !dropped.contains(number));
            if are_enough(&without) {
                kept = without;
            }
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::jungle::model::Places;
    use crate::testing::{LIONS, island};

    #[test]
    fn of_two_objections_that_are_as_plain_the_nearer_is_told() {
        let places = Places::on(island(LIONS).terrain().unwrap(), 3);
        let lion = places.through(Position::START).next().unwrap();
        let from = |x| Objection {
            filled: Vec::new(),
            emptied: Vec::new(),
            number: Position::new(x, 0),
            fault: Fault::TooFewSquares,
        };
        assert_eq!(plainest_objections(&[lion], |_| vec![from(2), from(-1)]), [Some(from(-1))]);
    }
}
