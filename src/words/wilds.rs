//! Telling an argument about shapes, in at most two sentences a page.

use super::naming::Naming;
use crate::english::{capitalised, list, one, ordinal, plural, spelt};
use crate::jungle::{
    Argument, Body, Case, Fact, Ground, Hazard, Objection, Position, ShapeReason, Shared, View,
};

/// Stands on the squares that two numbers share.
pub const SHARED_SIGN: char = '◆';

pub(super) fn reason(reason: &ShapeReason, naming: &mut Naming) -> String {
    match reason.argument {
        Argument::Fit(at) | Argument::Strike(at) if !reason.squares.contains(&at) => {
            round_hazard(reason, at, naming)
        }
        Argument::Fit(at) | Argument::Strike(at) | Argument::Suppose(at) => {
            no_body(reason, at, naming)
        }
        Argument::Share(first, second) => share(reason, first.at, second.at, naming),
        Argument::Count(_) | Argument::Ways(_) | Argument::WaysOfTwo(..) => ways(reason, naming),
    }
}

/// What is said beside the drawing of one case.
pub(super) fn case(reason: &ShapeReason, index: usize, naming: &mut Naming) -> String {
    let case = &reason.cases[index];
    let hazard = case.bodies[0].hazard();
    if let Some(objection) = case.objection {
        return format!("This {hazard} {}.", would(objection, naming));
    }
    let effect = effect(reason, naming);
    if reason.argument.subjects().is_empty() {
        format!("The {hazard} can lie like this. It {effect}.")
    } else {
        format!("The {} way is {}. That {effect}.", nth(index + 1), bodies(&case.bodies))
    }
}

/// The hazard that the ground on `at` holds.
fn hazard_on(at: Position, view: &View) -> Hazard {
    view.ground(at).map_or(Hazard::Lion, Ground::hazard)
}

/// No body can lie on `at`.
fn no_body(reason: &ShapeReason, at: Position, naming: &mut Naming) -> String {
    let hazard = hazard_on(at, naming.view());
    let square = naming.square(at);
    let proviso = without_spoiling(reason, naming);
    let so = format!("so {square} is safe");

    let objections: Vec<_> = reason.cases.iter().filter_map(|case| case.objection).collect();
    let Some(&first) = objections.first() else {
        let is_crowded = proviso.is_empty() && !reason.known.is_empty();
        let proviso = if is_crowded { " without touching another body" } else { &proviso };
        return format!("No {hazard} fits on {square}{proviso}, {so}.");
    };
    let fails = if objections.iter().all(|&other| other == first) {
        would(first, naming)
    } else {
        format!("would spoil {}", naming.any_number(objections.iter().map(|&(at, _)| at)))
    };
    if hazard == Hazard::Lion {
        format!("A lion on {square} {fails}{proviso}, {so}.")
    } else if objections.len() == 1 {
        format!("Only one {hazard} fits on {square}{proviso}. It {fails}, {so}.")
    } else {
        let body = capitalised(&one(hazard));
        let ways = spelt(objections.len());
        format!("{body} can lie on {square} in {ways} ways{proviso}. Each {fails}, {so}.")
    }
}

/// All the places that are left for the known hazard on `at` agree.
fn round_hazard(reason: &ShapeReason, at: Position, naming: &mut Naming) -> String {
    let hazard = hazard_on(at, naming.view());
    let square = naming.square(at);
    let places = reason.cases.len();
    let objectors: Vec<_> = reason.cases.iter().filter_map(Case::objector).collect();
    let can_lie = format!("The {hazard} on {square} can lie in");
    let lead = if hazard == Hazard::Lion {
        format!("{square} is a lion. It")
    } else if places == 1 {
        format!("{can_lie} only one way. It")
    } else if objectors.is_empty() {
        format!("{can_lie} {} ways. Each", spelt(places))
    } else {
        let struck = spelt(objectors.len());
        let rest = if places - objectors.len() == 1 { "The other" } else { "Each of the others" };
        let numbers = naming.any_number(objectors.into_iter());
        format!("{can_lie} {} ways, but {struck} would spoil {numbers}. {rest}", spelt(places))
    };
    format!("{lead} {}, {}.", effect(reason, naming), so(reason, naming))
}

/// All the ways to give one number or two agree.
fn ways(reason: &ShapeReason, naming: &mut Naming) -> String {
    let subjects: Vec<_> = reason.argument.subjects().iter().map(|number| number.at).collect();
    let numbers = naming.numbers(&subjects);
    let proviso = without_spoiling(reason, naming);
    let lead = if let [only] = &reason.cases[..] {
        format!("There is just one way to make {numbers}{proviso}: {}. That", bodies(&only.bodies))
    } else {
        let ways = spelt(reason.cases.len());
        format!("There are just {ways} ways to make {numbers}{proviso}. Each")
    };
    format!("{lead} {}, {}.", effect(reason, naming), so(reason, naming))
}

