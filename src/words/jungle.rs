//! Telling a walk.

use super::count;
use crate::jungle::{Hazard, Outcome, Position, View};

pub fn outcome(outcome: Outcome) -> String {
    match outcome {
        Outcome::Jungle => "jungle".into(),
        Outcome::Shore => "reached the shore".into(),
        Outcome::Escaped => "escaped".into(),
        Outcome::Ocean => "lost to the ocean".into(),
        Outcome::Consumed(hazard) => format!("consumed by the {hazard}"),
    }
}

/// The side length of the island that has its boat here.
pub fn side(boat: Position) -> i32 {
    2 * boat.ring() + 1
}

pub fn shore(boat: Position) -> String {
    format!("{} shore", boat.side())
}

pub fn boat(boat: Position) -> String {
    format!("The boat is at {boat}, on the {}.", shore(boat))
}

pub fn escape(view: &View) -> String {
    let distance = Position::START.distance(view.boat()) as usize;
    format!("You took {} to a boat {} away.", count(view.steps(), "step"), count(distance, "step"))
}

/// Each kind of hazard that the island has, with its squares.
pub fn by_kind(hazards: &[(Hazard, Position)]) -> impl Iterator<Item = (Hazard, Vec<Position>)> {
    let squares = |kind| hazards.iter().filter(|&&(hazard, _)| hazard == kind).map(|&(_, at)| at).collect::<Vec<_>>();
    Hazard::ALL.map(|kind| (kind, squares(kind))).into_iter().filter(|(_, squares)| !squares.is_empty())
}
