//! `marooned left-out`

use std::io::Write;

use anyhow::{Result, ensure};

use super::args::{LeftOut, Report};
use super::{Exit, or_default, remind};
use crate::files::{FileKind, Source};
use crate::left_out::{Circle, Game, Josephus, Variant};
use crate::progress::Progress;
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
            // Its trace tells the game by the usual rule, with every N = k - 1.
            let variant = Variant { first: args.circle.variant().first, ..Variant::USUAL };
            Game::from(Circle::every(size as usize, k)?).played_as(variant)?
        }
        (None, _) => read(args)?,
    };
    tell(&game, args.report(), out)?;
    Ok(Exit::Success)
}

fn read(args: &LeftOut) -> Result<Game> {
    let (source, variant) = (
        Source::argument(or_default(args.players.clone(), FileKind::Players)),
        args.circle.variant(),
    );
    let (mut players, uses_numbers) =
        (source.players(&Progress::default())?, variant.rule.uses_numbers());
    ensure!(
        players.has_numbers() || !uses_numbers,
        "{}: this is a list of names, with no Ns. Add --every K to remove every K-th player, as in --every 3.",
        source.title()
    );
    for warning in
        players.warnings().iter().filter(|warning| uses_numbers || !warning.is_about_numbers())
    {
        remind(format!("marooned: warning: {}: {warning}", source.title()));
    }
    if uses_numbers && args.report() != Report::OrderAndNames {
        players = players.named_by_whole_rows();
    }
    Ok(players.game(0)?.played_as(variant)?)
}

fn tell(game: &Game, report: Report, out: &mut impl Write) -> Result<()> {
    let mut turns = game.turns();
    while report != Report::Answer
        && let Some(turn) = turns.next()
    {
        match report {
            Report::Order | Report::OrderAndNames => list(game, turn.removed, report, out)?,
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
        Report::Order | Report::OrderAndNames => list(game, turns.left_out(), report, out)?,
        _ => writeln!(out, "{}", answer(Who(game, turns.left_out())))?,
    }
    Ok(())
}

/// One line of the order of removal.
fn list(game: &Game, player: usize, report: Report, out: &mut impl Write) -> std::io::Result<()> {
    match game.names().get(player).filter(|_| report == Report::OrderAndNames) {
        Some(name) => writeln!(out, "{player} {name}"),
        None => writeln!(out, "{player}"),
    }
}
