//! `marooned left-out`

use std::io::Write;

use anyhow::{Result, ensure};

use super::args::{LeftOut, Report};
use super::{Exit, or_default};
use crate::files::{Kind, Progress, Source};
use crate::left_out::{Circle, Game, Josephus, Rule};
use crate::words::left_out::{Told, Who, answer};

pub fn run(args: &LeftOut, out: &mut impl Write) -> Result<Exit> {
    let game = match (args.circle.josephus(), args.report()) {
        (Some((size, k)), Report::Answer) => {
            writeln!(out, "{}", answer(Josephus::new(size, k)?.left_out(args.circle.first())?))?;
            return Ok(Exit::Success);
        }
        (Some((size, k)), _) => {
            ensure!(
                size <= Circle::MAX_PLAYERS as u64,
                "more than 10 million players, which is the limit for --trace and --order"
            );
            Circle::every(size as usize, k)?.into()
        }
        (None, _) => Source::argument(or_default(args.players.clone(), Kind::Players)).players(&Progress::default())?,
    };
    tell(&game.played_as(args.circle.variant(Rule::Ahead))?, args.report(), out)?;
    Ok(Exit::Success)
}

fn tell(game: &Game, report: Report, out: &mut impl Write) -> Result<()> {
    let mut turns = game.turns();
    while report != Report::Answer
        && let Some(turn) = turns.next()
    {
        match report {
            Report::Order => writeln!(out, "{}", turn.removed)?,
            Report::Trace | Report::TraceAndStanding => writeln!(out, "{}", Told(game, turn))?,
            Report::Answer | Report::Standing => {}
        }
        if matches!(report, Report::Standing | Report::TraceAndStanding) {
            write!(out, "Standing:")?;
            turns.standing().try_for_each(|player| write!(out, " {player}"))?;
            writeln!(out)?;
        }
    }
    match report {
        Report::Order => writeln!(out, "{}", turns.left_out())?,
        _ => writeln!(out, "{}", answer(Who(game, turns.left_out())))?,
    }
    Ok(())
}
