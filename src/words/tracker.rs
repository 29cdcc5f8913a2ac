//! Telling Tracker's proofs.

use super::{capitalised, count, joined, list};
use crate::jungle::tracker::{Clue, Consequence, Fact, Hint, Inquest, Reason, Verdict};

pub const NO_HINT: &str = "No three numbers prove any new square safe. From here it is a gamble.";

fn name(clue: &Clue) -> String {
    format!("the {} at {}", clue.number, clue.at)
}

/// The first stage of a hint.
pub fn where_to_look(hint: &Hint) -> String {
    match &hint.clues()[..] {
        [] => "Look at the boat.".into(),
        clues => format!("Look at {}.", list(clues.iter().map(name))),
    }
}

/// The second stage of a hint.
pub fn why(hint: &Hint) -> String {
    match &hint.reasons[..] {
        [] => format!("The boat's square, {}, is always safe.", hint.square),
        told => reasons(told),
    }
}

pub fn reasons(reasons: &[Reason]) -> String {
    reasons.iter().map(reason).collect::<Vec<_>>().join(" ")
}

fn reason(reason: &Reason) -> String {
    let because = match &reason.clues[..] {
        [] => return String::new(),
        [only] => one_number(*only, reason),
        [first, others @ ..] => several_numbers(*first, others, reason),
    };
    let verdict = match (reason.fact, reason.twins.is_empty()) {
        (Fact::Safe, _) => format!("{} is safe", reason.square),
        (Fact::Hazard, true) => format!("{} holds a hazard", reason.square),
        (Fact::Hazard, false) => format!("{} hold hazards", list(reason.squares())),
    };
    format!("{}, so {verdict}.", capitalised(&because))
}

fn needs(clue: Clue) -> String {
    format!("{} {} {}", name(&clue), if clue.lacks < clue.number { "still needs" } else { "needs" }, clue.lacks)
}

fn one_number(clue: Clue, reason: &Reason) -> String {
    match (reason.fact, clue.number) {
        (Fact::Safe, 0) => format!("{} has no hazard beside it", name(&clue)),
        (Fact::Safe, 1) => format!("{} has its hazard at {}", name(&clue), list(&reason.known)),
        (Fact::Safe, _) => format!("{} has its hazards at {}", name(&clue), list(&reason.known)),
        (Fact::Hazard, _) => format!("{} and has just {} left", needs(clue), count(clue.lacks.into(), "square")),
    }
}

fn several_numbers(first: Clue, others: &[Clue], reason: &Reason) -> String {
    let shared = |link| joined(first.open_squares().filter(|&at| others.iter().any(|other| other.touches(at))), link);
    let supposed = format!("{} hazard on {}", if reason.fact == Fact::Safe { "a" } else { "no" }, reason.square);
    match (others, reason.fact, reason.refutation()) {
        (_, Fact::Safe, _) if first.is_filled_by(others) => {
            let force = if others.len() == 1 { "forces" } else { "force" };
            let them = if first.lacks == 1 { "it" } else { "them" };
            format!("{}, and {} {force} {them} into {}", needs(first), list(others.iter().map(name)), shared("or"))
        }
        ([other], Fact::Hazard, _) => {
            format!("{}, but {} allows only {} among {}", needs(first), name(other), other.lacks, shared("and"))
        }
        (.., Some(steps)) => {
            format!("with {supposed}, {}", steps.iter().map(would).collect::<Vec<_>>().join(", then "))
        }
        (.., None) => format!("{} cannot all be right with {supposed}", list(reason.clues.iter().map(name))),
    }
}

fn would((clue, consequence): &(Clue, Consequence)) -> String {
    let outcome = match consequence {
        Consequence::Filled => "be full",
        Consequence::JustEnough => "need all its squares",
        Consequence::TooMany => "have too many",
        Consequence::TooFew => "have too few",
    };
    format!("{} would {outcome}", name(clue))
}

pub fn inquest(inquest: &Inquest) -> String {
    let verdict = match &inquest.verdict {
        Verdict::Proved(clues) => format!("The numbers had proved it dangerous: see {}.", list(clues.iter().map(name))),
        Verdict::Gamble => "It was a gamble: no three numbers settled that square.".into(),
        Verdict::Ocean => "The ocean is never safe.".into(),
    };
    match inquest.safe_step {
        Some(square) => format!("{verdict} {square} was a safe step."),
        None => format!("{verdict} No step was proved safe."),
    }
}
