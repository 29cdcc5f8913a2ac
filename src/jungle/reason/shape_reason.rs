//! One argument about shapes, with all that a player needs to follow it.

use std::collections::BTreeSet;
use std::ops::{ControlFlow, RangeInclusive};

use crate::jungle::deal::Number;
use crate::jungle::deal::{Argument, Knowledge, Objection};
use crate::jungle::model::{Body, Fact, Facts, Place, Position, Squares};

/// No argument on a dealt island has more cases. One that a user wrote may need any number.
pub const MAX_CASES: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShapeReason {
    pub argument: Argument,
    /// What it settles. Never empty.
    pub squares: Vec<Position>,
    pub fact: Fact,
    pub cases: Vec<Case>,
    /// The numbers that rule out places or ways which are not among the cases.
    pub other_numbers: Vec<Position>,
    /// The known hazards that it rests on.
    pub known: Vec<Position>,
    pub shared: Option<Shared>,
}

/// A way for bodies to lie.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub bodies: Vec<Body>,
    /// The number that rules it out, if one does.
    pub objection: Option<(Position, Objection)>,
}

/// What two numbers have in common.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shared {
    pub squares: Vec<Position>,
    /// How many hazards the first number has on them, and how many it lacks in all.
    pub taken: RangeInclusive<usize>,
    pub lacks: usize,
    /// The first number's other open squares.
    pub own: Vec<Position>,
}

impl ShapeReason {
    pub fn new(argument: Argument, known: &Knowledge, squares: Squares, fact: Fact) -> Self {
        let (mut cases, other_numbers) = (cases(argument, known), other_numbers(argument, known));
        let all_cases = cases.len();
        // Where only the squares round the numbers matter, ways that are alike there are one case.
        let around = argument
            .subjects()
            .iter()
            .fold(Squares::default(), |all, number| all | known.places.around(number.at));
        if cases.len() > MAX_CASES && (squares - around).is_empty() {
            let look = |case: &Case| {
                case.bodies
                    .iter()
                    .flat_map(Body::squares)
                    .filter(|&at| around.contains(at))
                    .collect::<Vec<_>>()
            };
            let mut looks = BTreeSet::new();
            cases.retain(|case| looks.insert(BTreeSet::from_iter(look(case))));
        }
        let shared = if let Argument::Share(first, second) = argument {
            let (open, taken) = (known.open(first), known.taken_from_shared(first, second));
            let [squares, own] = [open & known.open(second), open - known.open(second)]
                .map(|squares| squares.iter().collect());
            Some(Shared { squares, taken, lacks: known.lacks(first), own })
        } else {
            None
        };
        let reason = Self {
            argument,
            squares: squares.iter().collect(),
            fact,
            other_numbers,
            cases,
            known: Vec::new(),
            shared,
        };
        let numbers = known
            .numbers
            .iter()
            .copied()
            .filter(|number| reason.numbers().contains(&number.at))
            .collect();
        Self {
            known: hazards_needed(argument, &Knowledge { numbers, ..*known }, squares, all_cases)
                .iter()
                .collect(),
            ..reason
        }
    }

    /// The squares of all the numbers that it names, the main ones first.
    pub fn numbers(&self) -> Vec<Position> {
        let objecting = self.cases.iter().filter_map(|case| Some(case.objection?.0));
        let mut numbers: Vec<_> = self.argument.subjects().iter().map(|number| number.at).collect();
        for at in objecting.chain(self.other_numbers.iter().copied()) {
            numbers.extend((!numbers.contains(&at)).then_some(at));
        }
        numbers
    }
}

fn hazards_needed(
    argument: Argument,
    known: &Knowledge,
    squares: Squares,
    max_cases: usize,
) -> Squares {
    known.facts.hazards.iter().fold(known.facts.hazards, |kept, at| {
        let without = Knowledge {
            facts: Facts { hazards: kept - Squares::of(at), ..known.facts },
            ..known.clone()
        };
        if (squares - argument.proves(&without, max_cases).settled()).is_empty() {
            without.facts.hazards
        } else {
            kept
        }
    })
}

/// The fewest numbers that rule out all that is not among the cases.
pub fn other_numbers(argument: Argument, known: &Knowledge) -> Vec<Position> {
    if !matches!(argument, Argument::Ways(_) | Argument::WaysOfTwo(..) | Argument::Suppose(_)) {
        return Vec::new();
    }
    let (cases, mut needed) = (cases(argument, known), known.clone());
    let is_told = |number: &Number| {
        argument.subjects().contains(number)
            || cases.iter().any(|case| case.objection.is_some_and(|(at, _)| at == number.at))
    };
    needed.numbers.retain(|number| is_told(number) || !known.open(*number).is_empty());
    // Few numbers matter, so the others are dropped many at a time before each is tried alone.
    for at_a_time in [16, 4, 1] {
        let untold: Vec<_> =
            needed.numbers.iter().copied().filter(|number| !is_told(number)).collect();
        for dropped in untold.chunks(at_a_time) {
            let numbers =
                needed.numbers.iter().copied().filter(|number| !dropped.contains(number)).collect();
            let without = Knowledge { numbers, ..needed };
            if self::cases(argument, &without) == cases {
                needed = without;
            }
        }
    }
    needed.numbers.iter().filter(|number| !is_told(number)).map(|number| number.at).collect()
}

pub fn cases(argument: Argument, known: &Knowledge) -> Vec<Case> {
    let case = |place: &Place, objection| Case { bodies: vec![place.body], objection };
    let mut cases = Vec::new();
    match argument {
        Argument::Count(_) | Argument::Share(..) => {}
        Argument::Fit(at) | Argument::Strike(at) => {
            cases.extend(
                known.places_through(at).map(|place| case(place, known.objection(&place.facts()))),
            );
        }
        Argument::Suppose(at) => {
            let left =
                known.places_through(at).filter(|place| known.objection(&place.facts()).is_none());
            cases.extend(left.map(|place| {
                case(place, known.number_left_no_way(at, place).map(|at| (at, Objection::NoWay)))
            }));
        }
        Argument::Ways(_) | Argument::WaysOfTwo(..) => {
            let _ = known.each_way(&argument.subjects(), &mut |way, _| {
                cases.push(Case {
                    bodies: way.iter().map(|place| place.body).collect(),
                    objection: None,
                });
                ControlFlow::Continue(())
            });
        }
    }
    // What is ruled out comes first, so that the telling ends on what is left.
    cases.sort_by_key(|case| case.objection.is_none());
    cases
}
