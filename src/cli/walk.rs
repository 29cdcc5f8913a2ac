//! `marooned walk`: the jungle as plain lines, for screen readers and scripts.

use std::io::{BufRead, Read, Write};

use anyhow::{Result, ensure};

use super::{Exit, remind};
use crate::english::{capitalised, count, list, plural};
use crate::jungle::{Direction, Ground, Outcome, Position, Stage, Status, View, Walk};
use crate::safe_text::SafeText;
use crate::words::naming::Naming;
use crate::words::{jungle, proof};

pub fn run(walk: &mut Walk, mut input: impl BufRead, out: &mut impl Write) -> Result<Exit> {
    let (has_hints, has_ground) = (walk.view().kind().is_puzzle(), walk.view().kind().has_ground());
    let commands = match (has_hints, has_ground) {
        (_, true) => "Type N, S, E or W, hint, or ground.",
        (true, _) => "Type N, S, E or W, or hint.",
        _ => "Type N, S, E or W.",
    };
    writeln!(out, "{}", jungle::boat(walk.view().boat()))?;
    if walk.view().kind().must_be_charted() {
        writeln!(out, "It sails when you have walked every safe square.")?;
    }
    writeln!(out, "You are at {}{} {commands}", walk.view().position(), surroundings(walk.view()))?;

    while walk.view().is_walking() {
        out.flush()?;
        let Some(word) = read_word(&mut input)? else {
            remind(format!("The input ended at {}, short of the boat.", walk.view().position()));
            return Ok(Exit::BoatNotReached);
        };
        if let Some(directions) = directions(&word) {
            for direction in directions {
                let was_charted = walk.view().is_charted();
                let Some(outcome) = walk.step(direction) else { break };
                tell_step(walk.view(), outcome, out)?;
                if walk.view().is_charted() && !was_charted && walk.view().is_walking() {
                    writeln!(out, "{}", jungle::CHARTED)?;
                }
            }
        } else if has_hints && word.eq_ignore_ascii_case("hint") {
            writeln!(out, "{}", hint(walk))?;
        } else if has_ground && word.eq_ignore_ascii_case("ground") {
            tell_ground(walk.view(), out)?;
        } else {
            remind(format!(
                "\"{}\" is not a move. {commands} Ctrl-C quits.",
                SafeText::quote(&word)
            ));
        }
    }
    tell_end(walk, out)
}

fn hint(walk: &mut Walk) -> String {
    walk.ask();
    let mut naming = Naming::coordinates(walk.view());
    match walk.hint() {
        None if walk.view().is_charted() => jungle::CHARTED.into(),
        None => proof::NO_HINT.into(),
        Some((hint, Stage::WhereToLook)) => {
            format!(
                "{} Type hint again for the safe square.",
                proof::where_to_look(hint, &mut naming)
            )
        }
        Some((hint, Stage::SafeSquare)) => proof::why(hint, &mut naming),
    }
}

fn tell_step(view: &View, outcome: Outcome, out: &mut impl Write) -> Result<()> {
    let landed_on = match (outcome, view.ground(view.position())) {
        (Outcome::Jungle, Some(ground)) => ground.to_string(),
        (Outcome::Shore, Some(ground)) => format!("{ground} on the shore"),
        _ => jungle::outcome(outcome),
    };
    Ok(writeln!(out, "{}: {landed_on}{}", view.position(), surroundings(view))?)
}

/// Ends a sentence with the number underfoot, and tells the ground of the unvisited squares round it.
fn surroundings(view: &View) -> String {
    const BEARINGS: [&str; 8] =
        ["North-West", "North", "North-East", "West", "East", "South-West", "South", "South-East"];
    let here = view.position();
    let seen = match view.number(here) {
        Some(number) => format!("{} nearby", count(number.into(), "hazard")),
        None if view.is_misty(here) => "in mist".into(),
        None => return ".".into(),
    };
    let grounds = Ground::ALL.into_iter().filter_map(|ground| {
        let is_meant = |&(at, _): &(Position, _)| {
            view.ground(at) == Some(ground) && !view.evidence().is_walked(at)
        };
        let bearings = list(
            here.neighbours()
                .into_iter()
                .zip(BEARINGS)
                .filter(is_meant)
                .map(|(_, bearing)| bearing),
        );
        (!bearings.is_empty())
            .then(|| format!(" {} to the {bearings}.", capitalised(ground.name())))
    });
    format!(", {seen}.{}", grounds.collect::<String>())
}

/// Each row from North to South, as runs of one ground from West to East.
fn tell_ground(view: &View, out: &mut impl Write) -> Result<()> {
    let span = -view.radius()..=view.radius();
    for y in span.clone().rev() {
        let row: Vec<_> =
            span.clone().filter_map(|x| Some((x, view.ground(Position::new(x, y))?))).collect();
        let runs = row.chunk_by(|a, b| a.1 == b.1).map(|run| match run[0] {
            (x, ground) if run.len() == 1 => format!("{ground} at {x}"),
            (x, ground) => format!("{ground} from {x} to {}", run[run.len() - 1].0),
        });
        writeln!(out, "Row {y}: {}.", runs.collect::<Vec<_>>().join(", "))?;
    }
    Ok(())
}

fn tell_end(walk: &mut Walk, out: &mut impl Write) -> Result<Exit> {
    if let Some(inquest) = walk.inquest() {
        writeln!(out, "{}", proof::inquest(inquest, &mut Naming::coordinates(walk.view())))?;
    }
    walk.give_up();
    let Status::Dead(hazards) = walk.view().status() else {
        writeln!(out, "{}", jungle::escape(walk.view()))?;
        return Ok(Exit::Success);
    };
    for (hazard, squares) in jungle::by_kind(hazards) {
        let were = if squares.len() == 1 { "was" } else { "were" };
        writeln!(
            out,
            "The {} {were} at {}.",
            plural(squares.len() as u64, hazard.name()),
            list(squares)
        )?;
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
    const MAX_BYTES: usize = 1 << 20;
    let mut word = Vec::new();
    for byte in input.bytes() {
        match byte? {
            b' ' | b'\t'..=b'\r' | b',' | b';' if word.is_empty() => {}
            b' ' | b'\t'..=b'\r' | b',' | b';' => break,
            byte => word.push(byte),
        }
        ensure!(
            word.len() <= MAX_BYTES,
            "standard input has a word longer than 1 MiB, which is the limit"
        );
    }
    Ok((!word.is_empty()).then(|| encoding_rs::UTF_8.decode(&word).0.into_owned()))
}
