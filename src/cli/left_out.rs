//! `marooned left-out`

use std::io::Write;

use anyhow::{Result, bail, ensure};

use super::args::{LeftOut, OutputStyle, or_default};
use super::exit::Exit;
use super::stderr;
use crate::files::{ClassList, FileKind, Players, Source, Warning};
use crate::left_out::{Circle, Game, Josephus, Variant};
use crate::progress::Progress;
use crate::words::left_out::{Told, Who, answer};

pub fn run(args: &LeftOut, out: &mut impl Write) -> Result<Exit> {
    let game = match (args.circle.josephus(), args.output_style()) {
        (Some((size, k)), OutputStyle::Answer) => {
            let left_out = Josephus::new(size, k)?.left_out(args.circle.first())?;
            writeln!(out, "{}", answer(left_out))?;
            return Ok(Exit::Success);
        }
        (Some((size, k)), _) => {
            ensure!(
                size <= Circle::MAX_PLAYERS as u64,
                "more than 10 million players, which is the limit for --trace and --order"
            );
            // The trace describes this game by the usual rule, with every player's N set to k - 1.
            let variant = Variant { first: args.circle.variant().first, ..Variant::USUAL };
            Game::from(Circle::every(size as usize, k)?).played_as(variant)?
        }
        (None, _) => read(args)?,
    };
    tell(&game, args.output_style(), out)?;
    Ok(Exit::Success)
}

fn read(args: &LeftOut) -> Result<Game> {
    let source = Source::argument(or_default(args.players.clone(), FileKind::Players));
    let variant = args.circle.variant();
    let game = match source.players(&args.circle.columns, &Progress::default())? {
        Players::File(file) => {
            warn(&source, &file.warnings, variant.rule.uses_numbers());
            warn_of_unused_seed(&source, args);
            file.game
        }
        Players::Class(list) => class_game(&list, &source, args)?,
    };
    Ok(game.played_as(variant)?)
}

/// Builds a game from a class list. There is no screen to preview the list on, so a summary of what
/// was read goes to standard error.
fn class_game(list: &ClassList, source: &Source, args: &LeftOut) -> Result<Game> {
    if let Some(doubt) = list.doubt() {
        bail!(source.refusal(doubt));
    }
    stderr::say(format!("marooned: {}: {}", source.title(), list.summary()));
    if let Some(others) = list.other_columns().filter(|_| args.circle.columns.is_empty()) {
        stderr::say(format!("marooned: {}: {others}", source.title()));
    }
    for remark in list.remarks() {
        stderr::warn(format!("{}: {remark}", source.title()));
    }
    let uses_numbers = args.circle.variant().rule.uses_numbers();
    let seed = args.seed.filter(|_| !list.has_sure_numbers());
    let uses_own_numbers = uses_numbers && seed.is_none();
    warn(source, &list.warnings(), uses_own_numbers);
    if !uses_own_numbers {
        let circle = Circle::random(list.size(), seed.unwrap_or_default())?;
        return Ok(Game::new(circle, list.names()?));
    }
    warn_of_unused_seed(source, args);
    let Some(circle) = list.circle() else {
        bail!(
            "{}: this is a list of names, with no Ns. \
             Add --every K to remove every K-th player, as in --every 3, \
             or --seed S to give each player a random N. \
             If a column has the Ns, give it the title N.",
            source.title()
        );
    };
    let circle = circle.map_err(|error| source.refusal(error))?;
    Ok(Game::new(circle, list.names()?))
}

fn warn_of_unused_seed(source: &Source, args: &LeftOut) {
    if args.seed.is_some() {
        stderr::warn(format!("{}: it has Ns of its own, so --seed is not used.", source.title()));
    }
}

fn warn(source: &Source, warnings: &[Warning], uses_numbers: bool) {
    for warning in warnings {
        if uses_numbers || !warning.is_about_numbers() {
            stderr::warn(format!("{}: {warning}", source.title()));
        }
    }
}

fn tell(game: &Game, output_style: OutputStyle, out: &mut impl Write) -> Result<()> {
    let mut turns = game.turns();
    while output_style != OutputStyle::Answer
        && let Some(turn) = turns.next()
    {
        match output_style {
            OutputStyle::Order | OutputStyle::OrderAndNames => {
                list(game, turn.removed, output_style, out)?
            }
            OutputStyle::Trace | OutputStyle::TraceAndStanding => {
                writeln!(out, "{}", Told(game, turn))?
            }
            OutputStyle::Answer | OutputStyle::Standing => {}
        }
        if matches!(output_style, OutputStyle::Standing | OutputStyle::TraceAndStanding) {
            write!(out, "Standing:")?;
            for player in turns.standing() {
                write!(out, " {player}")?;
            }
            writeln!(out)?;
        }
    }
    match output_style {
        OutputStyle::Order | OutputStyle::OrderAndNames => {
            list(game, turns.left_out(), output_style, out)?
        }
        _ => writeln!(out, "{}", answer(Who(game, turns.left_out())))?,
    }
    Ok(())
}

/// One line of the order of removal.
fn list(
    game: &Game,
    player: usize,
    output_style: OutputStyle,
    out: &mut impl Write,
) -> std::io::Result<()> {
    match game.names().get(player) {
        Some(name) if output_style == OutputStyle::OrderAndNames => {
            writeln!(out, "{player} {name}")
        }
        _ => writeln!(out, "{player}"),
    }
}
