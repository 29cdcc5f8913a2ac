//! The text of hints and inquests.

use super::naming::Naming;
use super::{jungle, tracker, wilds};
use crate::english::{one, spelt};
use crate::jungle::{Gamble, Hint, Inquest, Position, Reason, Verdict, Walk};

pub(super) const LUCKY: &str = "A lucky step: nothing had proved that square safe.";

const BOAT_WAITS: &str = "The boat has not sailed, so a safe square is left.";

/// If a hint uses more numbered squares than this, its first stage names only those from one step
/// of its proof. Too many letters on the map are no help.
const MAX_LETTERED: usize = 3;

/// The message for when no hint can be found.
pub fn no_hint(walk: &Walk) -> String {
    let outlook = if walk.can_be_won() {
        "From here you may have to guess.".into()
    } else {
        jungle::cannot_be_won(walk.view().kind())
    };
    format!("No hint can prove a new square safe. {outlook}")
}

/// The text of a hint's first stage, which only says where to look.
pub fn where_to_look(hint: &Hint, naming: &mut Naming) -> String {
    let mut numbers = hint.numbers();
    if naming.has_letters() && numbers.len() > MAX_LETTERED {
        // The step with the most numbers is the one that the player is likeliest to have missed.
        let of_each_step = hint.reasons.iter().map(Reason::numbers);
        numbers = of_each_step.max_by_key(Vec::len).unwrap_or_default();
    }
    if !numbers.is_empty() {
        return format!("Look at {}.", naming.numbers(&numbers));
    }
    match naming.view().evidence().way_in(hint.square) {
        Some(beside) if !hint.reasons.is_empty() => {
            format!("Look at which shapes fit near {}.", naming.number(beside))
        }
        _ if hint.square == naming.view().boat() => "Look at the boat.".into(),
        _ => BOAT_WAITS.into(),
    }
}

/// The text of a hint's second stage, which explains why a square is safe.
pub fn why(hint: &Hint, naming: &mut Naming) -> String {
    if hint.reasons.is_empty() {
        let square = naming.square(hint.square);
        if hint.square == naming.view().boat() {
            return format!("The boat's square, {square}, is always safe.");
        }
        return format!("{BOAT_WAITS} All the others are hazards, so it is {square}.");
    }
    let steps: Vec<_> = hint.reasons.iter().map(|step| reason(step, naming)).collect();
    steps.join(" ")
}

pub(super) fn reason(reason: &Reason, naming: &mut Naming) -> String {
    match reason {
        Reason::Numbers(reason) => tracker::reason(reason, naming),
        Reason::Shapes(reason) => wilds::reason(reason, naming),
    }
}

/// The caption for the example layout that shows why a step was a gamble.
pub(super) fn layout(gamble: &Gamble, naming: &mut Naming) -> String {
    let ground = naming.view().ground(gamble.square);
    let hazard = one(ground.map_or("hazard", |ground| ground.hazard().name()));
    let square = naming.square(gamble.square);
    format!("This layout fits every number that you had seen, and it has {hazard} on {square}.")
}

pub(super) fn wrong_flags(flags: &[Position], naming: &mut Naming) -> Option<String> {
    let squares = naming.squares(flags.iter().copied());
    match flags {
        [] => None,
        [_] => Some(format!("Your flag on {squares} was wrong.")),
        _ => Some(format!("Your flags on {squares} were wrong.")),
    }
}

/// A sentence that says whether the death could have been foreseen.
pub(super) fn verdict(inquest: &Inquest, naming: &mut Naming) -> String {
    match &inquest.verdict {
        Verdict::Proved(reasons) => {
            let numbers = reasons.last().map(Reason::numbers).unwrap_or_default();
            if numbers.is_empty() {
                "The shapes had proved it dangerous.".into()
            } else {
                format!("The numbers had proved it dangerous: see {}.", naming.numbers(&numbers))
            }
        }
        Verdict::Unsettled if naming.has_letters() => {
            "It was a gamble: nothing had proved that square safe.".into()
        }
        Verdict::Unsettled => {
            let at_once = spelt(naming.view().kind().numbers_at_once());
            format!("It was a gamble: no {at_once} numbers settled that square.")
        }
        Verdict::Ocean => "The ocean is never safe.".into(),
    }
}

/// An inquest in one line, without its reasons.
pub fn inquest(inquest: &Inquest, naming: &mut Naming) -> String {
    let verdict = verdict(inquest, naming);
    match &inquest.safe_step {
        Some(hint) => format!("{verdict} {} was a safe step.", naming.square(hint.square)),
        None => format!("{verdict} No step was proved safe."),
    }
}
