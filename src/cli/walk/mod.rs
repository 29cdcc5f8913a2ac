//! `marooned walk`: the jungle as plain lines, for screen readers and scripts.

mod input;
mod tell;

use std::io::{self, BufRead, Write};

use anyhow::Result;

use self::input::Request;
pub use self::input::{directions, read_word};
use super::args::{self, or_default};
use super::exit::Exit;
use super::stderr;
use crate::files::{FileKind, Source};
use crate::jungle::{Direction, Past, Stage, Status, Walk};
use crate::safe_text::SafeText;
use crate::words::naming::Naming;
use crate::words::{jungle, proof};

pub fn run(args: &args::Walk, out: &mut impl Write) -> Result<Exit> {
    let source = Source::Named(or_default(args.file.clone(), FileKind::Island));
    let mut walk = Walk::new(source.island()?, Past::None);
    if !walk.can_be_won() {
        stderr::warn(jungle::cannot_be_won(walk.view().kind()));
    }
    let exit = play(&mut walk, io::stdin().lock(), out)?;
    if args.score {
        writeln!(out, "{}", jungle::score(walk.score()))?;
    }
    Ok(exit)
}

/// The move loop.
pub fn play(walk: &mut Walk, mut input: impl BufRead, out: &mut impl Write) -> Result<Exit> {
    let kind = walk.view().kind();
    tell::start(walk.view(), out)?;
    while walk.view().is_walking() {
        out.flush()?;
        let Some(word) = read_word(&mut input)? else {
            return Ok(stop_short("The input ended", walk));
        };
        match Request::parse(&word, kind) {
            Some(Request::Steps(directions)) => take_steps(walk, directions, out)?,
            Some(Request::Hint) => writeln!(out, "{}", hint(walk))?,
            Some(Request::Ground) => tell::ground(walk.view(), out)?,
            Some(Request::Quit) => return Ok(stop_short("You quit", walk)),
            None => {
                let word = SafeText::quote(&word);
                let prompt = tell::prompt(kind);
                stderr::say(format!("\"{word}\" is not a move. {prompt} To leave, type quit."));
            }
        }
    }
    finish(walk, out)
}

fn stop_short(cause: &str, walk: &Walk) -> Exit {
    stderr::say(format!("{cause} at {}, short of the boat.", walk.view().position()));
    Exit::Failure
}

fn take_steps(walk: &mut Walk, directions: Vec<Direction>, out: &mut impl Write) -> Result<()> {
    for direction in directions {
        let was_charted = walk.view().is_charted();
        let Some(outcome) = walk.step(direction) else { break };
        tell::step(walk.view(), outcome, out)?;
        if walk.view().is_charted() && !was_charted && walk.view().is_walking() {
            writeln!(out, "{}", jungle::CHARTED)?;
        }
    }
    Ok(())
}

fn hint(walk: &mut Walk) -> String {
    walk.ask();
    let mut naming = Naming::coordinates(walk.view());
    match walk.hint() {
        None if walk.view().is_charted() => jungle::CHARTED.into(),
        None => proof::no_hint(walk),
        Some((hint, Stage::WhereToLook)) => {
            let where_to_look = proof::where_to_look(hint, &mut naming);
            format!("{where_to_look} Type hint again for the safe square.")
        }
        Some((hint, Stage::SafeSquare)) => proof::why(hint, &mut naming),
    }
}

fn finish(walk: &mut Walk, out: &mut impl Write) -> Result<Exit> {
    if let Some(inquest) = walk.inquest() {
        writeln!(out, "{}", proof::inquest(inquest, &mut Naming::coordinates(walk.view())))?;
    }
    // The full-screen game lets a puzzle's fatal step be taken back. In this command it is final.
    walk.give_up();
    if let Status::Dead(hazards) = walk.view().status() {
        tell::hazards(hazards, out)?;
        return Ok(Exit::Failure);
    }
    writeln!(out, "{}", jungle::escape(walk.view()))?;
    Ok(Exit::Success)
}
