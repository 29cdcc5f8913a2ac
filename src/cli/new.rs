//! `marooned new`

use std::io::Write;

use anyhow::Result;

use super::{Exit, fresh_seed};
use crate::app::Deal;
use crate::files::island;
use crate::jungle::Grade;

pub fn run(seed: Option<u64>, grade: Option<Grade>, out: &mut impl Write) -> Result<Exit> {
    let deal = Deal { grade, seed: seed.unwrap_or_else(fresh_seed) };
    let island = deal.island()?;
    // A classic file stays ten bare integers, which a student's own program can read.
    if let Some(grade) = grade {
        writeln!(out, "# marooned new --grade {grade} --seed {}", deal.seed)?;
    }
    write!(out, "{}", island::text(&island))?;
    Ok(Exit::Success)
}
