//! Finds which rule a program broke when a square is missing from its walk.
//!
//! One walk is often too short to show the cause. So all the program's walks are first searched for
//! patterns, called its habits.

use std::collections::HashSet;

use super::jungle::spare_squares;
use super::lines;
use super::transcript::Transcript;
use crate::jungle::{Direction, Outcome, Position};

/// The most opening questions to allow for, such as a name, a level and "press a key". Each
/// consumes one of the moves as its answer.
const MAX_QUESTIONS: usize = 3;
/// A program that prints this many lines for each move is drawing a map.
const MAP_LINES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The program consumes its first moves as the answers to other questions.
    AsksQuestions,
    /// The program prints the same output whatever moves it is sent.
    IgnoresMoves,
    OnlyDrawsMap,
    PrintsNoSquares,
    StopsOnShore,
    StopsInJungle,
    AvoidsOcean,
    StepsWrongWay,
    OmitsLastSquare,
    Unknown,
}

pub struct Habits {
    /// A cause that holds for all the walks.
    general_cause: Option<Cause>,
    stops_on_shore: bool,
    /// The boat that the program prints on every island, if it seems not to read the file.
    pub fixed_boat: Option<Position>,
}

impl Habits {
    pub fn of(walks: &[Transcript]) -> Self {
        Self {
            general_cause: general_cause(walks),
            stops_on_shore: walks.iter().any(fails_to_go_along_shore),
            fixed_boat: fixed_boat(walks),
        }
    }

    /// Why the square of `step` is missing. `step` is the zero-based index of the first missing
    /// step.
    pub fn cause(&self, walk: &Transcript, step: usize, moves_read: usize) -> Cause {
        let steps = walk.trip.steps();
        let is_from_shore = starts_on_shore(walk, step);
        let has_stopped = moves_read <= step;
        if let Some(cause) = self.general_cause {
            cause
        } else if has_stopped && is_from_shore {
            Cause::StopsOnShore
        } else if has_stopped {
            Cause::StopsInJungle
        } else if steps[step].outcome == Outcome::Ocean {
            if self.stops_on_shore { Cause::StopsOnShore } else { Cause::AvoidsOcean }
        } else if steps_another_way(walk, step) {
            Cause::StepsWrongWay
        } else if is_from_shore && self.stops_on_shore {
            Cause::StopsOnShore
        } else if step + 1 == steps.len() {
            Cause::OmitsLastSquare
        } else {
            Cause::Unknown
        }
    }
}

fn general_cause(walks: &[Transcript]) -> Option<Cause> {
    if (1..=MAX_QUESTIONS).any(|questions| skips_moves(walks, questions)) {
        return Some(Cause::AsksQuestions);
    }
    if walks.iter().any(prints_squares) {
        return None;
    }
    let draws_map =
        |walk: &Transcript| lines(walk.text).count() >= MAP_LINES * walk.trip.steps().len();
    let different_lines = |walk: &Transcript| HashSet::<&str>::from_iter(lines(walk.text)).len();
    let line_counts = HashSet::<usize>::from_iter(walks.iter().map(different_lines));
    let ignores_moves = walks.len() > 1 && line_counts.len() == 1;
    Some(if ignores_moves {
        Cause::IgnoresMoves
    } else if walks.iter().all(draws_map) {
        Cause::OnlyDrawsMap
    } else {
        Cause::PrintsNoSquares
    })
}

/// Whether every walk starts as if the program had skipped its first `lost` moves.
fn skips_moves(walks: &[Transcript], lost: usize) -> bool {
    let mut differs_from_a_walk = false;
    for walk in walks {
        let squares = opening_squares(walk, lost);
        if walk.numbers.follow(squares.iter().copied()).len() < squares.len() {
            return false;
        }
        differs_from_a_walk |= !opening_squares(walk, 0).starts_with(&squares);
    }
    differs_from_a_walk
}

/// The first three squares of the walk if its first `lost` moves are skipped.
fn opening_squares(walk: &Transcript, lost: usize) -> Vec<Position> {
    let mut at = Position::START;
    let mut squares = Vec::new();
    for step in walk.trip.steps().iter().skip(lost).take(3) {
        at = at.step(step.direction);
        squares.push(at);
    }
    squares
}

/// Whether the program prints the walk's first two squares, or two steps from the start in any one
/// direction. One square is not enough, since a map's axis labels contain `0 1`.
fn prints_squares(walk: &Transcript) -> bool {
    let goes_straight = |direction: Direction| {
        let first = Position::START.step(direction);
        walk.numbers.follow([first, first.step(direction)]).len() == 2
    };
    walk.squares.len() >= 2 || Direction::ALL.into_iter().any(goes_straight)
}

fn starts_on_shore(walk: &Transcript, step: usize) -> bool {
    walk.trip.steps()[..step].last().is_some_and(|before| before.outcome == Outcome::Shore)
}

/// Whether the first missing step goes from one shore square to another, without ending the walk.
fn fails_to_go_along_shore(walk: &Transcript) -> bool {
    walk.missing_step().is_some_and(|step| {
        starts_on_shore(walk, step) && walk.trip.steps()[step].outcome == Outcome::Shore
    })
}

/// Whether the program printed a different neighbour of the previous square instead.
fn steps_another_way(walk: &Transcript, step: usize) -> bool {
    let from = walk.trip.steps()[..step].last().map_or(Position::START, |before| before.to);
    from.sides().into_iter().any(|square| walk.numbers.has(square, walk.rest()))
}

/// Detects a hard-coded boat: a shore square that appears at the start of the output, in the
/// numbers that are the same for every island.
///
/// A greeting such as "-10 to 10" also looks like a shore square, so at least one walk must end
/// wrongly as well. That excludes a program that reads the boat from the file but never prints it.
fn fixed_boat(walks: &[Transcript]) -> Option<Position> {
    let (first, others) = walks.split_first()?;
    let ends_wrongly = |walk: &Transcript| walk.missing_step().is_some() || spare_squares(walk) > 0;
    let has_several_boats =
        others.iter().any(|walk| walk.trip.island().boat() != first.trip.island().boat());
    if !has_several_boats
        || walks.iter().all(Transcript::has_boat)
        || !walks.iter().any(ends_wrongly)
    {
        return None;
    }
    let is_common = |&index: &usize| {
        others.iter().all(|walk| walk.numbers.square(index) == first.numbers.square(index))
    };
    let opening = (0..first.numbers.count()).take_while(is_common);
    let mut squares = opening.filter_map(|index| first.numbers.square(index));
    squares.find(|square| square.radius() == first.trip.island().radius())
}
