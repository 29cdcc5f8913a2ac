//! The text of an argument about shapes. Each page has at most two sentences.

use super::naming::Naming;
use crate::english::{capitalised, list, one, ordinal, plural, spelt};
use crate::jungle::{
    Argument, Body, Case, Fact, Fault, Ground, Hazard, Objection, Position, ShapeReason, Shared,
    View,
};

/// The map's sign for a square that is a neighbour of both numbers in an argument.
pub const SHARED_SIGN: char = '◆';
/// The map's sign for a square that would be safe if an assumed body were real.
pub const EMPTIED_SIGN: char = '○';

/// The text of the whole argument in one piece. [`case`] gives the text for one case at a time.
pub(super) fn reason(reason: &ShapeReason, naming: &mut Naming) -> String {
    match reason.argument {
        Argument::Fit(at) | Argument::Strike(at) if !reason.squares.contains(&at) => {
            known_hazard(reason, at, naming)
        }
        Argument::Fit(at) | Argument::Strike(at) | Argument::Suppose(at) => {
            no_body(reason, at, naming)
        }
        Argument::Share(first, second) => share(reason, first.at, second.at, naming),
        Argument::Count(_) | Argument::Ways(_) | Argument::WaysOfTwo(..) => ways(reason, naming),
    }
}

/// The opening of an argument with several cases, which says how many cases there are.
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

/// The caption for the drawing of one case, in an argument with several cases.
///
/// If some cases are ruled out, the conclusion comes with the last case. Otherwise it comes with
/// the first case, and the later cases only confirm it.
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
            0 => format!("{opening}, and each {effect}, {}. {drawn}.", conclusion(reason, naming)),
            _ => format!("{drawn}. It also {effect}."),
        };
    }

    let does = match &case.objection {
        Some(objection) => objection_text(objection, naming),
        None => effect(reason, naming),
    };
    if index == 0 {
        format!("{opening}. The first {does}.")
    } else if index + 1 < reason.cases.len() {
        format!("The {nth} {does}.")
    } else {
        format!("The {nth} {does}, {}.", conclusion(reason, naming))
    }
}

/// The type of hazard that belongs on the ground at `at`.
fn hazard_on(at: Position, view: &View) -> Hazard {
    view.ground(at).map_or(Hazard::Lion, Ground::hazard)
}

/// Explains that `at` is safe because no body can lie on it.
fn no_body(reason: &ShapeReason, at: Position, naming: &mut Naming) -> String {
    let objections: Vec<_> = reason.objections().collect();
    if objections.len() > 1 {
        return all_fail(reason, naming);
    }
    let hazard = hazard_on(at, naming.view());
    let square = naming.square(at);
    let proviso = without_spoiling(reason, naming);
    let so = conclusion(reason, naming);
    let Some(only) = objections.first() else {
        let is_crowded = proviso.is_empty() && !reason.known.is_empty();
        let proviso = if is_crowded { " without touching another body" } else { &proviso };
        return format!("No {hazard} fits on {square}{proviso}, {so}.");
    };
    let fails = objection_text(only, naming);
    if hazard == Hazard::Lion {
        format!("A lion on {square} {fails}, {so}.")
    } else {
        format!("Only one {hazard} fits on {square}{proviso}. It {fails}, {so}.")
    }
}

/// Explains why each of several cases is impossible, for when the cases are not drawn.
fn all_fail(reason: &ShapeReason, naming: &mut Naming) -> String {
    let opening = opening(reason, naming);
    if naming.has_letters() {
        let numbers = naming.any_number(reason.objections().flat_map(Objection::numbers));
        return format!("{opening}. Each would spoil {numbers}, {}.", conclusion(reason, naming));
    }
    let mut faults =
        Vec::from_iter(reason.objections().map(|objection| objection_text(objection, naming)));
    faults.dedup();
    if let [fault] = &faults[..] {
        return format!("{opening}. Each {fault}, {}.", conclusion(reason, naming));
    }
    let cases = (0..reason.cases.len()).map(|index| case(reason, index, naming));
    Vec::from_iter(cases).join(" ")
}

/// Explains a conclusion that holds wherever the rest of the known hazard on `at` lies.
fn known_hazard(reason: &ShapeReason, at: Position, naming: &mut Naming) -> String {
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
    format!("{lead} {}, {}.", effect(reason, naming), conclusion(reason, naming))
}

/// Explains a conclusion that holds for every arrangement of bodies that satisfies one number, or a
/// pair of numbers.
fn ways(reason: &ShapeReason, naming: &mut Naming) -> String {
    let lead = if let [only] = &reason.cases[..] {
        let numbers = subjects(reason, naming);
        let proviso = without_spoiling(reason, naming);
        format!("There is just one way to fill {numbers}{proviso}: {}. That", bodies(&only.bodies))
    } else {
        format!("{}. Each", opening(reason, naming))
    };
    format!("{lead} {}, {}.", effect(reason, naming), conclusion(reason, naming))
}

/// Names the numbers that the argument is about.
fn subjects(reason: &ShapeReason, naming: &mut Naming) -> String {
    let squares: Vec<_> = reason.argument.subjects().iter().map(|number| number.at).collect();
    naming.numbers(&squares)
}

/// Explains a `Share` argument, about two numbers with neighbours in common. A bound on how many
/// hazards `first` has on those squares decides the other neighbours of `second`.
fn share(reason: &ShapeReason, first: Position, second: Position, naming: &mut Naming) -> String {
    let Some(shared) = &reason.shared else { return String::new() };
    let first = naming.number(first);
    let second = naming.number(second);
    let squares = naming.signed(SHARED_SIGN, &shared.squares);
    let so = conclusion(reason, naming);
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

/// Explains why `number` can have only so many hazards on the neighbours that it does not share
/// with the argument's other number.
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

/// A phrase such as `covers P` or `leaves P empty`. It says what all the cases that are still
/// possible have in common.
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

/// The concluding clause, such as `so P is safe`.
fn conclusion(reason: &ShapeReason, naming: &mut Naming) -> String {
    let squares = naming.squares(reason.squares.iter().copied());
    match (reason.fact, reason.squares.len()) {
        (Fact::Safe, 1) => format!("so {squares} is safe"),
        (Fact::Safe, _) => format!("so {squares} are safe"),
        (Fact::Hazard, 1) => format!("so {squares} is a hazard"),
        (Fact::Hazard, _) => format!("so {squares} are hazards"),
    }
}

/// A clause such as ` without spoiling the 1 at P`, which names the reason's `other_numbers`. Empty
/// if there are none.
fn without_spoiling(reason: &ShapeReason, naming: &mut Naming) -> String {
    if reason.other_numbers.is_empty() {
        return String::new();
    }
    format!(" without spoiling {}", naming.any_number(reason.other_numbers.iter().copied()))
}

/// Says why an assumed body is impossible, as in `would fill the 1 at P, make the ○ squares safe
/// and leave the 2 at Q too few squares`.
fn objection_text(objection: &Objection, naming: &mut Naming) -> String {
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

/// Counts the bodies by type, as in `an elephant and two lions`.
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
