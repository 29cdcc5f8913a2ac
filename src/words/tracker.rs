//! Telling a step of reasoning that uses numbers alone.

use super::proof::Names;
use crate::english::{capitalised, count, joined, list};
use crate::jungle::Fact;
use crate::jungle::tracker::{Clue, Consequence, Reason};

pub(super) fn reason(reason: &Reason, names: &mut Names) -> String {
    let because = match &reason.clues[..] {
        [] => return String::new(),
        [only] => one_number(*only, reason, names),
        [first, others @ ..] => several_numbers(*first, others, reason, names),
    };
    let verdict = match (reason.fact, reason.twins.is_empty()) {
        (Fact::Safe, _) => format!("{} is safe", names.square(reason.square)),
        (Fact::Hazard, true) => format!("{} holds a hazard", names.square(reason.square)),
        (Fact::Hazard, false) => format!("{} hold hazards", names.squares(reason.squares())),
    };
    format!("{}, so {verdict}.", capitalised(&because))
}

fn needs(clue: Clue, names: &mut Names) -> String {
    format!(
        "{} {} {}",
        names.number(clue.at),
        if clue.lacks < clue.number { "still needs" } else { "needs" },
        clue.lacks
    )
}

fn one_number(clue: Clue, reason: &Reason, names: &mut Names) -> String {
    match (reason.fact, clue.number) {
        (Fact::Safe, 0) => format!("{} has no hazard beside it", names.number(clue.at)),
        (Fact::Safe, number) => {
            let hazards = if number == 1 { "hazard" } else { "hazards" };
            format!("{} has its {hazards} at {}", names.number(clue.at), names.squares(reason.known.iter().copied()))
        }
        (Fact::Hazard, _) => format!("{} and has just {} left", needs(clue, names), count(clue.lacks.into(), "square")),
    }
}

fn several_numbers(first: Clue, others: &[Clue], reason: &Reason, names: &mut Names) -> String {
    let shared = |link, names: &mut Names| {
        let squares = first.open_squares().filter(|&at| others.iter().any(|other| other.touches(at)));
        joined(squares.map(|at| names.square(at)), link)
    };
    let supposed = |names: &mut Names| {
        format!("{} hazard on {}", if reason.fact == Fact::Safe { "a" } else { "no" }, names.square(reason.square))
    };
    let all = |clues: &[Clue], names: &mut Names| list(clues.iter().map(|clue| names.number(clue.at)));
    match (others, reason.fact, reason.refutation()) {
        (_, Fact::Safe, _) if first.is_filled_by(others) => {
            let force = if others.len() == 1 { "forces" } else { "force" };
            let them = if first.lacks == 1 { "it" } else { "them" };
            format!("{}, and {} {force} {them} into {}", needs(first, names), all(others, names), shared("or", names))
        }
        ([other], Fact::Hazard, _) => {
            format!(
                "{}, but {} allows only {} among {}",
                needs(first, names),
                all(others, names),
                other.lacks,
                shared("and", names)
            )
        }
        (.., Some(steps)) => {
            let supposed = supposed(names);
            let steps: Vec<_> = steps.into_iter().map(|(clue, consequence)| would(clue, consequence, names)).collect();
            format!("with {supposed}, {}", steps.join(", then "))
        }
        (.., None) => format!("{} cannot all be right with {}", all(&reason.clues, names), supposed(names)),
    }
}

fn would(clue: Clue, consequence: Consequence, names: &mut Names) -> String {
    let outcome = match consequence {
        Consequence::Filled => "be full",
        Consequence::JustEnough => "need all its squares",
        Consequence::TooMany => "have too many",
        Consequence::TooFew => "have too few",
    };
    format!("{} would {outcome}", names.number(clue.at))
}
