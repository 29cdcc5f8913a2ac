//! `marooned` with no command: loads what the arguments name, and opens the full-screen game.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use jiff::civil::Date;

use super::args::{CircleChoice, Play};
use super::exit::Exit;
use super::{environment, stderr};
use crate::app::{App, Opened, Pick, Picked, Setup, Start, Tab};
use crate::files::{Contents, FileKind, Source};
use crate::jungle::{Deal, Level};
use crate::left_out::Game;
use crate::progress::Progress;
use crate::store::{Location, SaveReport, Store};
use crate::terminal::{self, Mouse};
use crate::ui::{Colours, Theme};
use crate::words::left_out::JOSEPHUS_NAME;
use crate::words::share::Charset;

pub fn run(args: Play) -> Result<Exit> {
    let store = Store::new(if args.no_save { Location::Nowhere } else { Location::of_this_user() });
    // Load the files first, so that a bad file is reported even when there is no terminal.
    let start = start(&args, &store)?;
    ensure_terminal()?;

    let mut app = App::new(start);
    let theme = theme(&args);
    let ended = terminal::run(&mut app, &store, theme, mouse(&args));
    let SaveReport { failure, warnings } = store.flush();
    warnings.iter().for_each(stderr::warn);
    if let Some(failure) = &failure {
        stderr::say(format!("marooned: cannot save: {failure}"));
    }
    if let Some(signal) = ended? {
        return Ok(Exit::Signal(signal));
    }
    if let Some(result) = app.day_result() {
        writeln!(io::stdout(), "{}", result.strip.text(theme.charset))?;
    }
    Ok(if failure.is_none() { Exit::Success } else { Exit::Error })
}

fn start(args: &Play, store: &Store) -> Result<Start> {
    let now = terminal::now();
    let seed = args.choice.seed.unwrap_or_else(environment::fresh_seed);
    // If the current folder was deleted it has no path. Treat it as a folder with no files.
    let folder = env::current_dir().unwrap_or_else(|_| ".".into());
    let columns = &args.circle.columns;
    let mut island = None;
    let mut players = None;
    if let Some(source) = args.file.clone().map(Source::Named) {
        match named_file(&source, args)? {
            Contents::Island(read) => island = Some(Picked::from_file(read, &source)),
            Contents::Players(read) => players = Some(Opened::new(read, &source, columns, seed)?),
        }
    }
    let mut pick = pick(args, now.date(), seed).filter(|_| island.is_none());
    let names_island = island.is_some() || pick.is_some();
    let to_deal = pick.take_if(|pick| pick.needs_dealing());
    // With a class list, `--seed` alone is meant for the players' Ns and not for an island.
    let has_only_seed = island.is_none() && args.choice.level() == Some(Level::Classic);
    if let Some(pick) = pick {
        island = Some(pick.island(store)?);
    }
    let names_players = players.is_some();
    let circle = circle(args, players, &folder, seed)?;
    let tab = match circle {
        Some(Opened::Class(_)) if has_only_seed => Tab::Circle,
        Some(_) if names_players || !names_island => Tab::Circle,
        None if !names_island && has_only_players(&folder) => Tab::Circle,
        _ => Tab::Jungle,
    };
    Ok(Start { island, to_deal, circle, tab, folder, seed, store: store.clone(), now })
}

fn has_only_players(folder: &Path) -> bool {
    let has = |kind| Source::found(kind, folder).is_some();
    has(FileKind::Players) && !has(FileKind::Island)
}

/// Reads the FILE argument. If `--players` or `--size` supplies the circle, FILE must be an island.
fn named_file(source: &Source, args: &Play) -> Result<Contents> {
    if args.players.is_some() || args.circle.josephus().is_some() {
        return Ok(Contents::Island(source.island()?));
    }
    Ok(source.contents(FileKind::Island, &args.circle.columns, &Progress::default())?)
}

/// The island that the flags ask for.
fn pick(args: &Play, today: Date, seed: u64) -> Option<Pick> {
    if let Some(daily) = args.choice.daily(today) {
        Some(Pick::Daily(daily))
    } else if let Some(level) = args.choice.level() {
        Some(Pick::Deal(Deal { level, seed }))
    } else {
        args.voyage.then_some(Pick::NextLeg)
    }
}

/// The circle, if the command line says anything about one. `named` is the circle or class that was
/// read from the FILE argument, if any.
fn circle(args: &Play, named: Option<Opened>, folder: &Path, seed: u64) -> Result<Option<Opened>> {
    let mut opened = match (named, args.circle.josephus()) {
        (Some(named), _) => named,
        (None, Some((size, k))) => {
            let size = size.try_into().unwrap_or(usize::MAX);
            Opened::Circle(Setup::new(Game::every(size, k)?, JOSEPHUS_NAME))
        }
        _ if args.players.is_none() && args.circle == CircleChoice::default() => return Ok(None),
        _ => {
            let source = player_file(args, folder);
            Opened::read(&source, &args.circle.columns, seed, &Progress::default())?
        }
    };
    if let Opened::Class(class) = &mut opened
        && args.choice.seed.is_some()
    {
        class.prefer_seed();
    }
    Ok(Some(opened.played_as(args.circle.variant())?))
}

fn player_file(args: &Play, folder: &Path) -> Source {
    match &args.players {
        Some(file) => Source::Named(file.clone()),
        None => {
            Source::found(FileKind::Players, folder).unwrap_or(Source::example(FileKind::Players))
        }
    }
}

fn ensure_terminal() -> Result<()> {
    ensure!(
        io::stdin().is_terminal(),
        "the full-screen game needs a terminal, and takes no piped input. \
         Pipe moves into `marooned walk`, or players into `marooned left-out -`."
    );
    ensure!(
        io::stdout().is_terminal() && !environment::is_dumb_terminal(),
        "the full-screen game needs a terminal. \
         For plain text, use `marooned walk` or `marooned left-out`."
    );
    Ok(())
}

fn theme(args: &Play) -> Theme {
    let colours = if environment::has_colours() { Colours::Palette } else { Colours::None };
    let charset = if args.unicode {
        Charset::Unicode
    } else if args.ascii {
        Charset::Ascii
    } else {
        environment::charset()
    };
    Theme { colours, charset, reordering: environment::reordering() }
}

fn mouse(args: &Play) -> Mouse {
    // GNU screen delays the Esc key for as long as mouse reporting is on.
    if args.no_mouse || terminal::is_gnu_screen() { Mouse::Free } else { Mouse::Taken }
}
