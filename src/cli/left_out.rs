//! `marooned left-out`

use std::io::Write;

use anyhow::{Result, ensure};

use super::args::{LeftOut, Report, or_default};
use super::exit::Exit;
use super::stderr;
use crate::files::{FileKind, Source};
use crate::left_out::{Circle, Game, Josephus, Variant};
use crate::progress::Progress;
use crate::words::left_out::{Told, Who, answer};

pub fn run(args: &LeftOut, out: &mut impl Write) -> Result<Exit> {
    let game = match (args.circle.josephus(), args.report()) {
        (Some((size, k)), Report::Answer) => {
            let left_out = Josephus::new(size, k)?.left_out(args.circle.first())?;
            writeln!(out, "{}", answer(left_out))?;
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
    let source = Source::argument(or_default(args.players.clone(), FileKind::Players));
    let variant = args.circle.variant();
    let uses_numbers = variant.rule.uses_numbers();
    let mut players = source.players(&Progress::default())?;
    ensure!(
        players.has_numbers() || !uses_numbers,
        "{}: this is a list of names, with no Ns. \
         Add --every K to remove every K-th player, as in --every 3.",
        source.title()
    );
    for warning in players.warnings() {
        if uses_numbers || !warning.is_about_numbers() {
            stderr::warn(format!("{}: {warning}", source.title()));
        }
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
            for player in turns.standing() {
                write!(out, " {player}")?;
            }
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
    match game.names().get(player) {
        Some(name) if report == Report::OrderAndNames => writeln!(out, "{player} {name}"),
        _ => writeln!(out, "{player}"),
    }
}
