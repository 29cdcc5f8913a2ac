//! `marooned check`

use std::io::Write;

use anyhow::Result;

use super::Exit;
use crate::files::Source;
use crate::jungle::tracker::Needs;
use crate::jungle::{Grade, Rules};
use crate::words::jungle;

pub fn run(source: &Source, out: &mut impl Write) -> Result<Exit> {
    let island = source.island()?;
    let tracker = island.rules() == Rules::Tracker;
    let (kind, side) = (if tracker { "Tracker island" } else { "island" }, jungle::side(island.boat()));
    writeln!(out, "{} is a valid {kind} of {side}x{side} squares.", source.title())?;
    writeln!(out, "{}", jungle::boat(island.boat()))?;
    if !island.is_escapable() {
        writeln!(out, "The boat cannot be reached.")?;
        return Ok(Exit::BoatNotReached);
    }
    writeln!(out, "The boat can be reached.")?;
    if tracker {
        let verdict = match Needs::of(&island) {
            Needs::ZerosAlone => "It has no grade: zeros alone lead to the boat.",
            Needs::Grade(Grade::Easy) => "Its grade is easy: one number at a time is enough.",
            Needs::Grade(Grade::Tricky) => "Its grade is tricky: it needs two numbers together.",
            Needs::Grade(Grade::Hard) => "Its grade is hard: it needs three numbers together.",
            Needs::More => "It has no grade: it needs more than three numbers at once, or a guess.",
        };
        writeln!(out, "{verdict}")?;
    }
    Ok(Exit::Success)
}
