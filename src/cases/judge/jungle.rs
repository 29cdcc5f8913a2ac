//! One walk is judged by its numbers alone, since the exercise prescribes no words.

use super::numbers::Numbers;
use super::transcript::Transcript;
use crate::cases::case::Trip;
use crate::jungle::{Direction, Position};

/// The move that follows the walk's last one. N also says no to "Play again?".
pub const SPARE: Direction = Direction::North;
/// Takes its place in a second run, when the first leaves a doubt.
pub const OTHER_SPARE: Direction = Direction::East;
/// A list of the hazards has all four within this many numbers. In a long walk, the y of one square
/// and the x of the next can spell each hazard by chance, but not so close together.
const LIST_LENGTH: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// The first fault of a run with the [`SPARE`] move.
///
/// `before_last_move` is what the program had printed when the walk's last move was typed. That is
/// empty if it holds back its output, so the order of the numbers is looked at too.
pub fn fault(transcript: &Transcript, before_last_move: &str) -> Option<Fault> {
    if let Some(step) = transcript.missing_step() {
        return Some(Fault::NoSquare(step));
    }
    let early = Numbers::of(before_last_move);
    let has_listed = lists_hazards(transcript.trip, &early, early.count())
        || lists_hazards(transcript.trip, &transcript.numbers, surely_before_last_move(transcript));
    if !transcript.has_boat() {
        Some(Fault::NoBoat)
    } else if has_listed {
        Some(Fault::HazardsListed)
    } else if spare_squares(transcript) > 0 {
        Some(Fault::GoesOn)
    } else {
        None
    }
}

/// A count of steps beside a square can look like the spare move's square. That is chance if it
/// comes just as often in `other`, which is from a run with the [`OTHER_SPARE`] move.
pub fn only_seems_to_go_on(transcript: &Transcript, other: &Transcript) -> bool {
    other.missing_step().is_none() && spare_squares(other) >= spare_squares(transcript)
}

/// How often the spare move's square follows the walk.
pub(super) fn spare_squares(transcript: &Transcript) -> usize {
    transcript.numbers.find(spare_square(transcript.trip), transcript.rest()).count()
}

/// Whether the hazards are listed among the first `count` numbers.
fn lists_hazards(trip: &Trip, numbers: &Numbers, count: usize) -> bool {
    (0..count).any(|start| {
        let span = start..count.min(start + LIST_LENGTH);
        trip.island().hazards().iter().all(|&(_, square)| numbers.has(square, span.clone()))
    })
}

/// How many numbers come before the square of the last step but one.
///
/// What follows that square may be the answer to the last move, and a death may reveal the hazards.
fn surely_before_last_move(transcript: &Transcript) -> usize {
    let last_but_one = transcript.squares.iter().nth_back(1).copied().unwrap_or(0);
    // The earliest match of a square may be in a legend, so the walk is also traced from its end.
    let mut start = transcript.rest().start;
    for step in transcript.trip.steps().iter().rev() {
        start = transcript.numbers.find(step.to, 0..start).next_back().unwrap_or(0);
    }
    last_but_one.max(start)
}
