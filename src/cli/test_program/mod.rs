//! `marooned test-program`: runs a student's program on each case, and says how it did.
//!
//! `folder` reads the cases, `program` runs the command on one, `verdict` judges that run with the
//! rules in `cases::judge`, and `report` prints it.

mod command;
mod folder;
mod program;
mod report;
mod stand_in;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod verdict;

use std::io::Write;

use anyhow::{Context, Result};

use self::folder::StoredCase;
use self::program::{Interrupted, Program, Trouble};
use self::report::Report;
use super::args::TestProgram;
use super::cases::write_all;
use super::exit::Exit;
use crate::cases::Cases;

/// After this many cases in a row have run out of time, the rest are not run.
const MAX_WAITS: usize = 2;

pub fn run(args: &TestProgram, out: &mut impl Write) -> Result<Exit> {
    let program = Program::new(&args.command)?;
    let cases = read_cases(args)?;
    match test(&program, &cases, Report::new(args, &cases, out)) {
        Ok(exit) => Ok(exit),
        Err(error) => Ok(Exit::Signal(error.downcast::<Interrupted>()?.signal)),
    }
}

/// The standard cases are written out too, so that both kinds are read in one way.
fn read_cases(args: &TestProgram) -> Result<Vec<StoredCase>> {
    if let Some(folder) = &args.cases {
        return folder::read(folder, args.exercise);
    }
    let standard = tempfile::tempdir().context("cannot make a temporary folder")?;
    write_all(&Cases::standard(), standard.path()).context("cannot write the cases")?;
    folder::read(standard.path(), args.exercise)
}

fn test(program: &Program, cases: &[StoredCase], mut report: Report<impl Write>) -> Result<Exit> {
    let mut first_failure = None;
    let mut passes = 0;
    let mut waits = 0;
    for case in cases {
        if waits == MAX_WAITS {
            report.not_run(case)?;
            continue;
        }
        let verdict = verdict::of(program, case)?;
        report.case(case, &verdict)?;
        waits = if verdict.run.trouble == Some(Trouble::TooSlow) { waits + 1 } else { 0 };
        match verdict.failure {
            None => passes += 1,
            Some(failure) if first_failure.is_none() => {
                first_failure = Some((case, failure, verdict.run));
            }
            Some(_) => {}
        }
    }
    if let Some((case, failure, run)) = &first_failure {
        report.failure(case, failure, run)?;
    }
    report.total(passes, cases.len())?;
    Ok(if passes == cases.len() { Exit::Success } else { Exit::Failure })
}
