//! The text of a step of reasoning that uses numbers alone.

use super::naming::Naming;
use crate::english::{capitalised, count, joined, plural};
use crate::jungle::{Clue, Consequence, Fact, NumberReason, Position};

pub(super) fn reason(reason: &NumberReason, naming: &mut Naming) -> String {
    let because = match &reason.clues[..] {
        [] => return String::new(),
        [only] => one_number(*only, reason, naming),
        [first, others @ ..] => several_numbers(*first, others, reason, naming),
    };
    format!("{}, so {}.", capitalised(&because), conclusion(reason, naming))
}

fn conclusion(reason: &NumberReason, naming: &mut Naming) -> String {
    if reason.fact == Fact::Safe {
        format!("{} is safe", naming.square(reason.square))
    } else if reason.twins.is_empty() {
        format!("{} holds a hazard", naming.square(reason.square))
    } else {
        format!("{} hold hazards", naming.squares(reason.squares()))
    }
}

/// A clause such as `the 3 at P still needs 2`.
fn needs(clue: Clue, naming: &mut Naming) -> String {
    let verb = if clue.lacks < clue.number { "still needs" } else { "needs" };
    format!("{} {verb} {}", naming.number(clue.at), clue.lacks)
}

fn one_number(clue: Clue, reason: &NumberReason, naming: &mut Naming) -> String {
    if reason.fact == Fact::Hazard {
        let squares = count(clue.lacks.into(), "square");
        return format!("{} and has just {squares} left", needs(clue, naming));
    }
    let number = naming.number(clue.at);
    if clue.number == 0 {
        return format!("{number} has no hazard beside it");
    }
    let hazards = plural(clue.number.into(), "hazard");
    format!("{number} has its {hazards} at {}", naming.squares(reason.known.iter().copied()))
}

fn several_numbers(
    first: Clue,
    others: &[Clue],
    reason: &NumberReason,
    naming: &mut Naming,
) -> String {
    match (reason.fact, others) {
        (Fact::Safe, _) if first.is_filled_by(others) => filled(first, others, naming),
        (Fact::Hazard, &[other]) => limited(first, other, naming),
        _ => refuted(reason, naming),
    }
}

/// Explains that the hazards which `first` still needs must all lie on squares that it shares with
/// `others`.
fn filled(first: Clue, others: &[Clue], naming: &mut Naming) -> String {
    let needs = needs(first, naming);
    let numbers = numbers(others, naming);
    let force = if others.len() == 1 { "forces" } else { "force" };
    let them = if first.lacks == 1 { "it" } else { "them" };
    let squares = joined(shared(first, others).map(|at| naming.square(at)), "or");
    format!("{needs}, and {numbers} {force} {them} into {squares}")
}

/// Explains that `other` limits how many hazards `first` can have on their shared squares.
fn limited(first: Clue, other: Clue, naming: &mut Naming) -> String {
    let needs = needs(first, naming);
    let number = naming.number(other.at);
    let squares = naming.squares(shared(first, &[other]));
    format!("{needs}, but {number} allows only {} among {squares}", other.lacks)
}

/// Explains by contradiction: assuming the opposite of the conclusion would give some number the
/// wrong count of hazards.
fn refuted(reason: &NumberReason, naming: &mut Naming) -> String {
    let Some(steps) = reason.refutation() else {
        let numbers = numbers(&reason.clues, naming);
        return format!("{numbers} cannot all be right with {}", opposite(reason, naming));
    };
    let supposed = opposite(reason, naming);
    let steps: Vec<_> = steps
        .into_iter()
        .map(|(clue, consequence)| consequence_text(clue, consequence, naming))
        .collect();
    format!("with {supposed}, {}", steps.join(", then "))
}

fn opposite(reason: &NumberReason, naming: &mut Naming) -> String {
    let square = naming.square(reason.square);
    match reason.fact {
        Fact::Safe => format!("a hazard on {square}"),
        Fact::Hazard => format!("no hazard on {square}"),
    }
}

fn consequence_text(clue: Clue, consequence: Consequence, naming: &mut Naming) -> String {
    let outcome = match consequence {
        Consequence::Filled => "be full",
        Consequence::JustEnough => "need all its squares",
        Consequence::TooMany => "have too many",
        Consequence::TooFew => "have too few",
    };
    format!("{} would {outcome}", naming.number(clue.at))
}

fn numbers(clues: &[Clue], naming: &mut Naming) -> String {
    let squares: Vec<_> = clues.iter().map(|clue| clue.at).collect();
    naming.numbers(&squares)
}

/// The undecided neighbours of `first` that are also neighbours of one of `others`.
fn shared(first: Clue, others: &[Clue]) -> impl Iterator<Item = Position> {
    first.open_squares().filter(|&at| others.iter().any(|other| other.touches(at)))
}
