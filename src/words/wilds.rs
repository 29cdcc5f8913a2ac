//! Telling a step of reasoning that uses the shapes.

use std::ops::RangeInclusive;

use super::naming::Naming;
use crate::english::{list, plural, spelt};
use crate::jungle::{Argument, Body, Fact, Hazard, Position, ShapeReason};

/// How many ways for bodies to lie are worth showing one by one.
pub(super) const WAYS_SHOWN: RangeInclusive<usize> = 2..=12;

pub(super) fn reason(reason: &ShapeReason, naming: &mut Naming) -> String {
    let squares = |naming: &mut Naming| naming.squares(reason.squares.iter().copied());
    let so_safe = if reason.squares.len() == 1 { "so that square is safe" } else { "so those are safe" };
    let all_touch = |ways: &[Vec<Body>]| {
        let touches = |way: &Vec<Body>, at| way.iter().flat_map(Body::border).any(|near| near == at);
        ways.iter().all(|way| reason.squares.iter().all(|&at| touches(way, at)))
    };
    // What every way that is left does to the squares.
    let does = |naming: &mut Naming| match reason.fact {
        Fact::Hazard if reason.squares.len() == 1 => format!("covers {}, so that square is a hazard", squares(naming)),
        Fact::Hazard => format!("covers {}, so those are hazards", squares(naming)),
        Fact::Safe if all_touch(&reason.argument.ways()) => match shared_body(reason) {
            Some((body, at)) => {
                format!(
                    "has {} on {}, which touches {}, {so_safe}",
                    bodies(&[body]),
                    naming.square(at),
                    squares(naming)
                )
            }
            None => format!("touches {}, {so_safe}", squares(naming)),
        },
        Fact::Safe => format!("leaves no room on {}, {so_safe}", squares(naming)),
    };
    match &reason.argument {
        Argument::NoRoom(hazard) => {
            let unless = if reason.known.is_empty() { "" } else { " without touching another body" };
            format!("No {hazard} fits on {}{unless}, {so_safe}.", squares(naming))
        }
        Argument::TooLarge(hazard) => {
            let (square, number) = (squares(naming), naming.numbers(&reason.numbers));
            format!("Any {hazard} on {square} would give {number} too many, so {square} is safe.")
        }
        Argument::Through(at, bodies) => match (bodies.first().map(Body::hazard), bodies.len()) {
            (Some(Hazard::Lion) | None, _) => format!("The lion on {} {}.", naming.square(*at), does(naming)),
            (Some(hazard), 1) => format!("Only one {hazard} fits on {}, and it {}.", naming.square(*at), does(naming)),
            (Some(hazard), _) => format!("However the {hazard} on {} lies, it {}.", naming.square(*at), does(naming)),
        },
        Argument::Ways(ways) => {
            let numbers = naming.numbers(&reason.numbers);
            match &ways[..] {
                [only] => format!("There is just one way to make {numbers}: {}. That {}.", bodies(only), does(naming)),
                _ => format!(
                    "The shapes can cover the squares round {numbers} in {} ways. Each {}.",
                    spelt(ways.len()),
                    does(naming)
                ),
            }
        }
    }
}

/// A square beside the numbers that every way covers and that touches all the safe squares, with one
/// body on it. It is the link that a person would see first.
fn shared_body(reason: &ShapeReason) -> Option<(Body, Position)> {
    let Argument::Ways(ways) = &reason.argument else { return None };
    let is_shared = |at: Position| ways.len() > 1 && ways.iter().all(|way| way.iter().any(|body| body.covers(at)));
    let is_link = |at: Position| reason.squares.iter().all(|safe| safe.neighbours().contains(&at));
    let mut beside = reason.numbers.iter().flat_map(|number| number.neighbours());
    let at = beside.find(|&at| is_shared(at) && is_link(at))?;
    Some((*ways.first()?.iter().find(|body| body.covers(at))?, at))
}

/// `an elephant and two lions`.
pub(super) fn bodies(bodies: &[Body]) -> String {
    list(Hazard::ALL.into_iter().filter_map(
        |hazard| match bodies.iter().filter(|body| body.hazard() == hazard).count() {
            0 => None,
            1 if hazard == Hazard::Elephant => Some(format!("an {hazard}")),
            1 => Some(format!("a {hazard}")),
            several => Some(format!("{} {}", spelt(several), plural(several as u64, hazard.name()))),
        },
    ))
}
