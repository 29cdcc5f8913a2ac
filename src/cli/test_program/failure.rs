//! Puts a fault into words: what was expected, what was seen, and the one rule that applies.

use super::capture::MAX_MEGABYTES;
use super::folder::Expected;
use super::program::TIME_LIMIT;
use super::run::{Run, Trouble};
use super::trial::{Trial, TrialFault};
use crate::cases::Trip;
use crate::cases::judge::cause::{Cause, Habits};
use crate::cases::judge::outcomes::Event;
use crate::cases::judge::{Transcript, circle, jungle};
use crate::jungle::{Direction, Outcome};
use crate::safe_text::SafeText;
use crate::words::jungle::outcome;

pub struct Failure {
    /// Completes the sentence "The program …" in the report's line for this case.
    pub summary: String,
    pub expected: String,
    pub seen: String,
    /// The rule that was broken, unless `expected` and `seen` already make it clear.
    pub rule: Option<&'static str>,
}

/// Describes the fault of `trial`, if it has one. `all` is every trial, including this one, and
/// `habits` holds the patterns of error found across them.
pub fn describe(trial: &Trial, all: &[Trial], habits: &Habits) -> Option<Failure> {
    Some(match trial.fault.as_ref()? {
        TrialFault::Trouble(trouble) => misbehaved(trouble, trial),
        TrialFault::Silent => silent(trial),
        TrialFault::Walk(trip, jungle::Fault::NoSquare(step)) => {
            let transcript = Transcript::new(trip, &trial.run.output);
            missing_square(trip, *step, habits.cause(&transcript, *step, trial.run.lines_read))
        }
        TrialFault::Walk(trip, jungle::Fault::NoBoat) => no_boat(trip),
        TrialFault::Walk(_, jungle::Fault::HazardsListed) => hazards_listed(),
        TrialFault::Walk(trip, jungle::Fault::GoesOn) => goes_on(trip),
        TrialFault::Answer(answer, fault) => wrong_answer(answer, fault, &trial.run),
        TrialFault::ReadsAlike { event, other } => reads_alike(*event, &all[*other]),
    })
}

fn misbehaved(trouble: &Trouble, trial: &Trial) -> Failure {
    let seconds = TIME_LIMIT.as_secs();
    let summary = match trouble {
        Trouble::Killed(name) => format!("crashed, with {name}"),
        Trouble::Crashed => "crashed, with an error message".into(),
        Trouble::TooSlow if trial.run.lines_read > 0 => {
            format!("was still running {seconds} seconds after it last read a move")
        }
        Trouble::TooSlow => format!("was still running after {seconds} seconds"),
        Trouble::Flooded => format!("printed more than {MAX_MEGABYTES} MB"),
    };
    let rule = (*trouble == Trouble::Crashed).then_some(
        "A crash is an error status together with more than one line on standard error.",
    );
    Failure { seen: format!("The program {summary}."), summary, expected: whole_run(trial), rule }
}

fn silent(trial: &Trial) -> Failure {
    let has_errors = !trial.run.errors.trim().is_empty();
    Failure {
        summary: if has_errors { "printed only an error" } else { "printed nothing" }.into(),
        expected: whole_run(trial),
        seen: "Nothing on standard output.".into(),
        rule: None,
    }
}

/// The expected result of the case, as a sentence: where the walk ends, or who is left out.
fn whole_run(trial: &Trial) -> String {
    match &trial.case.expected {
        Expected::Walk(trip) => end_of_walk(trip),
        Expected::Answer(answer) => answer.clone(),
    }
}

fn end_of_walk(trip: &Trip) -> String {
    let last = trip.last_step();
    format!("The walk ends at {}: {}.", last.to, outcome(last.outcome))
}

fn missing_square(trip: &Trip, index: usize, cause: Cause) -> Failure {
    let step = trip.steps()[index];
    let number = index + 1;
    let before = trip.steps()[..index].last().map(|before| before.to);
    let summary = match (cause, before) {
        (Cause::StopsOnShore, Some(square)) if square.radius() == trip.island().radius() => {
            format!("stopped on the shore, at {square}")
        }
        (Cause::StopsInJungle, Some(square)) => format!("stopped in the jungle, at {square}"),
        _ => format!("did not print {} after move {number}", step.to),
    };
    let seen = match before {
        Some(square) => format!("Those two numbers do not come after {square}."),
        None => "Those two numbers are nowhere in the output.".into(),
    };
    Failure {
        summary,
        expected: format!("Move {number}, {}, leads to {}.", step.direction, step.to),
        seen,
        rule: Some(rule(cause, step.direction)),
    }
}

