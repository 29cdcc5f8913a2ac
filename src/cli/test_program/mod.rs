//! `marooned test-program`: runs a student's program on each case, and says how it did.
//!
//! The program runs as it would for a person. It has its own files, in a temporary mirror of the
//! current folder (`stand_in`), and the moves are typed one at a time (`keyboard`).
//!
//! `folder` reads the cases. `program` runs the command on one case, and `run` holds the outcome.
//! `trial` judges the outcome by the rules in `cases::judge`, and `report` prints the result.

mod capture;
mod command;
mod excerpt;
mod failure;
mod folder;
mod keyboard;
mod program;
mod prompts;
mod report;
mod run;
mod stand_in;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod trial;

use std::io::{self, IsTerminal, Write};

use anyhow::Result;

use self::folder::CaseSet;
use self::program::{Interrupted, Program};
use super::args::TestProgram;
use super::exit::Exit;

pub fn run(args: &TestProgram, out: &mut impl Write) -> Result<Exit> {
    let mut program = Program::new(&args.command)?;
    let set = match &args.cases {
        Some(folder) => CaseSet::read(folder, args.exercise)?,
        None => CaseSet::standard(args.exercise)?,
    };
    let total = set.cases.len();
    let announce = |index| show_progress(&format!("Running case {} of {total}...", index + 1));
    let trials = trial::run_all(&mut program, &set.cases, announce);
    show_progress("");
    let trials = match trials {
        Ok(trials) => trials,
        Err(error) => return Ok(Exit::Signal(error.downcast::<Interrupted>()?.signal)),
    };
    report::print(&set, &trials, out)?;
    let has_passed = trials.iter().all(|trial| trial.fault.is_none());
    Ok(if has_passed { Exit::Success } else { Exit::Failure })
}

/// Shows progress by overwriting one line of the terminal. The cases are compared with each other,
/// so no result can be printed until all have run.
fn show_progress(text: &str) {
    let mut terminal = io::stderr();
    if terminal.is_terminal() {
        let _ = write!(terminal, "\r{text:30}\r");
    }
}
