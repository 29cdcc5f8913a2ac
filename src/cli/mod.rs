//! The command line: arguments in, exit status out.
//!
//! Each command has its own module. The shared modules `args`, `environment`, `exit`,
//! `pipe_tolerant` and `stderr` never import a command's module.

mod args;
mod cases;
mod check;
mod environment;
mod exit;
mod left_out;
mod logbook;
mod mistyped;
mod new;
mod pipe_tolerant;
mod play;
mod shell;
mod stderr;
mod test_program;
mod walk;

use std::env;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use self::args::{Args, Command};
use self::exit::Exit;
use self::pipe_tolerant::{PipeTolerant, is_closed_pipe, with_verdict};

/// Runs the `marooned` program on the process's arguments and standard streams.
pub fn main() -> ExitCode {
    let exit = match run() {
        Ok(exit) => exit,
        Err(error) if is_closed_pipe(&error) => Exit::Success,
        Err(error) => {
            stderr::say(format!("marooned: {error:#}"));
            Exit::Error
        }
    };
    exit.into()
}

fn run() -> Result<Exit> {
    if let Some(first) = env::args_os().nth(1) {
        mistyped::check(&first)?;
    }
    match Args::try_parse() {
        Ok(Args { command: Some(command), .. }) => run_command(command),
        Ok(Args { command: None, play }) => play::run(play),
        Err(error) if error.use_stderr() => {
            stderr::say(error);
            Ok(Exit::Error)
        }
        Err(help_or_version) => {
            help_or_version.print()?;
            Ok(Exit::Success)
        }
    }
}

fn run_command(command: Command) -> Result<Exit> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let exit = match command {
        Command::Walk(args) => with_verdict(&mut out, |out| walk::run(&args, out))?,
        Command::Check { file } => with_verdict(&mut out, |out| check::run(file, out))?,
        Command::LeftOut(args) => left_out::run(&args, &mut out)?,
        Command::New(args) => match &args.cases {
            Some(folder) => cases::run(folder, &args, &mut out)?,
            None => new::run(&args, &mut out)?,
        },
        Command::TestProgram(args) => with_verdict(&mut out, |out| test_program::run(&args, out))?,
        Command::Logbook { share } => logbook::run(share, &mut out)?,
        Command::Completions { shell } => shell::completions(shell, &mut out)?,
        Command::Man => shell::man(&mut out)?,
    };
    PipeTolerant::new(out).flush()?;
    Ok(exit)
}
