//! `marooned check`

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::args::or_default;
use super::exit::Exit;
use crate::files::{FileKind, Source};
use crate::words::jungle;

pub fn run(file: Option<PathBuf>, out: &mut impl Write) -> Result<Exit> {
    let source = Source::argument(or_default(file, FileKind::Island));
    let island = source.island()?;
    let kind = island.kind();
    let noun = if kind.is_puzzle() { format!("{kind} island") } else { "island".into() };
    let side = jungle::side(island.boat());
    writeln!(out, "{} is a valid {noun} of {side}x{side} squares.", source.title())?;
    writeln!(out, "{}", jungle::boat(island.boat()))?;

    let is_escapable = island.is_escapable();
    let verdict = match (kind.must_be_charted(), is_escapable) {
        (true, true) => "It can be charted.",
        (true, false) => "It cannot be charted: a safe square is walled in.",
        (false, true) => "The boat can be reached.",
        (false, false) => "The boat cannot be reached.",
    };
    writeln!(out, "{verdict}")?;
    if !is_escapable {
        return Ok(Exit::BoatNotReached);
    }
    if let Some(needs) = island.needs() {
        writeln!(out, "{}", jungle::grade(needs))?;
    }
    Ok(Exit::Success)
}
