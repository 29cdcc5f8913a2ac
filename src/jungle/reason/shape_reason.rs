//! One argument about shapes, with all that a player needs to follow it.

use std::collections::BTreeSet;
use std::ops::{ControlFlow, RangeInclusive};

use super::objection::{
    Objection, direct_objections, fewest, indirect_objections, plainest_objections, squares_of,
};
use crate::jungle::deal::{Argument, Knowledge, Number};
use crate::jungle::model::{Body, Fact, Place, Position, Squares};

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
    /// What rules it out, if anything does.
    pub objection: Option<Objection>,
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

    /// The square or the numbers that it is about.
    pub fn subjects(&self) -> Vec<Position> {
        match self.argument {
            Argument::Fit(at) | Argument::Strike(at) | Argument::Suppose(at) => vec![at],
            _ => squares_of(&self.argument.subjects()),
        }
    }

    /// The squares of all the numbers that it names, the main ones first.
    pub fn numbers(&self) -> Vec<Position> {
        let mut numbers = squares_of(&self.argument.subjects());
        let objectors = self.objections().flat_map(Objection::numbers);
        for at in objectors.chain(self.other_numbers.iter().copied()) {
            if !numbers.contains(&at) {
                numbers.push(at);
            }
        }
        numbers
    }

    /// What rules out each of the cases that are ruled out.
    pub fn objections(&self) -> impl Iterator<Item = &Objection> {
        self.cases.iter().filter_map(|case| case.objection.as_ref())
    }
}

impl Case {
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
fn other_numbers(argument: Argument, known: &Knowledge) -> Vec<Position> {
    let subjects = argument.subjects();
    let mut others = known.numbers.clone();
    others.retain(|&number| !subjects.contains(&number) && !known.open(number).is_empty());

    let told = count_cases(argument, known);
    let leave_only_those = |others: &[Number]| {
        let numbers = [&subjects, others].concat();
        count_cases(argument, &Knowledge { numbers, ..*known }) == told
    };
    if leave_only_those(&[]) { Vec::new() } else { squares_of(&fewest(&others, leave_only_those)) }
}

/// How many places or ways `argument` has to look at.
pub fn count_cases(argument: Argument, known: &Knowledge) -> usize {
    match argument {
        Argument::Count(_) | Argument::Share(..) => 0,
        Argument::Fit(at) | Argument::Strike(at) => known.places_through(at).count(),
        Argument::Suppose(at) => known.allowed_places_through(at).count(),
        Argument::Ways(_) | Argument::WaysOfTwo(..) => ways(argument, known).len(),
    }
}

/// The places or ways that `argument` has to look at.
fn cases(argument: Argument, known: &Knowledge) -> Vec<Case> {
    match argument {
        Argument::Count(_) | Argument::Share(..) => Vec::new(),
        Argument::Fit(at) | Argument::Strike(at) => {
            places(known.places_through(at).collect(), |place| direct_objections(place, known))
        }
        Argument::Suppose(at) => {
            let allowed = known.allowed_places_through(at).collect();
            places(allowed, |place| indirect_objections(at, place, known))
        }
        Argument::Ways(_) | Argument::WaysOfTwo(..) => ways(argument, known),
    }
}

fn places(places: Vec<&Place>, objections_to: impl Fn(&Place) -> Vec<Objection>) -> Vec<Case> {
    let objections = plainest_objections(&places, objections_to);
    let mut cases = Vec::new();
    for (place, objection) in places.iter().zip(objections) {
        cases.push(Case { bodies: vec![place.body], objection });
    }
    // What is ruled out comes first, so that the telling ends on what is left.
    cases.sort_by_key(|case| case.objection.is_none());
    cases
}

fn ways(argument: Argument, known: &Knowledge) -> Vec<Case> {
    let mut cases = Vec::new();
    let _ = known.each_way(&argument.subjects(), &mut |way, _| {
        let bodies = way.iter().map(|place| place.body).collect();
        cases.push(Case { bodies, objection: None });
        ControlFlow::Continue(())
    });
    cases
}

/// How many numbers a telling of `argument` would name.
pub fn count_named_numbers(argument: Argument, known: &Knowledge) -> usize {
    let mut numbers = BTreeSet::from_iter(squares_of(&argument.subjects()));
    for case in cases(argument, known) {
        numbers.extend(case.objection.iter().flat_map(Objection::numbers));
    }
    numbers.extend(other_numbers(argument, known));
    numbers.len()
}
