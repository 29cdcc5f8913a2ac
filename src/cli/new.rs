//! `marooned new`

use std::io::Write;

use anyhow::Result;

use super::args::New;
use super::{Exit, fresh_seed, today};
use crate::files::island;
use crate::jungle::{Deal, Level};

pub fn run(args: &New, out: &mut impl Write) -> Result<Exit> {
    let (island, flags) = match (args.voyage, args.choice.daily) {
        (Some(leg), _) => (leg.island(), format!("--voyage {}", leg.number())),
        (_, Some(date)) => {
            let date = date.unwrap_or_else(today);
            (Deal::of_day(date).island()?, format!("--daily {date}"))
        }
        (None, None) => {
            let level = args.choice.level().unwrap_or(Level::Classic);
            let deal = Deal { level, seed: args.choice.seed.unwrap_or_else(fresh_seed) };
            (deal.island()?, deal.flags())
        }
    };
    // A classic file stays ten bare integers, which a student's own program can read.
    if island.rules().has_numbers() {
        writeln!(out, "# marooned new {flags}")?;
    }
    write!(out, "{}", island::text(&island))?;
    Ok(Exit::Success)
}
