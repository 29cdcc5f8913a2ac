//! A walk is judged by its numbers alone, since the exercise prescribes no words.

use std::ops::Range;

use super::numbers::Numbers;
use crate::cases::case::Trip;
use crate::jungle::{Direction, Position};

/// The move that follows the walk's last one. N also says no to "Play again?".
pub const SPARE: Direction = Direction::North;
/// Takes its place in a second run, when the first leaves a doubt.
pub const OTHER_SPARE: Direction = Direction::East;

#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    /// The square of this step, counted from 0, does not follow those of the steps before it.
    NoSquare(usize),
    NoBoat,
    HazardsListed,
    /// The spare move's square follows the end of the walk.
    GoesOn,
}

/// What a program gets on its standard input.
pub fn input(trip: &Trip, spare: Direction) -> String {
    format!("{}{}\n", trip.moves_text(), spare.letter())
}

pub fn spare_square(trip: &Trip) -> Position {
    trip.last_step().to.step(SPARE)
}

/// The first fault in the output of a run with the [`SPARE`] move.
pub fn fault(trip: &Trip, output: &str) -> Option<Fault> {
    let numbers = Numbers::of(output);
    let walk = match find_walk(trip, &numbers) {
        Ok(walk) => walk,
        Err(step) => return Some(Fault::NoSquare(step)),
    };
    let mut hazards = trip.island().hazards().iter();
    if !numbers.has(trip.island().boat(), 0..numbers.count()) {
        Some(Fault::NoBoat)
    } else if hazards.all(|&(_, square)| numbers.has(square, 0..walk.start)) {
        Some(Fault::HazardsListed)
    } else if numbers.has(spare_square(trip), walk.end..numbers.count()) {
        Some(Fault::GoesOn)
    } else {
        None
    }
}

/// A count of steps beside a square can look like the spare move's square. It is such a chance if
/// it comes just as often in `other_output`, which is from a run with the [`OTHER_SPARE`] move.
pub fn only_seems_to_go_on(trip: &Trip, output: &str, other_output: &str) -> bool {
    let sightings = |output| {
        let numbers = Numbers::of(output);
        let walk = find_walk(trip, &numbers).ok()?;
        Some(numbers.places(spare_square(trip), walk.end..numbers.count()).count())
    };
    sightings(other_output) >= sightings(output)
}

/// The numbers from the walk's first square to its last, or else the step that is missing.
fn find_walk(trip: &Trip, numbers: &Numbers) -> Result<Range<usize>, usize> {
    let mut end = 0;
    for (index, step) in trip.steps().iter().enumerate() {
        let place = numbers.places(step.to, end..numbers.count()).next();
        end = place.ok_or(index)? + 2;
    }
    // The first match of the first square may be in a legend, so the start is found from the end.
    let mut start = end;
    for (index, step) in trip.steps().iter().enumerate().rev() {
        start = numbers.places(step.to, 0..start).next_back().ok_or(index)?;
    }
    Ok(start..end)
}
