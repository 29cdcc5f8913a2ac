//! The command line: arguments in, exit status out.

mod args;
mod check;
mod left_out;
mod logbook;
mod new;
mod play;
mod walk;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use jiff::ZonedDateTime;
use jiff::civil::Date;

use self::args::{Args, Command};
use crate::app::SEEDS;
use crate::files::{Kind, Source, harmless};
use crate::jungle::Walk;
use crate::jungle::walk::Past;
use crate::store::{Location, Store};
use crate::words;

/// How a command that ran to its end went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Exit {
    Success,
    BoatNotReached,
    Signal(u8),
}

const BAD_FILE_OR_CALL: u8 = 2;

/// Runs the `marooned` program on the process's arguments and standard streams.
pub fn main() -> ExitCode {
    ExitCode::from(match run() {
        Ok(Exit::Success) => 0,
        Ok(Exit::BoatNotReached) => 1,
        Ok(Exit::Signal(signal)) => 128 + signal,
        Err(error)
            if error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            0
        }
        Err(error) => {
            let text = if error.is::<clap::Error>() { error.to_string() } else { format!("marooned: {error:#}") };
            // clap repeats bad arguments as they were typed.
            let text: String = text.chars().map(|c| if c == '\n' { c } else { harmless(c) }).collect();
            // With standard error gone too, the status is all that can be said.
            let _ = writeln!(io::stderr(), "{}", text.trim_end());
            BAD_FILE_OR_CALL
        }
    })
}

fn run() -> Result<Exit> {
    let args = match Args::try_parse() {
        Ok(args) => args,
        Err(error) if error.use_stderr() => return Err(error.into()),
        Err(help) => return Ok(help.print().map(|()| Exit::Success)?),
    };
    let Some(command) = args.command else { return play::run(args.play) };
    let or_default = |file: Option<_>, kind: Kind| file.unwrap_or_else(|| kind.default_file("".as_ref()));
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let exit = match command {
        Command::Walk { file, score } => {
            let island = Source::Named(or_default(file, Kind::Island)).island()?;
            let mut walk = Walk::new(island, Past::None);
            let exit = walk::run(&mut walk, io::stdin().lock(), &mut out, &mut io::stderr())?;
            if score {
                writeln!(out, "{}", words::jungle::score(walk.score()))?;
            }
            exit
        }
        Command::LeftOut(args) => {
            let circle = left_out::circle(
                args.size.zip(args.every),
                &Source::argument(or_default(args.file.clone(), Kind::Players)),
            )?;
            left_out::run(&circle, args.report(), &mut out)?
        }
        Command::New(args) => new::run(&args, &mut out)?,
        Command::Logbook => logbook::run(&Store::new(Location::of_this_user()).logbook(), today(), &mut out)?,
        Command::Check { file } => check::run(&Source::argument(or_default(file, Kind::Island)), &mut out)?,
    };
    out.flush()?;
    Ok(exit)
}

fn today() -> Date {
    ZonedDateTime::now().date()
}

/// The games' one source of chance: the keys that the system gives each process for hashing.
fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % SEEDS
}
