//! `marooned check`

use std::io::Write;

use anyhow::Result;

use super::Exit;
use crate::files::Source;
use crate::words::jungle;

pub fn run(source: &Source, out: &mut impl Write) -> Result<Exit> {
    let island = source.island()?;
    let kind = if island.kind().is_puzzle() {
        format!("{} island", island.kind())
    } else {
        "island".into()
    };
    let side = jungle::side(island.boat());
    writeln!(out, "{} is a valid {kind} of {side}x{side} squares.", source.title())?;
    writeln!(out, "{}", jungle::boat(island.boat()))?;
    let [cannot, can] = match island.kind().must_be_charted() {
        true => ["It cannot be charted: a safe square is walled in.", "It can be charted."],
        false => ["The boat cannot be reached.", "The boat can be reached."],
    };
    if !island.is_escapable() {
        writeln!(out, "{cannot}")?;
        return Ok(Exit::BoatNotReached);
    }
    writeln!(out, "{can}")?;
    if let Some(needs) = island.needs() {
        writeln!(out, "{}", jungle::grade(needs))?;
    }
    Ok(Exit::Success)
}
