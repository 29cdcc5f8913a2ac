//! One walk is judged by its numbers alone, since the exercise prescribes no words.

use super::numbers::Numbers;
use super::transcript::Transcript;
use crate::cases::case::Trip;
use crate::jungle::{Direction, Position};

/// An extra move that is sent after the walk's last move, to check that the program has stopped. It
/// is North because `N` also answers no to "Play again?".
pub const SPARE: Direction = Direction::North;
/// Replaces [`SPARE`] in a second run, when the first run is inconclusive.
pub const OTHER_SPARE: Direction = Direction::East;
/// A program is judged to have revealed the hazards if all four squares appear within this many
/// consecutive numbers of its output. The limit rules out chance matches: in a long walk, the y of
/// one square and the x of the next can look like a hazard's square.
const LIST_LENGTH: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The output lacks this step's square, or has it out of order. The step is zero-based.
    NoSquare(usize),
    NoBoat,
    HazardsListed,
    /// The program did not stop when the walk ended: it printed the square for one extra move.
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
/// `before_last_move` is what the program had printed when the walk's last move was typed. It is
/// empty if the program buffers its output, so the order of the numbers in the whole output is
/// checked too.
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

/// Whether a [`Fault::GoesOn`] is a false alarm. Unrelated numbers, such as a step count beside a
/// square, can look like the square that the extra move leads to. `other` is a second run, whose
/// extra move is [`OTHER_SPARE`]. If the square appears there at least as often, it is a
/// coincidence.
pub fn only_seems_to_go_on(transcript: &Transcript, other: &Transcript) -> bool {
    other.missing_step().is_none() && spare_squares(other) >= spare_squares(transcript)
}

/// How many times the output, after the walk's last square, shows the square that the extra move
/// (`SPARE`) would lead to.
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

/// How many of the output's numbers were certainly printed before the last move was read. These are
/// the numbers that precede the square of the second-to-last step.
///
/// Later numbers may be the response to the last move, and a death is allowed to reveal the
/// hazards.
fn surely_before_last_move(transcript: &Transcript) -> usize {
    let last_but_one = transcript.squares.iter().nth_back(1).copied().unwrap_or(0);
    // Matching forwards can land too early, on numbers in a map's legend. So also match the walk
    // backwards from its end, and take the later position.
    let mut start = transcript.rest().start;
    for step in transcript.trip.steps().iter().rev() {
        start = transcript.numbers.find(step.to, 0..start).next_back().unwrap_or(0);
    }
    last_but_one.max(start)
}
