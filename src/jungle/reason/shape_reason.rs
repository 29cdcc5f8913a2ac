//! Expands one argument about shapes into the details that a player needs to follow it.
//!
//! The input is an [`Argument`], the knowledge at that point in the proof, and the squares to be
//! proved. The output is a [`ShapeReason`], which `words` turns into sentences. The solver reports
//! only an argument's conclusion, so this module enumerates the cases again and finds an objection
//! to each case that is ruled out. It then removes other numbers and known hazards greedily, so
//! that the explanation mentions only those that the argument depends on.

use std::collections::BTreeSet;
use std::ops::{ControlFlow, RangeInclusive};

use super::objection::{
    Objection, direct_objections, indirect_objections, minimal_subset, plainest_objections,
    squares_of,
};
use crate::jungle::deal::{Argument, Knowledge, Number};
use crate::jungle::model::{Body, Fact, Place, Position, Squares};

/// The most cases that an argument needs on a dealt island. An island written by a user may need
/// any number of cases.
pub const MAX_CASES: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShapeReason {
    pub argument: Argument,
    /// The squares that the argument proves to have `fact`. Never empty.
    pub squares: Vec<Position>,
    pub fact: Fact,
    pub cases: Vec<Case>,
    /// The numbered squares that rule out every possibility not listed in `cases`.
    pub other_numbers: Vec<Position>,
    /// The known hazards that the argument relies on.
    pub known: Vec<Position>,
    pub shared: Option<Shared>,
}

/// One case of an argument: a possible placement of one or more bodies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub bodies: Vec<Body>,
    /// Why this case is impossible, or `None` if it is not ruled out.
    pub objection: Option<Objection>,
}

/// The details of a `Share` argument, in which two numbers have open squares in common.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shared {
    pub squares: Vec<Position>,
    /// The least and the most hazards that the first number can have on the shared squares.
    pub taken: RangeInclusive<usize>,
    /// How many hazards the first number lacks in all.
    pub lacks: usize,
    /// The first number's other open squares.
    pub own: Vec<Position>,
}

impl ShapeReason {
    /// Builds the explanation of how `argument` proves `fact` for `squares`.
    pub fn new(argument: Argument, known: &Knowledge, squares: Squares, fact: Fact) -> Self {
        let mut cases = cases(argument, known);
        let case_count = cases.len();
        let around = around_subjects(argument, known);
        if case_count > MAX_CASES && squares.is_subset(&around) {
            // There are too many cases to show. The conclusion concerns only the neighbours of the
            // argument's numbers, so if several cases cover the same neighbours, keep just one.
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
        let mut named_only = known.clone();
        named_only.numbers.retain(|number| named.contains(&number.at));
        reason.known = hazards_needed(argument, named_only, squares, case_count).iter().collect();
        reason
    }

    /// The positions of the square or the numbers that the argument is about.
    pub fn subjects(&self) -> Vec<Position> {
        match self.argument {
            Argument::Fit(at) | Argument::Strike(at) | Argument::Suppose(at) => vec![at],
            _ => squares_of(&self.argument.subjects()),
        }
    }

    /// The positions of all the numbers that the explanation names, starting with the argument's
    /// own numbers.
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

/// A minimal set of known hazards with which `argument` still settles `goal`. Each hazard is
/// removed in turn, and put back if the argument fails without it.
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

/// The other numbers that `argument` relies on: a minimal set that rules out every arrangement of
/// bodies not listed among its cases.
fn other_numbers(argument: Argument, known: &Knowledge) -> Vec<Position> {
    let subjects = argument.subjects();
    let mut others = known.numbers.clone();
    others.retain(|&number| !subjects.contains(&number) && !known.open(number).is_empty());

    let case_count = count_cases(argument, known);
    let give_same_cases = |others: &[Number]| {
        let numbers = [&subjects, others].concat();
        count_cases(argument, &Knowledge { numbers, ..*known }) == case_count
    };
    if give_same_cases(&[]) {
        Vec::new()
    } else {
        squares_of(&minimal_subset(&others, give_same_cases))
    }
}

/// How many cases (possible arrangements of bodies) `argument` has to consider.
pub fn count_cases(argument: Argument, known: &Knowledge) -> usize {
    match argument {
        Argument::Count(_) | Argument::Share(..) => 0,
        Argument::Fit(at) | Argument::Strike(at) => known.places_through(at).count(),
        Argument::Suppose(at) => known.allowed_places_through(at).count(),
        Argument::Ways(_) | Argument::WaysOfTwo(..) => way_cases(argument, known).len(),
    }
}

/// The possible arrangements of bodies that `argument` has to consider.
fn cases(argument: Argument, known: &Knowledge) -> Vec<Case> {
    match argument {
        Argument::Count(_) | Argument::Share(..) => Vec::new(),
        Argument::Fit(at) | Argument::Strike(at) => {
            place_cases(known.places_through(at).collect(), |place| direct_objections(place, known))
        }
        Argument::Suppose(at) => {
            let allowed = known.allowed_places_through(at).collect();
            place_cases(allowed, |place| indirect_objections(at, place, known))
        }
        Argument::Ways(_) | Argument::WaysOfTwo(..) => way_cases(argument, known),
    }
}

fn place_cases(places: Vec<&Place>, objections_to: impl Fn(&Place) -> Vec<Objection>) -> Vec<Case> {
    let objections = plainest_objections(&places, objections_to);
    let mut cases = Vec::new();
    for (place, objection) in places.iter().zip(objections) {
        cases.push(Case { bodies: vec![place.body], objection });
    }
    // Put the impossible cases first, so that the explanation ends with the cases that remain.
    cases.sort_by_key(|case| case.objection.is_none());
    cases
}

fn way_cases(argument: Argument, known: &Knowledge) -> Vec<Case> {
    let mut cases = Vec::new();
    let _ = known.each_way(&argument.subjects(), &mut |way, _| {
        let bodies = way.iter().map(|place| place.body).collect();
        cases.push(Case { bodies, objection: None });
        ControlFlow::Continue(())
    });
    cases
}

/// How many numbers the explanation of `argument` would name.
pub fn count_named_numbers(argument: Argument, known: &Knowledge) -> usize {
    let mut numbers = BTreeSet::from_iter(squares_of(&argument.subjects()));
    for case in cases(argument, known) {
        numbers.extend(case.objection.iter().flat_map(Objection::numbers));
    }
    numbers.extend(other_numbers(argument, known));
    numbers.len()
}
