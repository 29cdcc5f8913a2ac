//! Telling hints and deaths.

use super::naming::Naming;
use super::{tracker, wilds};
use crate::english::spelt;
use crate::jungle::{Hint, Inquest, Reason, Verdict};

pub const NO_HINT: &str = "No hint can prove a new square safe. From here you may have to guess.";

/// The first stage of a hint.
pub fn where_to_look(hint: &Hint, naming: &mut Naming) -> String {
    /// More letters than this on the map are no help, so it points to the hardest step alone.
    const MAX_LETTERED: usize = 3;
    let crux = hint.reasons.iter().map(Reason::numbers).max_by_key(Vec::len);
    let numbers = crux
        .filter(|_| naming.has_letters() && hint.numbers().len() > MAX_LETTERED)
        .unwrap_or_else(|| hint.numbers());
    let beside = naming.view().evidence().way_in(hint.square);
    match (&numbers[..], beside) {
        ([], Some(beside)) if !hint.reasons.is_empty() => {
            format!("Look at which shapes fit near {}.", naming.number(beside))
        }
        ([], _) => "Look at the boat.".into(),
        (numbers, _) => format!("Look at {}.", naming.numbers(numbers)),
    }
}

/// The second stage of a hint.
pub fn why(hint: &Hint, naming: &mut Naming) -> String {
    match &hint.reasons[..] {
        [] => format!("The boat's square, {}, is always safe.", naming.square(hint.square)),
        reasons => reasons.iter().map(|told| reason(told, naming)).collect::<Vec<_>>().join(" "),
    }
}

pub(super) fn reason(reason: &Reason, naming: &mut Naming) -> String {
    match reason {
        Reason::Numbers(reason) => tracker::reason(reason, naming),
        Reason::Shapes(reason) => wilds::reason(reason, naming),
    }
}

pub(super) fn verdict(inquest: &Inquest, naming: &mut Naming) -> String {
    match &inquest.verdict {
        Verdict::Proved(reasons) => {
            match &reasons.last().map(Reason::numbers).unwrap_or_default()[..] {
                [] => "The shapes had proved it dangerous.".into(),
                numbers => {
                    format!("The numbers had proved it dangerous: see {}.", naming.numbers(numbers))
                }
            }
        }
        Verdict::Unsettled if naming.has_letters() => {
            "It was a gamble: nothing had proved that square safe.".into()
        }
        Verdict::Unsettled => format!(
            "It was a gamble: no {} numbers settled that square.",
            spelt(naming.view().kind().numbers_at_once())
        ),
        Verdict::Ocean => "The ocean is never safe.".into(),
    }
}

pub fn inquest(inquest: &Inquest, naming: &mut Naming) -> String {
    let verdict = verdict(inquest, naming);
    match &inquest.safe_step {
        Some(hint) => format!("{verdict} {} was a safe step.", naming.square(hint.square)),
        None => format!("{verdict} No step was proved safe."),
    }
}
