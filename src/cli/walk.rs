//! `marooned walk`: the jungle as plain lines, for screen readers and scripts.

use std::io::{BufRead, Read, Write};

use anyhow::{Result, ensure};

use super::Exit;
use crate::files::Label;
use crate::jungle::tracker::{Findings, Hint, Inquest};
use crate::jungle::{Direction, Game, Outcome, Rules, Status, View};
use crate::words::{self, jungle, tracker};

pub fn run(mut game: Game, mut input: impl BufRead, out: &mut impl Write, reminders: &mut impl Write) -> Result<Exit> {
    let has_hints = game.view().rules() == Rules::Tracker;
    let commands = if has_hints { "Type N, S, E or W, or hint." } else { "Type N, S, E or W." };
    writeln!(out, "{}", jungle::boat(game.view().boat()))?;
    writeln!(out, "You are at {}{}. {commands}", game.view().position(), number(game.view()))?;

    let mut hinted = None;
    while game.view().is_walking() {
        out.flush()?;
        let Some(word) = read_word(&mut input)? else { return Ok(Exit::BoatNotReached) };
        if let Some(directions) = directions(&word) {
            for direction in directions {
                let Some(outcome) = game.step(direction) else { break };
                tell_step(game.view(), outcome, out)?;
            }
        } else if has_hints && word.eq_ignore_ascii_case("hint") {
            let hint = Hint::find(game.view(), &Findings::default());
            match &hint {
                None => writeln!(out, "{}", tracker::NO_HINT)?,
                Some(again) if hint == hinted => writeln!(out, "{}", tracker::why(again))?,
                Some(new) => writeln!(out, "{} Type hint again for the safe square.", tracker::where_to_look(new))?,
            }
            hinted = hint;
        } else {
            writeln!(reminders, "\"{}\" is not a move. {commands} Ctrl-C quits.", Label::quote(&word))?;
        }
    }
    tell_end(game, out)
}

fn tell_step(view: &View, outcome: Outcome, out: &mut impl Write) -> Result<()> {
    Ok(writeln!(out, "{}: {}{}.", view.position(), jungle::outcome(outcome), number(view))?)
}

fn number(view: &View) -> String {
    let told = |number: u8| format!(", {} nearby", words::count(number.into(), "hazard"));
    view.number(view.position()).map(told).unwrap_or_default()
}

fn tell_end(mut game: Game, out: &mut impl Write) -> Result<Exit> {
    if let Some(inquest) = Inquest::hold(game.view()) {
        writeln!(out, "{}", tracker::inquest(&inquest))?;
    }
    game.give_up();
    let Status::Dead(hazards) = game.view().status() else {
        writeln!(out, "{}", jungle::escape(game.view()))?;
        return Ok(Exit::Success);
    };
    for (hazard, squares) in jungle::by_kind(hazards) {
        let were = if squares.len() == 1 { " was" } else { "s were" };
        writeln!(out, "The {hazard}{were} at {}.", words::list(squares))?;
    }
    Ok(Exit::BoatNotReached)
}

/// A whole word such as `north`, or a run of initials such as `NNW`.
fn directions(word: &str) -> Option<Vec<Direction>> {
    let named = |name: &str| match name {
        "n" | "north" => Some(Direction::North),
        "s" | "south" => Some(Direction::South),
        "e" | "east" => Some(Direction::East),
        "w" | "west" => Some(Direction::West),
        _ => None,
    };
    let word = word.to_ascii_lowercase();
    named(&word).map(|way| vec![way]).or_else(|| word.matches(|_| true).map(named).collect())
}

/// Reads no further than the word's end, so that a person or a script can answer each move.
fn read_word(input: &mut impl BufRead) -> Result<Option<String>> {
    const MOST_BYTES: usize = 1 << 20;
    let mut word = Vec::new();
    for byte in input.bytes() {
        match byte? {
            b' ' | b'\t'..=b'\r' | b',' | b';' if word.is_empty() => {}
            b' ' | b'\t'..=b'\r' | b',' | b';' => break,
            byte => word.push(byte),
        }
        ensure!(word.len() <= MOST_BYTES, "standard input has a word longer than 1 MiB, which is the limit");
    }
    Ok((!word.is_empty()).then(|| encoding_rs::UTF_8.decode(&word).0.into_owned()))
}
