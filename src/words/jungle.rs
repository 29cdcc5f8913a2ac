//! The text of a walk's events and results.

use crate::english::{capitalised, count, spelt};
use crate::jungle::{Grade, Hazard, Kind, Needs, Outcome, Position, Score, View};

pub fn outcome(outcome: Outcome) -> String {
    match outcome {
        Outcome::Jungle => "jungle".into(),
        Outcome::Shore => "reached the shore".into(),
        Outcome::Escaped => "escaped".into(),
        Outcome::Ocean => "lost to the ocean".into(),
        Outcome::Consumed(hazard) => format!("consumed by the {hazard}"),
    }
}

/// A fatal step, as a sentence for the screen. A classic island keeps the exercise's wording, in
/// which even a cliff "consumes" the player. In the puzzles, the player falls off it.
pub fn death(fatal: Outcome, view: &View) -> String {
    let told = capitalised(&outcome(fatal));
    if !view.kind().is_puzzle() {
        format!("{told} at {}.", view.position())
    } else if fatal == Outcome::Consumed(Hazard::Cliff) {
        "You fell off a cliff.".into()
    } else {
        format!("{told}.")
    }
}

/// The side length of the island that has its boat here.
pub fn side(boat: Position) -> i32 {
    2 * boat.radius() + 1
}

pub fn shore(boat: Position) -> String {
    format!("{} shore", boat.side())
}

pub fn boat(boat: Position) -> String {
    format!("The boat is at {boat}, on the {}.", shore(boat))
}

/// Why an island of this kind cannot be won.
pub fn why_unwinnable(kind: Kind) -> &'static str {
    if kind.must_be_charted() {
        "It cannot be charted: a safe square is walled in."
    } else {
        "The boat cannot be reached."
    }
}

/// The message of [`why_unwinnable`], worded for a player who is on the island.
pub fn cannot_be_won(kind: Kind) -> String {
    format!("This island cannot be won. {}", why_unwinnable(kind))
}

pub const CHARTED: &str = "The island is charted, and the boat is ready to sail.";

pub fn escape(view: &View) -> String {
    let steps = count(view.steps(), "step");
    if view.is_charted() {
        return format!("You charted the island in {steps}.");
    }
    let distance = Position::START.distance(view.boat()) as usize;
    format!("You took {steps} to a boat {} away.", count(distance, "step"))
}

pub fn score(score: Score) -> String {
    let hints = count(score.hints, "hint");
    let gambles = count(score.gambles, "gamble");
    let deaths = count(score.deaths, "death");
    format!("{hints}, {gambles}, {deaths}.")
}

/// An island's grade, and the hardest reasoning that the island needs.
pub fn grade(needs: Needs) -> String {
    let why = match needs {
        Needs::ZerosAlone => "zeros alone lead to the boat".into(),
        Needs::Numbers(Grade::Easy) => "one number at a time is enough".into(),
        Needs::Numbers(Grade::Tricky) => "it needs two numbers together".into(),
        Needs::Numbers(Grade::Hard) => "it needs three numbers together".into(),
        Needs::Shapes => "it needs the shapes, with no number".into(),
        Needs::OneNumberAndShapes => "it needs one number and the shapes".into(),
        Needs::TwoNumbersAndShapes { times: 1 } => {
            "it needs two numbers and the shapes, once".into()
        }
        Needs::TwoNumbersAndShapes { times } => {
            format!("it needs two numbers and the shapes, {times} times")
        }
        Needs::Arguments(Some(Grade::Easy)) => {
            "it is enough to rule out the places of one body".into()
        }
        Needs::Arguments(Some(Grade::Tricky)) => "it needs all the ways to make one number".into(),
        Needs::Arguments(Some(Grade::Hard)) => {
            "it needs an argument that links two numbers, or one of four cases".into()
        }
        Needs::Arguments(None) => "it needs an argument of more than four cases, or a guess".into(),
        Needs::MoreThan { numbers } => {
            format!("it needs more than {} numbers at once, or a guess", spelt(numbers))
        }
    };
    match needs.grade() {
        Some(grade) => format!("Its grade is {grade}: {why}."),
        None => format!("It has no grade: {why}."),
    }
}

/// Each kind of hazard that the island has, with its squares.
pub fn by_kind(hazards: &[(Hazard, Position)]) -> impl Iterator<Item = (Hazard, Vec<Position>)> {
    let mut kinds = Hazard::ALL.map(|kind| (kind, Vec::new()));
    for &(hazard, at) in hazards {
        let (_, squares) = &mut kinds[hazard as usize];
        squares.push(at);
    }
    kinds.into_iter().filter(|(_, squares)| !squares.is_empty())
}