fn rule(cause: Cause, direction: Direction) -> &'static str {
    match cause {
        Cause::IgnoresMoves => {
            "The program seems to take none of the moves. The input holds nothing but moves:\n\
             a capital N, S, E or W on each line."
        }
        Cause::AsksQuestions => {
            "The input holds nothing but moves: N, S, E or W, one on each line.\n\
             A program must not ask for anything else until the walk has ended."
        }
        Cause::OnlyDrawsMap => {
            "A square counts only if it is printed as two numbers, x and then y.\n\
             A program that shows its position only on a map cannot be judged."
        }
        Cause::PrintsNoSquares | Cause::Unknown => {
            "The walk starts at (0, 0). After each move, print the square as two numbers, x and then y."
        }
        Cause::StopsOnShore => {
            "The shore does not end a walk. The player may walk along it, or back."
        }
        Cause::StopsInJungle => "Only the boat, a hazard or the ocean ends a walk.",
        Cause::AvoidsOcean => {
            "A step past the shore is taken like any other, so its square must be printed.\n\
             It ends the walk in the ocean."
        }
        Cause::OmitsLastSquare => "The square that ends the walk must be printed too.",
        Cause::StepsWrongWay => match direction {
            Direction::North => "A square is x and then y. A move to the North adds 1 to y.",
            Direction::South => "A square is x and then y. A move to the South takes 1 from y.",
            Direction::East => "A square is x and then y. A move to the East adds 1 to x.",
            Direction::West => "A square is x and then y. A move to the West takes 1 from x.",
        },
    }
}

fn no_boat(trip: &Trip) -> Failure {
    Failure {
        summary: "did not print the boat's square".into(),
        expected: format!("The boat is at {}.", trip.island().boat()),
        seen: "Those two numbers are nowhere in the output.".into(),
        rule: Some("The boat's square is the first two numbers of the file. Print x and then y."),
    }
}

fn hazards_listed() -> Failure {
    Failure {
        summary: "listed the hazards before the last move".into(),
        expected: "The hazards are hidden while the player walks.".into(),
        seen: "The squares of all four are printed before the last move.".into(),
        rule: None,
    }
}

fn goes_on(trip: &Trip) -> Failure {
    let last = trip.last_step();
    let rule = match last.outcome {
        Outcome::Consumed(_) => "A hazard ends the walk, even on the shore.",
        Outcome::Escaped => "The boat ends the walk.",
        _ => "The ocean ends the walk. It is every square past the shore.",
    };
    Failure {
        summary: format!("did not stop at {}", last.to),
        expected: end_of_walk(trip),
        seen: format!("It took the spare move too, to {}.", jungle::spare_square(trip)),
        rule: Some(rule),
    }
}

fn reads_alike(event: Event, other: &Trial) -> Failure {
    let event = match event {
        Event::Death => "death",
        Event::Escape => "escape",
        Event::Shore => "visit to the shore",
    };
    let other = other.case.name();
    Failure {
        summary: format!("has no words of its own for the {event}"),
        expected: format!("A line that tells of the {event}."),
        seen: format!(
            "Apart from numbers, it prints the same lines in {other}, which has no {event}."
        ),
        rule: Some("A death, an escape and a visit to the shore must each read differently."),
    }
}

fn wrong_answer(answer: &str, fault: &circle::Fault, run: &Run) -> Failure {
    const INPUT_RULE: &str = "Open input.txt by that name, and ask for nothing. Standard input holds only a copy\n\
 of that file.";
    let has_failed_on_input = run.may_have_run_out && !run.errors.trim().is_empty();
    const RULE: &str = "A line must end in the answer, worded exactly as expected.";
    let (summary, seen, rule) = match fault {
        circle::Fault::WrongPlayer(line) => ("named another player", line.as_str(), None),
        circle::Fault::NearlyAnAnswer(line) => {
            ("worded its answer differently", line.as_str(), Some(RULE))
        }
        circle::Fault::NoAnswer if has_failed_on_input => {
            ("gave no answer", "It ended with an error.", Some(INPUT_RULE))
        }
        circle::Fault::NoAnswer => ("gave no answer", "No line has that form.", Some(RULE)),
    };
    let seen = SafeText::line(seen).to_string();
    Failure { summary: summary.into(), expected: answer.into(), seen, rule }
}
