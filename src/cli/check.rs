//! `marooned check`

use std::io::Write;

use anyhow::Result;

use super::Exit;
use crate::files::Source;
use crate::words::jungle;

pub fn run(source: &Source, out: &mut impl Write) -> Result<Exit> {
    let island = source.island()?;
    let kind = if island.kind().has_marker() { format!("{} island", island.kind()) } else { "island".into() };
    let side = jungle::side(island.boat());
    writeln!(out, "{} is a valid {kind} of {side}x{side} squares.", source.title())?;
    writeln!(out, "{}", jungle::boat(island.boat()))?;
    if !island.is_escapable() {
        writeln!(out, "The boat cannot be reached.")?;
        return Ok(Exit::BoatNotReached);
    }
    writeln!(out, "The boat can be reached.")?;
    if let Some(needs) = island.needs() {
        writeln!(out, "{}", jungle::grade(needs))?;
    }
    Ok(Exit::Success)
}
