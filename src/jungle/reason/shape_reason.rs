//! One argument about shapes, with all that a player needs to follow it.

use std::collections::BTreeSet;
use std::ops::{ControlFlow, RangeInclusive};

use crate::jungle::deal::{Argument, Knowledge, Number, Objection};
use crate::jungle::model::{Body, Fact, Position, Squares};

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
    /// How many hazards the first number has on them.
    pub taken: RangeInclusive<usize>,
    /// How many hazards the first number lacks in all.
    pub lacks: usize,
    /// The first number's other open squares.
    pub own: Vec<Position>,
}

impl ShapeReason {
    /// The telling of how `argument` proves that `squares` have this `fact`.
    pub fn new(argument: Argument, known: &Knowledge, squares: Squares, fact: Fact) -> Self {
        let mut cases = cases(argument, known);
        let case_count = cases.len();
        let around = around_subjects(argument, known);
        if case_count > MAX_CASES && squares.is_subset(&around) {
            // Only the squares round the numbers matter, so ways that are alike there are one case.
            let mut seen = BTreeSet::new();
            cases.retain(|case| seen.insert(case.covered_among(around)));
        }
        let shared = match argument {
            Argument::Share(first, second) => Some(Shared::by(first, second, known)),
            _ => None,
        };
        let mut reason = Self {
            argument,
            squares: squares.iter().collect(),
            fact,
            cases,
            other_numbers: other_numbers(argument, known),
            known: Vec::new(),
            shared,
        };

        let named = reason.numbers();
        let mut told = known.clone();
        told.numbers.retain(|number| named.contains(&number.at));
        reason.known = hazards_needed(argument, told, squares, case_count).iter().collect();
        reason
    }

    /// The squares of all the numbers that it names, the main ones first.
    pub fn numbers(&self) -> Vec<Position> {
        let mut numbers: Vec<_> = self.argument.subjects().iter().map(|number| number.at).collect();
        let objectors = self.cases.iter().filter_map(Case::objector);
        for at in objectors.chain(self.other_numbers.iter().copied()) {
            if !numbers.contains(&at) {
                numbers.push(at);
            }
        }
        numbers
    }
}

impl Case {
    /// The square of the number that rules it out, if one does.
    pub fn objector(&self) -> Option<Position> {
        self.objection.map(|(at, _)| at)
    }

    fn covered_among(&self, squares: Squares) -> BTreeSet<Position> {
        self.bodies.iter().flat_map(Body::squares).filter(|&at| squares.contains(at)).collect()
    }
}

impl Shared {
    fn by(first: Number, second: Number, known: &Knowledge) -> Self {
        let of_first = known.open(first);
        let of_second = known.open(second);
        Self {
            squares: (of_first & of_second).iter().collect(),
            taken: known.taken_from_shared(first, second),
            lacks: known.lacks(first),
            own: (of_first - of_second).iter().collect(),
        }
    }
}

fn around_subjects(argument: Argument, known: &Knowledge) -> Squares {
    let mut around = Squares::default();
    for number in argument.subjects() {
        around |= known.places.around(number.at);
    }
    around
}

/// The known hazards without which `argument` would not settle `goal`.
fn hazards_needed(
    argument: Argument,
    mut known: Knowledge,
    goal: Squares,
    max_cases: usize,
) -> Squares {
    for hazard in known.facts.hazards.iter().map(Squares::of) {
        known.facts.hazards -= hazard;
        let still_holds = goal.is_subset(&argument.proves(&known, max_cases).settled());
        if !still_holds {
            known.facts.hazards |= hazard;
        }
    }
    known.facts.hazards
}

/// The fewest numbers that rule out all that is not among the cases.
pub fn other_numbers(argument: Argument, known: &Knowledge) -> Vec<Position> {
    if !matches!(argument, Argument::Ways(_) | Argument::WaysOfTwo(..) | Argument::Suppose(_)) {
        return Vec::new();
    }
    let told_cases = cases(argument, known);
    let subjects = argument.subjects();
    let is_told = |number: &Number| {
        subjects.contains(number)
            || told_cases.iter().any(|case| case.objector() == Some(number.at))
    };
    let untold = |known: &Knowledge| -> Vec<Number> {
        known.numbers.iter().copied().filter(|number| !is_told(number)).collect()
    };

    let mut needed = known.clone();
    needed.numbers.retain(|number| is_told(number) || !known.open(*number).is_empty());
    // Few numbers matter, so the others are dropped many at a time before each is tried alone.
    for at_a_time in [16, 4, 1] {
        for dropped in untold(&needed).chunks(at_a_time) {
            let mut without = needed.clone();
            without.numbers.retain(|number| !dropped.contains(number));
            if cases(argument, &without) == told_cases {
                needed = without;
            }
        }
    }
    untold(&needed).iter().map(|number| number.at).collect()
}

/// The places or ways that `argument` has to look at.
pub fn cases(argument: Argument, known: &Knowledge) -> Vec<Case> {
    let mut cases = Vec::new();
    match argument {
        Argument::Count(_) | Argument::Share(..) => {}
        Argument::Fit(at) | Argument::Strike(at) => {
            for place in known.places_through(at) {
                let objection = known.objection(&place.facts());
                cases.push(Case { bodies: vec![place.body], objection });
            }
        }
        Argument::Suppose(at) => {
            for place in known.allowed_places_through(at) {
                let objector = known.number_left_no_way(at, place);
                let objection = objector.map(|number| (number, Objection::NoWay));
                cases.push(Case { bodies: vec![place.body], objection });
            }
        }
        Argument::Ways(_) | Argument::WaysOfTwo(..) => {
            let _ = known.each_way(&argument.subjects(), &mut |way, _| {
                let bodies = way.iter().map(|place| place.body).collect();
                cases.push(Case { bodies, objection: None });
                ControlFlow::Continue(())
            });
        }
    }
    // What is ruled out comes first, so that the telling ends on what is left.
    cases.sort_by_key(|case| case.objection.is_none());
    cases
}
