//! Telling an argument about shapes, in at most two sentences a page.

use super::naming::Naming;
use crate::english::{capitalised, list, one, ordinal, plural, spelt};
use crate::jungle::{
    Argument, Body, Case, Fact, Ground, Hazard, Objection, Position, ShapeReason, Shared,
};

/// Stands on the squares that two numbers share.
pub const SHARED_SIGN: char = '◆';

pub(super) fn reason(reason: &ShapeReason, naming: &mut Naming) -> String {
    let ground = |at| naming.view().ground(at).map_or(Hazard::Lion, Ground::hazard);
    match reason.argument {
        Argument::Fit(at) | Argument::Strike(at) if !reason.squares.contains(&at) => {
            round_hazard(reason, ground(at), at, naming)
        }
        Argument::Fit(at) | Argument::Strike(at) | Argument::Suppose(at) => {
            no_body(reason, ground(at), at, naming)
        }
        Argument::Share(first, second) => share(reason, first.at, second.at, naming),
        Argument::Count(_) | Argument::Ways(_) | Argument::WaysOfTwo(..) => ways(reason, naming),
    }
}

/// What is said beside the drawing of one case.
pub(super) fn case(reason: &ShapeReason, index: usize, naming: &mut Naming) -> String {
    let Case { bodies: lying, objection } = &reason.cases[index];
    match (objection, &lying[..]) {
        (Some(objection), [body]) => {
            format!("This {} {}.", body.hazard(), would(*objection, naming))
        }
        _ if reason.argument.subjects().is_empty() => {
            format!("The {} can lie like this. It {}.", lying[0].hazard(), effect(reason, naming))
        }
        _ => format!(
            "The {} way is {}. That {}.",
            nth(index + 1),
            bodies(lying),
            effect(reason, naming)
        ),
    }
}

fn no_body(reason: &ShapeReason, hazard: Hazard, at: Position, naming: &mut Naming) -> String {
    let (square, others) = (naming.square(at), without_spoiling(reason, naming));
    let apart = if reason.known.is_empty() { "" } else { " without touching another body" };
    let objections: Vec<_> = reason.cases.iter().filter_map(|case| case.objection).collect();
    let fails = match &objections[..] {
        [] => {
            return format!(
                "No {hazard} fits on {square}{}, so {square} is safe.",
                if others.is_empty() { apart } else { &others }
            );
        }
        [first, rest @ ..] if rest.iter().all(|other| other == first) => would(*first, naming),
        _ => format!("would spoil {}", naming.any_number(objections.iter().map(|&(at, _)| at))),
    };
    match objections.len() {
        1 if hazard == Hazard::Lion => {
            format!("A lion on {square} {fails}{others}, so {square} is safe.")
        }
        1 => {
            format!("Only one {hazard} fits on {square}{others}. It {fails}, so {square} is safe.")
        }
        places => format!(
            "{} can lie on {square} in {} ways{others}. Each {fails}, so {square} is safe.",
            capitalised(&one(hazard)),
            spelt(places)
        ),
    }
}

fn round_hazard(reason: &ShapeReason, hazard: Hazard, at: Position, naming: &mut Naming) -> String {
    let (square, struck) =
        (naming.square(at), reason.cases.iter().filter_map(|case| Some(case.objection?.0)));
    let (left, all) = (reason.cases.len() - struck.clone().count(), reason.cases.len());
    let lead = match (all, left) {
        (1, _) if hazard == Hazard::Lion => format!("{square} is a lion. It"),
        (1, _) => format!("The {hazard} on {square} can lie in only one way. It"),
        _ if left == all => {
            format!("The {hazard} on {square} can lie in {} ways. Each", spelt(all))
        }
        _ => format!(
            "The {hazard} on {square} can lie in {} ways, but {} would spoil {}. {}",
            spelt(all),
            spelt(all - left),
            naming.any_number(struck),
            if left == 1 { "The other" } else { "Each of the others" }
        ),
    };
    format!("{lead} {}, {}.", effect(reason, naming), so(reason, naming))
}

fn ways(reason: &ShapeReason, naming: &mut Naming) -> String {
    let subjects: Vec<_> = reason.argument.subjects().iter().map(|number| number.at).collect();
    let (numbers, others) = (naming.numbers(&subjects), without_spoiling(reason, naming));
    let lead = match &reason.cases[..] {
        [only] => format!(
            "There is just one way to make {numbers}{others}: {}. That",
            bodies(&only.bodies)
        ),
        several => {
            format!("There are just {} ways to make {numbers}{others}. Each", spelt(several.len()))
        }
    };
    format!("{lead} {}, {}.", effect(reason, naming), so(reason, naming))
}

