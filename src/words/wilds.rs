//! Telling an argument about shapes, in at most two sentences a page.

use super::naming::Naming;
use crate::english::{capitalised, list, one, ordinal, plural, spelt};
use crate::jungle::{
    Argument, Body, Case, Fact, Fault, Ground, Hazard, Objection, Position, ShapeReason, Shared,
    View,
};

/// Stands on the squares that two numbers share.
pub const SHARED_SIGN: char = '◆';
/// Stands on the squares that would be safe if a supposed body were real.
pub const EMPTIED_SIGN: char = '○';

/// The whole argument at once.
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

/// What the cases of an argument are, where it has several.
fn opening(reason: &ShapeReason, naming: &mut Naming) -> String {
    let ways = spelt(reason.cases.len());
    let (Argument::Fit(at) | Argument::Strike(at) | Argument::Suppose(at)) = reason.argument else {
        let numbers = subjects(reason, naming);
        let proviso = without_spoiling(reason, naming);
        return format!("There are just {ways} ways to fill {numbers}{proviso}");
    };
    let hazard = hazard_on(at, naming.view());
    let square = naming.square(at);
    if reason.squares.contains(&at) {
        let proviso = without_spoiling(reason, naming);
        format!("{} can lie on {square} in {ways} ways{proviso}", capitalised(&one(hazard)))
    } else {
        format!("The {hazard} on {square} can lie in {ways} ways")
    }
}

/// What is said beside the drawing of one of several cases. Cases that are ruled out lead up to the
/// conclusion. If none is, the conclusion comes first, and the cases only bear it out.
pub(super) fn case(reason: &ShapeReason, index: usize, naming: &mut Naming) -> String {
    let opening = if index == 0 { opening(reason, naming) } else { String::new() };
    let case = &reason.cases[index];
    let nth = nth(index + 1);
    if reason.objections().next().is_none() {
        let effect = effect(reason, naming);
        let drawn = if reason.argument.subjects().is_empty() {
            format!("This is the {nth} way")
        } else {
            format!("The {nth} way is drawn here, with {}", bodies(&case.bodies))
        };
        return match index {
            0 => format!("{opening}, and each {effect}, {}. {drawn}.", so(reason, naming)),
            _ => format!("{drawn}. It also {effect}."),
        };
    }

    let does = match &case.objection {
        Some(objection) => would(objection, naming),
        None => effect(reason, naming),
    };
    if index == 0 {
        format!("{opening}. The first {does}.")
    } else if index + 1 < reason.cases.len() {
        format!("The {nth} {does}.")
    } else {
        format!("The {nth} {does}, {}.", so(reason, naming))
    }
}

/// The hazard that the ground on `at` holds.
fn hazard_on(at: Position, view: &View) -> Hazard {
    view.ground(at).map_or(Hazard::Lion, Ground::hazard)
}

/// No body can lie on `at`.
fn no_body(reason: &ShapeReason, at: Position, naming: &mut Naming) -> String {
    let objections: Vec<_> = reason.objections().collect();
    if objections.len() > 1 {
        return all_fail(reason, naming);
    }
    let hazard = hazard_on(at, naming.view());
    let square = naming.square(at);
    let proviso = without_spoiling(reason, naming);
    let so = so(reason, naming);
    let Some(only) = objections.first() else {
        let is_crowded = proviso.is_empty() && !reason.known.is_empty();
        let proviso = if is_crowded { " without touching another body" } else { &proviso };
        return format!("No {hazard} fits on {square}{proviso}, {so}.");
    };
    let fails = would(only, naming);
    if hazard == Hazard::Lion {
        format!("A lion on {square} {fails}, {so}.")
    } else {
        format!("Only one {hazard} fits on {square}{proviso}. It {fails}, {so}.")
    }
}

/// What is wrong with several cases, none of which is drawn.
fn all_fail(reason: &ShapeReason, naming: &mut Naming) -> String {
    let opening = opening(reason, naming);
    if naming.has_letters() {
        let numbers = naming.any_number(reason.objections().flat_map(Objection::numbers));
        return format!("{opening}. Each would spoil {numbers}, {}.", so(reason, naming));
    }
    let mut faults = Vec::from_iter(reason.objections().map(|objection| would(objection, naming)));
    faults.dedup();
    if let [fault] = &faults[..] {
        return format!("{opening}. Each {fault}, {}.", so(reason, naming));
    }
    let cases = (0..reason.cases.len()).map(|index| case(reason, index, naming));
    Vec::from_iter(cases).join(" ")
}

/// All the places that are left for the known hazard on `at` agree.
fn round_hazard(reason: &ShapeReason, at: Position, naming: &mut Naming) -> String {
    let hazard = hazard_on(at, naming.view());
    let square = naming.square(at);
    let places = reason.cases.len();
    let objectors: Vec<_> = reason.objections().map(|objection| objection.number).collect();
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
    let lead = if let [only] = &reason.cases[..] {
        let numbers = subjects(reason, naming);
        let proviso = without_spoiling(reason, naming);
        format!("There is just one way to fill {numbers}{proviso}: {}. That", bodies(&only.bodies))
    } else {
        format!("{}. Each", opening(reason, naming))
    };
    format!("{lead} {}, {}.", effect(reason, naming), so(reason, naming))
}

/// The numbers that an argument is about.
fn subjects(reason: &ShapeReason, naming: &mut Naming) -> String {
    let squares: Vec<_> = reason.argument.subjects().iter().map(|number| number.at).collect();
    naming.numbers(&squares)
}

/// What `first` takes from the squares that it shares with `second` settles the others of `second`.
fn share(reason: &ShapeReason, first: Position, second: Position, naming: &mut Naming) -> String {
    let Some(shared) = &reason.shared else { return String::new() };
    let first = naming.number(first);
    let second = naming.number(second);
    let squares = naming.signed(SHARED_SIGN, &shared.squares);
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

/// Each step from a supposed body to the number that it makes wrong.
fn would(objection: &Objection, naming: &mut Naming) -> String {
    let mut steps = Vec::new();
    if !objection.filled.is_empty() {
        steps.push(format!("fill {}", naming.numbers(&objection.filled)));
    }
    if !objection.emptied.is_empty() {
        let emptied = naming.signed(EMPTIED_SIGN, &objection.emptied);
        let why = if objection.filled.is_empty() { " beside it" } else { "" };
        steps.push(format!("make {emptied}{why} safe"));
    }
    let number = naming.number(objection.number);
    steps.push(match &objection.fault {
        Fault::TooManyHazards => format!("give {number} too many hazards"),
        Fault::TooFewSquares => format!("leave {number} too few squares"),
        Fault::NoShapes => format!("leave no room for the bodies that {number} needs"),
        Fault::Spoils(others) => {
            let others = naming.any_number(others.iter().copied());
            format!("leave no way to fill {number} without spoiling {others}")
        }
    });
    format!("would {}", list(steps))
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
    if kinds.is_empty() { "no hazards".into() } else { list(kinds) }
}
