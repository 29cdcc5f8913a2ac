//! Runs the program on the cases, and finds what is wrong with each run.

use anyhow::Result;

use super::folder::{Expected, StoredCase};
use super::keyboard::Input;
use super::program::Program;
use super::run::{Run, Trouble};
use crate::cases::Trip;
use crate::cases::judge::{Transcript, circle, jungle, outcomes};
use crate::jungle::Direction;

/// After this many cases in a row have run out of time, the rest are not run.
const MAX_TIMEOUTS: usize = 2;

/// One case, and how the program did on it.
pub struct Trial<'a> {
    pub case: &'a StoredCase,
    pub run: Run,
    pub fault: Option<TrialFault<'a>>,
}

pub enum TrialFault<'a> {
    Trouble(Trouble),
    Silent,
    Walk(&'a Trip, jungle::Fault),
    /// A fault in a circle's answer. The string is the expected answer.
    Answer(&'a str, circle::Fault),
    /// The program printed nothing specific to `event`, such as a death. Every line that could
    /// describe it also appears in the trial at index `other`, where it does not happen.
    ReadsAlike {
        event: outcomes::Event,
        other: usize,
    },
}

impl<'a> Trial<'a> {
    /// A crash, a timeout or excessive output overrides `fault`, as the clearer explanation. So
    /// does empty output, if there is a fault.
    fn new(case: &'a StoredCase, run: Run, fault: Option<TrialFault<'a>>) -> Self {
        let fault = match (&run.trouble, fault) {
            (Some(trouble), _) => Some(TrialFault::Trouble(trouble.clone())),
            (None, Some(_)) if run.is_silent => Some(TrialFault::Silent),
            (None, fault) => fault,
        };
        Self { case, run, fault }
    }

    /// The output read as a walk, unless the case is a circle.
    pub fn transcript(&self) -> Option<Transcript<'_>> {
        Some(Transcript::new(self.case.trip()?, &self.run.output).with_errors(&self.run.errors))
    }
}

/// Runs the cases in order, and stops early if the program keeps timing out. `announce` is called
/// with the index of each case before it runs.
pub fn run_all<'a>(
    program: &mut Program,
    cases: &'a [StoredCase],
    announce: impl Fn(usize),
) -> Result<Vec<Trial<'a>>> {
    let mut trials = Vec::new();
    let mut timeouts = 0;
    for (index, case) in cases.iter().enumerate() {
        announce(index);
        let trial = match &case.expected {
            Expected::Walk(trip) => walk(program, case, trip)?,
            Expected::Answer(answer) => count(program, case, answer)?,
        };
        timeouts = if trial.run.trouble == Some(Trouble::TooSlow) { timeouts + 1 } else { 0 };
        trials.push(trial);
        if timeouts == MAX_TIMEOUTS {
            break;
        }
    }
    compare_outcomes(&mut trials);
    Ok(trials)
}

fn count<'a>(program: &mut Program, case: &'a StoredCase, answer: &'a str) -> Result<Trial<'a>> {
    // The file is also piped in, for programs that read it from standard input.
    let run = program.run(case, Input::File(&case.file))?;
    let fault = circle::fault(answer, &run.output).map(|fault| TrialFault::Answer(answer, fault));
    Ok(Trial::new(case, run, fault))
}

fn walk<'a>(program: &mut Program, case: &'a StoredCase, trip: &'a Trip) -> Result<Trial<'a>> {
    let mut run_with = |spare: Direction| {
        let moves = jungle::input(trip, spare);
        program.run(case, Input::Typed(&moves))
    };
    let run = run_with(jungle::SPARE)?;
    let transcript = Transcript::new(trip, &run.output);
    let mut fault = jungle::fault(&transcript, &run.output_before_last_move);
    if fault == Some(jungle::Fault::GoesOn) && run.trouble.is_none() {
        let other_run = run_with(jungle::OTHER_SPARE)?;
        if jungle::only_seems_to_go_on(&transcript, &Transcript::new(trip, &other_run.output)) {
            fault = None;
        }
    }
    Ok(Trial::new(case, run, fault.map(|fault| TrialFault::Walk(trip, fault))))
}

/// Fails each walk in which the program prints nothing specific to a death, an escape or the shore.
/// Only walks that have passed so far are compared, since in the others the program may have
/// reached a different outcome from the expected one.
fn compare_outcomes(trials: &mut [Trial]) {
    let mut right_walks = Vec::new();
    for (index, trial) in trials.iter().enumerate().filter(|(_, trial)| trial.fault.is_none()) {
        right_walks.extend(trial.transcript().map(|walk| (index, outcomes::Wording::new(&walk))));
    }
    let mut faults = Vec::new();
    for (index, wording) in &right_walks {
        let fault = right_walks.iter().find_map(|(other, other_wording)| {
            let event = wording.untold_event(other_wording)?;
            Some(TrialFault::ReadsAlike { event, other: *other })
        });
        faults.push((*index, fault));
    }
    for (index, fault) in faults {
        trials[index].fault = fault;
    }
}
