//! Telling a step of reasoning that uses numbers alone.

use super::naming::Naming;
use crate::english::{capitalised, count, joined, list, plural};
use crate::jungle::{Clue, Consequence, Fact, NumberReason};

pub(super) fn reason(reason: &NumberReason, naming: &mut Naming) -> String {
    let because = match &reason.clues[..] {
        [] => return String::new(),
        [only] => one_number(*only, reason, naming),
        [first, others @ ..] => several_numbers(*first, others, reason, naming),
    };
    let verdict = match (reason.fact, reason.twins.is_empty()) {
        (Fact::Safe, _) => format!("{} is safe", naming.square(reason.square)),
        (Fact::Hazard, true) => format!("{} holds a hazard", naming.square(reason.square)),
        (Fact::Hazard, false) => format!("{} hold hazards", naming.squares(reason.squares())),
    };
    format!("{}, so {verdict}.", capitalised(&because))
}

fn needs(clue: Clue, naming: &mut Naming) -> String {
    format!(
        "{} {} {}",
        naming.number(clue.at),
        if clue.lacks < clue.number { "still needs" } else { "needs" },
        clue.lacks
    )
}

fn one_number(clue: Clue, reason: &NumberReason, naming: &mut Naming) -> String {
    match (reason.fact, clue.number) {
        (Fact::Safe, 0) => format!("{} has no hazard beside it", naming.number(clue.at)),
        (Fact::Safe, number) => {
            let hazards = plural(number.into(), "hazard");
            format!(
                "{} has its {hazards} at {}",
                naming.number(clue.at),
                naming.squares(reason.known.iter().copied())
            )
        }
        (Fact::Hazard, _) => {
            format!(
                "{} and has just {} left",
                needs(clue, naming),
                count(clue.lacks.into(), "square")
            )
        }
    }
}

fn several_numbers(
    first: Clue,
    others: &[Clue],
    reason: &NumberReason,
    naming: &mut Naming,
) -> String {
    let shared = |link, naming: &mut Naming| {
        let squares =
            first.open_squares().filter(|&at| others.iter().any(|other| other.touches(at)));
        joined(squares.map(|at| naming.square(at)), link)
    };
    let supposed = |naming: &mut Naming| {
        format!(
            "{} hazard on {}",
            if reason.fact == Fact::Safe { "a" } else { "no" },
            naming.square(reason.square)
        )
    };
    let all =
        |clues: &[Clue], naming: &mut Naming| list(clues.iter().map(|clue| naming.number(clue.at)));
    match (others, reason.fact, reason.refutation()) {
        (_, Fact::Safe, _) if first.is_filled_by(others) => {
            let force = if others.len() == 1 { "forces" } else { "force" };
            let them = if first.lacks == 1 { "it" } else { "them" };
            format!(
                "{}, and {} {force} {them} into {}",
                needs(first, naming),
                all(others, naming),
                shared("or", naming)
            )
        }
        ([other], Fact::Hazard, _) => {
            format!(
                "{}, but {} allows only {} among {}",
                needs(first, naming),
                all(others, naming),
                other.lacks,
                shared("and", naming)
            )
        }
        (.., Some(steps)) => {
            let supposed = supposed(naming);
            let steps: Vec<_> = steps
                .into_iter()
                .map(|(clue, consequence)| would(clue, consequence, naming))
                .collect();
            format!("with {supposed}, {}", steps.join(", then "))
        }
        (.., None) => {
            format!("{} cannot all be right with {}", all(&reason.clues, naming), supposed(naming))
        }
    }
}

fn would(clue: Clue, consequence: Consequence, naming: &mut Naming) -> String {
    let outcome = match consequence {
        Consequence::Filled => "be full",
        Consequence::JustEnough => "need all its squares",
        Consequence::TooMany => "have too many",
        Consequence::TooFew => "have too few",
    };
    format!("{} would {outcome}", naming.number(clue.at))
}
