//! `marooned new`
//!
//! Player files and classic islands are printed as bare integers, so that a student's own program
//! can read them.

use std::io::Write;

use anyhow::Result;

use super::args::New;
use super::environment::{fresh_seed, today};
use super::exit::Exit;
use crate::files::{island, write};
use crate::jungle::{Deal, Island, Level};
use crate::left_out::Circle;
use crate::store::Origin;
use crate::words::share;

pub fn run(args: &New, out: &mut impl Write) -> Result<Exit> {
    let seed = args.choice.seed.unwrap_or_else(fresh_seed);
    if let Some(size) = args.players {
        let circle = Circle::random(size, seed)?;
        write::players(circle.numbers().iter(), out)?;
    } else if let Some(radius) = args.radius {
        write_island(&Island::random_of_radius(radius, seed), None, out)?;
    } else if let Some(leg) = args.voyage {
        write_island(&leg.island(), Some(format!("--voyage {}", leg.number())), out)?;
    } else if let Some(daily) = args.choice.daily(today()) {
        write_island(&daily.deal().island()?, share::flags(&Origin::Daily(daily)), out)?;
    } else {
        let deal = Deal { level: args.choice.level().unwrap_or(Level::Classic), seed };
        write_island(&deal.island()?, share::flags(&Origin::Dealt(deal)), out)?;
    }
    Ok(Exit::Success)
}

/// Prints an island. A puzzle starts with a comment that gives the `flags` to generate it again.
fn write_island(island: &Island, flags: Option<String>, out: &mut impl Write) -> Result<()> {
    if island.kind().is_puzzle()
        && let Some(flags) = flags
    {
        writeln!(out, "# marooned new {flags}")?;
    }
    write!(out, "{}", island::text(island))?;
    Ok(())
}
