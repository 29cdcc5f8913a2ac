//! Runs the program on a case, and puts what went wrong into words. It never guesses why.

use anyhow::Result;

use super::folder::{Expected, StoredCase};
use super::program::{MAX_MEGABYTES, MAX_SECONDS, Program, Run, Trouble};
use crate::cases::Trip;
use crate::cases::judge::{self, circle, jungle};
use crate::safe_text::SafeText;
use crate::words::jungle::outcome;

const NUMBERS_RULE: &str = "A square counts only if it is printed as two numbers, x and then y.\n\
                            A program that shows its position only on a map cannot be judged.";

pub struct Verdict {
    pub run: Run,
    pub failure: Option<Failure>,
}

pub struct Failure {
    /// A few words, for the case's own line.
    pub cause: String,
    pub expected: String,
    pub seen: String,
    /// The rule that was broken, where the two above do not make it plain.
    pub rule: Option<&'static str>,
}

pub fn of(program: &Program, case: &StoredCase) -> Result<Verdict> {
    let run = match &case.expected {
        Expected::Walk(trip) => program.run(case, jungle::input(trip, jungle::SPARE).as_bytes())?,
        // For a program that takes the file as its standard input.
        Expected::Answer(_) => program.run(case, &case.file)?,
    };
    let failure = match (&run.trouble, &case.expected) {
        (Some(trouble), _) => Some(misbehaved(trouble, case)),
        (None, _) if run.output.trim().is_empty() => Some(silent(&run, case)),
        (None, Expected::Walk(trip)) => {
            walk_fault(program, case, trip, &run)?.map(|fault| wrong_walk(&fault, trip))
        }
        (None, Expected::Answer(answer)) => {
            circle::fault(answer, &run.output).map(|fault| wrong_answer(&fault, answer))
        }
    };
    Ok(Verdict { run, failure })
}

/// How the case ends, in Marooned's words.
pub fn ending(case: &StoredCase) -> String {
    match &case.expected {
        Expected::Walk(trip) => outcome(trip.last_step().outcome),
        Expected::Answer(answer) => answer.clone(),
    }
}

fn walk_fault(
    program: &Program,
    case: &StoredCase,
    trip: &Trip,
    run: &Run,
) -> Result<Option<jungle::Fault>> {
    let fault = jungle::fault(trip, &run.output);
    if fault == Some(jungle::Fault::GoesOn) {
        let other = program.run(case, jungle::input(trip, jungle::OTHER_SPARE).as_bytes())?;
        if jungle::only_seems_to_go_on(trip, &run.output, &other.output) {
            return Ok(None);
        }
    }
    Ok(fault)
}

fn misbehaved(trouble: &Trouble, case: &StoredCase) -> Failure {
    let cause = match trouble {
        Trouble::Crashed(name) => format!("crashed, with {name}"),
        Trouble::TooSlow => format!("was still running after {MAX_SECONDS} seconds"),
        Trouble::Flooded => format!("printed more than {MAX_MEGABYTES} MB"),
    };
    Failure { seen: format!("The program {cause}."), cause, expected: whole(case), rule: None }
}

/// Most often the program never began, and its last error says why.
fn silent(run: &Run, case: &StoredCase) -> Failure {
    let (cause, seen) = match judge::lines(&run.errors).next_back() {
        Some(error) => ("printed only an error", SafeText::line(error).to_string()),
        None => ("printed nothing", "Nothing on standard output.".into()),
    };
    Failure { cause: cause.into(), expected: whole(case), seen, rule: None }
}

/// What is expected of a whole run.
fn whole(case: &StoredCase) -> String {
    match &case.expected {
        Expected::Walk(trip) => stop(trip),
        Expected::Answer(answer) => answer.clone(),
    }
}

fn stop(trip: &Trip) -> String {
    let last = trip.last_step();
    format!("The walk ends at {}: {}.", last.to, outcome(last.outcome))
}

fn wrong_walk(fault: &jungle::Fault, trip: &Trip) -> Failure {
    match *fault {
        jungle::Fault::NoSquare(index) => missing_square(index, trip),
        jungle::Fault::NoBoat => Failure {
            cause: "did not print the boat's square".into(),
            expected: format!("The boat is at {}.", trip.island().boat()),
            seen: "Those two numbers are nowhere in the output.".into(),
            rule: Some(NUMBERS_RULE),
        },
        jungle::Fault::HazardsListed => Failure {
            cause: "listed the hazards before the first move".into(),
            expected: "The hazards are hidden while the player walks.".into(),
            seen: "The squares of all four come before that of the first move.".into(),
            rule: None,
        },
        jungle::Fault::GoesOn => Failure {
            cause: format!("did not stop at {}", trip.last_step().to),
            expected: stop(trip),
            seen: format!("It took the spare move too, to {}.", jungle::spare_square(trip)),
            rule: None,
        },
    }
}

fn missing_square(index: usize, trip: &Trip) -> Failure {
    let step = trip.steps()[index];
    let number = index + 1;
    let seen = match trip.steps()[..index].last() {
        Some(before) => format!("Those two numbers do not come after {}.", before.to),
        None => "Those two numbers are nowhere in the output.".into(),
    };
    Failure {
        cause: format!("did not print {} after move {number}", step.to),
        expected: format!("Move {number}, {}, leads to {}.", step.direction, step.to),
        seen,
        rule: Some(NUMBERS_RULE),
    }
}

fn wrong_answer(fault: &circle::Fault, answer: &str) -> Failure {
    const RULE: &str = "The answer must be a line of its own, written exactly as expected.";
    let (cause, seen, rule) = match *fault {
        circle::Fault::WrongPlayer(line) => ("named another player", line, None),
        circle::Fault::NearlyAnAnswer(line) => ("worded its answer differently", line, Some(RULE)),
        circle::Fault::NoAnswer => ("gave no answer", "No line has that form.", Some(RULE)),
    };
    let seen = SafeText::line(seen).to_string();
    Failure { cause: cause.into(), expected: answer.into(), seen, rule }
}
