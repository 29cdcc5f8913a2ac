//! Why a body cannot lie on a place. Several numbers may object, and a hint tells the plainest.

use std::cmp::Reverse;

use crate::jungle::deal::{Knowledge, Number};
use crate::jungle::model::{Place, Position, Squares};

/// The steps from a supposed body to a number that cannot be right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Objection {
    /// Other numbers to which the body would give their last hazards.
    pub filled: Vec<Position>,
    /// The squares that would then be safe, because they lie beside those numbers or the body.
    pub emptied: Vec<Position>,
    /// The number that cannot be right.
    pub number: Position,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    TooManyHazards,
    TooFewSquares,
    /// It has squares enough, but no bodies fit on them.
    NoShapes,
    /// Each way to give it would make one of these numbers wrong.
    Spoils(Vec<Position>),
}

impl Objection {
    /// The squares of all the numbers that it names, in the order of its steps.
    pub fn numbers(&self) -> Vec<Position> {
        let mut numbers = self.filled.clone();
        numbers.push(self.number);
        if let Fault::Spoils(others) = &self.fault {
            numbers.extend(others);
        }
        numbers
    }

    /// Orders objections from the plainest.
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

/// For each of `places`, the objection to tell, out of those that `objections_to` finds. It is the
/// plainest, then the nearest, and then one that serves for the most places.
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
            let reach = reach(place, objection.number);
            (objection.hardness(), reach, Reverse(places_served(objection)))
        });
        chosen.push(plainest.cloned());
    }
    chosen
}

/// How far `at` is from `place`, where 1 is touching it.
fn reach(place: &Place, at: Position) -> Option<i32> {
    place.body.squares().map(|square| square.offset(-at.x, -at.y).radius()).min()
}

/// The objections of the numbers that a body on `place` makes wrong by itself.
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

/// The objections of the numbers near `at` that a body on `place` would leave with no way.
pub fn indirect_objections(at: Position, place: &Place, known: &Knowledge) -> Vec<Objection> {
    let stuck = known.numbers_left_no_way(at, place);
    stuck.map(|number| DeadEnd::new(place, number, known).objection()).collect()
}

/// A number that has no way once a body is supposed.
struct DeadEnd<'a> {
    number: Number,
    /// What is known, with the body in it.
    supposing: Knowledge<'a>,
    /// The number's open squares that the body touches.
    touched: Squares,
    /// The other numbers that the body fills.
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

    /// Finds the shortest telling of why there is no way.
    fn objection(&self) -> Objection {
        if self.falls_short(&self.filled) {
            let filled = fewest(&self.filled, |filled| self.falls_short(filled));
            let emptied = self.emptied_by(&filled) & self.supposing.open(self.number);
            self.told(&filled, emptied, Fault::TooFewSquares)
        } else if self.has_no_shapes(&self.filled) {
            let filled = fewest(&self.filled, |filled| self.has_no_shapes(filled));
            self.told(&filled, self.emptied_by(&filled), Fault::NoShapes)
        } else {
            let spoilt = fewest(&self.supposing.numbers, |numbers| self.spoils_one_of(numbers));
            self.told(&[], Squares::default(), Fault::Spoils(squares_of(&spoilt)))
        }
    }

    fn told(&self, filled: &[Number], emptied: Squares, fault: Fault) -> Objection {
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

    fn falls_short(&self, filled: &[Number]) -> bool {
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

/// Some of `numbers` that are enough, and of which none can be spared.
pub fn fewest(numbers: &[Number], are_enough: impl Fn(&[Number]) -> bool) -> Vec<Number> {
    let mut kept = numbers.to_vec();
    // Few numbers matter, so the others are dropped many at a time before each is tried alone.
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
