//! Telling Tracker's proofs.

use super::{capitalised, count, list};
use crate::jungle::tracker::{Clue, Fact, Hint, Inquest, Reason, Verdict};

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
    let Reason { square, fact, clues, known } = reason;
    let [first, others @ ..] = &clues[..] else { return String::new() };
    let (number, others_named) = (name(first), list(others.iter().map(name)));
    let lacks = format!("{} {}", if first.lacks < first.number { "still needs" } else { "needs" }, first.lacks);
    let because = match (others, fact) {
        ([], Fact::Safe) if first.number == 0 => format!("{number} has no hazard beside it"),
        ([], Fact::Safe) if first.number == 1 => format!("{number} has its hazard at {}", list(known)),
        ([], Fact::Safe) => format!("{number} has its hazards at {}", list(known)),
        ([], Fact::Hazard) => format!("{number} {lacks} and has just {} left", count(first.lacks.into(), "square")),
        (_, Fact::Safe) if first.is_filled_by(others) => {
            let force = if others.len() == 1 { "forces" } else { "force" };
            let them = if first.lacks == 1 { "it" } else { "them" };
            format!("{number} {lacks}, and {others_named} {force} {them} into shared squares")
        }
        ([other], Fact::Hazard) => {
            format!("{number} {lacks}, but {others_named} allows only {} in shared squares", other.lacks)
        }
        (_, Fact::Safe) => format!("{} cannot all be right with a hazard on {square}", list(clues.iter().map(name))),
        (_, Fact::Hazard) => {
            format!("{} cannot all be right without a hazard on {square}", list(clues.iter().map(name)))
        }
    };
    let verdict = if *fact == Fact::Safe { "is safe" } else { "holds a hazard" };
    format!("{}, so {square} {verdict}.", capitalised(&because))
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
