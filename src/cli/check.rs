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

    if !island.is_escapable() {
        writeln!(out, "{}", jungle::why_unwinnable(kind))?;
        return Ok(Exit::Failure);
    }
    let verdict =
        if kind.must_be_charted() { "It can be charted." } else { "The boat can be reached." };
    writeln!(out, "{verdict}")?;
    if let Some(needs) = island.needs() {
        writeln!(out, "{}", jungle::grade(needs))?;
    }
    Ok(Exit::Success)
}