fn share(reason: &ShapeReason, first: Position, second: Position, naming: &mut Naming) -> String {
    let Some(Shared { squares, taken, lacks, own }) = &reason.shared else { return String::new() };
    let (first, second) = (naming.number(first), naming.number(second));
    let shared = match naming.has_letters() {
        true => format!("the {SHARED_SIGN} {}", plural(squares.len() as u64, "square")),
        false => naming.squares(squares.iter().copied()),
    };
    if reason.fact == Fact::Hazard {
        let most = spelt(*taken.end());
        let cause = if taken.end() < lacks { "The shapes let" } else { "The count lets" };
        return format!(
            "{cause} {first} have at most {most} on {shared}. Then {second} needs all its other squares, {}.",
            so(reason, naming)
        );
    }
    let (elsewhere, least) = (lacks - taken.start(), spelt(*taken.start()));
    let cause = match elsewhere {
        _ if own.is_empty() => format!("{first} has no other squares left"),
        _ if elsewhere == own.len() => {
            format!(
                "{first} has only {} {} elsewhere",
                spelt(elsewhere),
                plural(elsewhere as u64, "square")
            )
        }
        0 => format!("no body can give {first} a hazard anywhere else"),
        _ if elsewhere + 1 == own.len() => {
            let kinds = Hazard::ALL.into_iter().filter(|&hazard| {
                own.iter().any(|&at| naming.view().ground(at) == Some(Ground::of(hazard)))
            });
            let all =
                if own.len() == 2 { "both".into() } else { format!("all {}", spelt(own.len())) };
            format!(
                "{} cannot cover {all} of the other squares round {first}",
                list(kinds.map(|hazard| plural(2, hazard.name())))
            )
        }
        _ => format!("the shapes cannot give {first} more than {} elsewhere", spelt(elsewhere)),
    };
    format!(
        "{}, so it has at least {least} on {shared}. That fills {second}, {}.",
        capitalised(&cause),
        so(reason, naming)
    )
}

/// What every case that is left does to the squares.
fn effect(reason: &ShapeReason, naming: &mut Naming) -> String {
    let touches_all = |case: &Case| {
        reason.squares.iter().all(|&at| case.bodies.iter().any(|body| body.touches(at)))
    };
    let squares = naming.squares(reason.squares.iter().copied());
    let is_beside = |at: &Position| {
        reason.argument.subjects().iter().any(|number| number.at.neighbours().contains(at))
    };
    match reason.fact {
        Fact::Hazard => format!("covers {squares}"),
        Fact::Safe if reason.squares.iter().all(is_beside) => format!("leaves {squares} empty"),
        Fact::Safe
            if reason.cases.iter().filter(|case| case.objection.is_none()).all(touches_all) =>
        {
            format!("touches {squares}")
        }
        Fact::Safe => format!("leaves no room on {squares}"),
    }
}

fn so(reason: &ShapeReason, naming: &mut Naming) -> String {
    let squares = naming.squares(reason.squares.iter().copied());
    match (reason.fact, reason.squares.len()) {
        (Fact::Safe, 1) => format!("so {squares} is safe"),
        (Fact::Safe, _) => format!("so {squares} are safe"),
        (Fact::Hazard, 1) => format!("so {squares} is a hazard"),
        (Fact::Hazard, _) => format!("so {squares} are hazards"),
    }
}

fn without_spoiling(reason: &ShapeReason, naming: &mut Naming) -> String {
    match reason.other_numbers[..] {
        [] => String::new(),
        _ => {
            format!(" without spoiling {}", naming.any_number(reason.other_numbers.iter().copied()))
        }
    }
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
    ["first", "second", "third", "fourth"]
        .get(number - 1)
        .map_or_else(|| ordinal(number as u64), |&word| word.into())
}

/// `an elephant and two lions`.
pub fn bodies(bodies: &[Body]) -> String {
    list(Hazard::ALL.into_iter().filter_map(|hazard| {
        match bodies.iter().filter(|body| body.hazard() == hazard).count() {
            0 => None,
            1 => Some(one(hazard)),
            several => {
                Some(format!("{} {}", spelt(several), plural(several as u64, hazard.name())))
            }
        }
    }))
}
