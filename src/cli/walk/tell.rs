//! The lines in which `marooned walk` describes the island.

use std::io::{Result, Write};

use crate::english::{capitalised, count, list, plural};
use crate::jungle::{Ground, Hazard, Kind, Outcome, Position, View};
use crate::words::jungle;

/// In the order of `Position::neighbours`.
const BEARINGS: [&str; 8] =
    ["North-West", "North", "North-East", "West", "East", "South-West", "South", "South-East"];

pub fn prompt(kind: Kind) -> &'static str {
    if kind.has_ground() {
        "Type N, S, E or W, hint, or ground."
    } else if kind.is_puzzle() {
        "Type N, S, E or W, or hint."
    } else {
        "Type N, S, E or W."
    }
}

pub fn start(view: &View, out: &mut impl Write) -> Result<()> {
    writeln!(out, "{}", jungle::boat(view.boat()))?;
    if view.kind().must_be_charted() {
        writeln!(out, "It sails when you have walked every safe square.")?;
    }
    writeln!(out, "You are at {}{} {}", view.position(), surroundings(view), prompt(view.kind()))
}

pub fn step(view: &View, outcome: Outcome, out: &mut impl Write) -> Result<()> {
    let landed_on = match (outcome, view.ground(view.position())) {
        (Outcome::Jungle, Some(ground)) => ground.to_string(),
        (Outcome::Shore, Some(ground)) => format!("{ground} on the shore"),
        _ => jungle::outcome(outcome),
    };
    writeln!(out, "{}: {landed_on}{}", view.position(), surroundings(view))
}

/// The text that follows the description of a step: the square's count of nearby hazards, or "in
/// mist". It then lists the ground of each unwalked neighbour.
fn surroundings(view: &View) -> String {
    let here = view.position();
    let mut text = match view.number(here) {
        Some(number) => format!(", {} nearby.", count(number.into(), "hazard")),
        None if view.is_misty(here) => ", in mist.".into(),
        None => return ".".into(),
    };
    for ground in Ground::ALL {
        let bearings = bearings_of(ground, view);
        if !bearings.is_empty() {
            text += &format!(" {} to the {}.", capitalised(ground.name()), list(bearings));
        }
    }
    text
}

/// The compass bearings of the player's unwalked neighbours that have this `ground`.
fn bearings_of(ground: Ground, view: &View) -> Vec<&'static str> {
    let mut bearings = Vec::new();
    for (at, bearing) in view.position().neighbours().into_iter().zip(BEARINGS) {
        if view.ground(at) == Some(ground) && !view.evidence().is_walked(at) {
            bearings.push(bearing);
        }
    }
    bearings
}

/// Prints the ground of each row, from North to South.
pub fn ground(view: &View, out: &mut impl Write) -> Result<()> {
    for y in (-view.radius()..=view.radius()).rev() {
        writeln!(out, "Row {y}: {}.", stretches(view, y).join(", "))?;
    }
    Ok(())
}

/// Describes each run of squares with the same ground in row `y`, from West to East.
fn stretches(view: &View, y: i32) -> Vec<String> {
    let ground_at = |x| view.ground(Position::new(x, y));
    let columns = Vec::from_iter(-view.radius()..=view.radius());
    let mut stretches = Vec::new();
    for stretch in columns.chunk_by(|&x, &next| ground_at(x) == ground_at(next)) {
        match (ground_at(stretch[0]), stretch) {
            (Some(ground), [x]) => stretches.push(format!("{ground} at {x}")),
            (Some(ground), [west, .., east]) => {
                stretches.push(format!("{ground} from {west} to {east}"));
            }
            _ => {}
        }
    }
    stretches
}

pub fn hazards(hazards: &[(Hazard, Position)], out: &mut impl Write) -> Result<()> {
    for (hazard, squares) in jungle::by_kind(hazards) {
        let noun = plural(squares.len() as u64, hazard.name());
        let verb = if squares.len() == 1 { "was" } else { "were" };
        writeln!(out, "The {noun} {verb} at {}.", list(squares))?;
    }
    Ok(())
}