/// What `first` takes from the squares that it shares with `second` settles the others of `second`.
fn share(reason: &ShapeReason, first: Position, second: Position, naming: &mut Naming) -> String {
    let Some(shared) = &reason.shared else { return String::new() };
    let first = naming.number(first);
    let second = naming.number(second);
    let squares = if naming.has_letters() {
        format!("the {SHARED_SIGN} {}", plural(shared.squares.len() as u64, "square"))
    } else {
        naming.squares(shared.squares.iter().copied())
    };
    let so = so(reason, naming);
    match reason.fact {
        Fact::Hazard => {
            let most = *shared.taken.end();
            let cause = if most < shared.lacks { "The shapes let" } else { "The count lets" };
            let limit = format!("{cause} {first} have at most {} on {squares}", spelt(most));
            format!("{limit}. Then {second} needs all its other squares, {so}.")
        }
        Fact::Safe => {
            let cause = capitalised(&few_elsewhere(shared, &first, naming.view()));
            let least = spelt(*shared.taken.start());
            format!("{cause}, so it has at least {least} on {squares}. That fills {second}, {so}.")
        }
    }
}

/// Why `number` can have only so many hazards off the shared squares.
fn few_elsewhere(shared: &Shared, number: &str, view: &View) -> String {
    let own = shared.own.len();
    let elsewhere = shared.lacks - shared.taken.start();
    if own == 0 {
        format!("{number} has no other squares left")
    } else if elsewhere == own {
        format!("{number} has only {} {} elsewhere", spelt(own), plural(own as u64, "square"))
    } else if elsewhere == 0 {
        format!("no body can give {number} a hazard anywhere else")
    } else if elsewhere + 1 == own {
        let could_lie =
            |&hazard: &Hazard| shared.own.iter().any(|&at| hazard_on(at, view) == hazard);
        let kinds = Hazard::ALL.into_iter().filter(could_lie);
        let kinds = list(kinds.map(|hazard| format!("{hazard}s")));
        let all = if own == 2 { "both".into() } else { format!("all {}", spelt(own)) };
        format!("{kinds} cannot cover {all} of the other squares round {number}")
    } else {
        format!("the shapes cannot give {number} more than {} elsewhere", spelt(elsewhere))
    }
}

/// What every case that is left does to the squares.
fn effect(reason: &ShapeReason, naming: &mut Naming) -> String {
    let subjects = reason.argument.subjects();
    let is_beside_subject =
        |at: &Position| subjects.iter().any(|number| number.at.neighbours().contains(at));
    let touches_all = |case: &Case| {
        reason.squares.iter().all(|&at| case.bodies.iter().any(|body| body.touches(at)))
    };
    let mut cases_left = reason.cases.iter().filter(|case| case.objection.is_none());

    let squares = naming.squares(reason.squares.iter().copied());
    if reason.fact == Fact::Hazard {
        format!("covers {squares}")
    } else if reason.squares.iter().all(is_beside_subject) {
        format!("leaves {squares} empty")
    } else if cases_left.all(touches_all) {
        format!("touches {squares}")
    } else {
        format!("leaves no room on {squares}")
    }
}

/// `so P is safe`.
fn so(reason: &ShapeReason, naming: &mut Naming) -> String {
    let squares = naming.squares(reason.squares.iter().copied());
    match (reason.fact, reason.squares.len()) {
        (Fact::Safe, 1) => format!("so {squares} is safe"),
        (Fact::Safe, _) => format!("so {squares} are safe"),
        (Fact::Hazard, 1) => format!("so {squares} is a hazard"),
        (Fact::Hazard, _) => format!("so {squares} are hazards"),
    }
}

/// Names the numbers that rule out what is not among the cases, if there are any.
fn without_spoiling(reason: &ShapeReason, naming: &mut Naming) -> String {
    if reason.other_numbers.is_empty() {
        return String::new();
    }
    format!(" without spoiling {}", naming.any_number(reason.other_numbers.iter().copied()))
}

fn would((at, objection): (Position, Objection), naming: &mut Naming) -> String {
    let number = naming.number(at);
    match objection {
        Objection::TooMany => format!("would give {number} too many"),
        Objection::TooFew => format!("would leave {number} too few hazards (bodies cannot touch)"),
        Objection::NoWay => format!("would leave no way to make {number}"),
    }
}

fn nth(number: usize) -> String {
    match number {
        1 => "first".into(),
        2 => "second".into(),
        3 => "third".into(),
        4 => "fourth".into(),
        _ => ordinal(number as u64),
    }
}

/// `an elephant and two lions`.
pub fn bodies(bodies: &[Body]) -> String {
    let mut kinds = Vec::new();
    for hazard in Hazard::ALL {
        match bodies.iter().filter(|body| body.hazard() == hazard).count() {
            0 => {}
            1 => kinds.push(one(hazard)),
            several => kinds.push(format!("{} {hazard}s", spelt(several))),
        }
    }
    list(kinds)
}
