//! The command line: arguments in, exit status out.

mod args;
mod check;
mod left_out;
mod logbook;
mod new;
mod pipe_tolerant;
mod play;
mod shell;
mod walk;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use jiff::civil::Date;

use self::args::{Args, Command};
use self::pipe_tolerant::PipeTolerant;
use crate::app::SEEDS;
use crate::files::{FileKind, Source};
use crate::jungle::{Past, Walk};
use crate::safe_text::harmless;
use crate::terminal::now;
use crate::words;
use crate::words::share::Charset;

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
        Err(error) if is_closed_pipe(&error) => 0,
        Err(error) => {
            remind(if error.is::<clap::Error>() {
                error.to_string()
            } else {
                format!("marooned: {error:#}")
            });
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
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let exit = match command {
        Command::Walk { file, score } => {
            let mut walk =
                Walk::new(Source::Named(or_default(file, FileKind::Island)).island()?, Past::None);
            with_verdict(&mut out, |out| {
                let exit = walk::run(&mut walk, io::stdin().lock(), out)?;
                score
                    .then(|| writeln!(out, "{}", words::jungle::score(walk.score())))
                    .transpose()?;
                Ok(exit)
            })?
        }
        Command::Check { file } => with_verdict(&mut out, |out| {
            check::run(&Source::argument(or_default(file, FileKind::Island)), out)
        })?,
        Command::LeftOut(args) => left_out::run(&args, &mut out)?,
        Command::New(args) => new::run(&args, &mut out)?,
        Command::Logbook { share } => logbook::run(share, &mut out)?,
        Command::Completions { shell } => shell::completions(shell, &mut out)?,
        Command::Man => shell::man(&mut out)?,
    };
    PipeTolerant::new(out).flush()?;
    Ok(exit)
}

/// Runs a command that can fail its test, and must not pass it because the pipe closed.
fn with_verdict<W: Write>(
    out: W,
    run: impl FnOnce(&mut PipeTolerant<W>) -> Result<Exit>,
) -> Result<Exit> {
    run(&mut PipeTolerant::new(out))
        .or_else(|error| if is_closed_pipe(&error) { Ok(Exit::BoatNotReached) } else { Err(error) })
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Writes to standard error. If that is gone too, the exit status is all that can be said.
fn remind(text: String) {
    // clap repeats bad arguments as they were typed.
    let _ =
        text.trim_end().lines().try_for_each(|line| writeln!(io::stderr(), "{}", harmless(line)));
}

fn or_default(file: Option<PathBuf>, kind: FileKind) -> PathBuf {
    file.unwrap_or_else(|| kind.default_file("".as_ref()))
}

/// The locale's name is believed even where that locale is not installed, as is common over SSH. Where the
/// name does not say UTF-8, the system is asked.
fn charset() -> Charset {
    let charmap = || std::process::Command::new("locale").arg("charmap").output();
    let is_utf8 = supports_unicode::supports_unicode()
        || charmap().is_ok_and(|told| told.stdout == b"UTF-8\n");
    if is_utf8 && !is_linux_console() { Charset::Unicode } else { Charset::Ascii }
}

/// It has few glyphs, and too few colours to tell the grounds apart.
fn is_linux_console() -> bool {
    std::env::var_os("TERM").is_some_and(|term| term == "linux")
}

fn today() -> Date {
    now().date()
}

/// The games' one source of chance: the keys that the system gives each process for hashing.
fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % SEEDS
}
