//! `marooned new`

use std::io::Write;

use anyhow::Result;

use super::args::New;
use super::{Exit, fresh_seed, today};
use crate::files::island;
use crate::jungle::{Deal, Island, Level};
use crate::left_out::Circle;
use crate::store::Origin;
use crate::words::share;

pub fn run(args: &New, out: &mut impl Write) -> Result<Exit> {
    let seed = args.choice.seed.unwrap_or_else(fresh_seed);
    // Players and classic islands stay bare integers, which a student's own program can read.
    if let Some(size) = args.players {
        let circle = Circle::random(size, seed)?;
        (1..)
            .zip(circle.numbers().iter())
            .try_for_each(|(player, number)| writeln!(out, "{player} {number}"))?;
        return Ok(Exit::Success);
    }
    let (island, flags) = match (args.radius, args.voyage, args.choice.daily(today())) {
        (Some(radius), ..) => (Island::random_of_radius(radius, seed), None),
        (_, Some(leg), _) => (leg.island(), Some(format!("--voyage {}", leg.number()))),
        (.., Some(daily)) => (daily.deal().island()?, share::flags(&Origin::Daily(daily))),
        _ => {
            let deal = Deal { level: args.choice.level().unwrap_or(Level::Classic), seed };
            (deal.island()?, share::flags(&Origin::Dealt(deal)))
        }
    };
    if let Some(flags) = flags.filter(|_| island.kind().is_puzzle()) {
        writeln!(out, "# marooned new {flags}")?;
    }
    write!(out, "{}", island::text(&island))?;
    Ok(Exit::Success)
}
