//! `marooned` with no command: gathers what was named and opens the full-screen game.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Result, ensure};

use super::args::{CircleChoice, Play};
use super::{Exit, charset, fresh_seed, is_linux_console, remind};
use crate::app::{App, Pick, Setup, Start, Tab};
use crate::files::{FileKind, Source};
use crate::jungle::Deal;
use crate::left_out::Game;
use crate::progress::Progress;
use crate::store::{Location, Store};
use crate::terminal::{self, Mouse, now};
use crate::ui::{Colours, Theme};
use crate::words::left_out::JOSEPHUS_NAME;
use crate::words::share::Charset;

pub fn run(args: Play) -> Result<Exit> {
    let (now, seed) = (now(), args.choice.seed.unwrap_or_else(fresh_seed));
    let store = Store::new(if args.no_save { Location::Nowhere } else { Location::of_this_user() });
    let pick = match (args.island.clone(), args.choice.daily(now.date()), args.choice.level()) {
        (Some(file), ..) => Some(Pick::File(Source::Named(file))),
        (_, Some(daily), _) => Some(Pick::Daily(daily)),
        (.., Some(level)) => Some(Pick::Deal(Deal { level, seed })),
        _ => args.voyage.then_some(Pick::NextLeg),
    };
    let island = pick.map(|pick| pick.island(&store)).transpose()?;
    // A current folder that was deleted has no name, and simply no files.
    let folder = env::current_dir().unwrap_or_else(|_| ".".into());
    let circle = circle(&args, &folder, seed)?;
    ensure!(
        io::stdin().is_terminal(),
        "the full-screen game needs a terminal, and takes no piped input. \
         Pipe moves into `marooned walk`, or players into `marooned left-out -`."
    );
    ensure!(
        io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb"),
        "the full-screen game needs a terminal. For plain text, use `marooned walk` or `marooned left-out`."
    );

    let tab = if circle.is_some() && island.is_none() { Tab::Circle } else { Tab::Jungle };
    let (mut app, theme) = (
        App::new(Start { island, circle, tab, folder, seed, store: store.clone(), now }),
        theme(&args),
    );
    // GNU screen holds Esc back for as long as the mouse is taken.
    let mouse =
        if args.no_mouse || env::var_os("STY").is_some() { Mouse::Free } else { Mouse::Taken };
    let signal = terminal::run(&mut app, &store, theme, mouse);
    if let Err(error) = store.flush() {
        remind(format!("marooned: cannot save: {error}"));
    }
    let signal = signal?;
    if let Some(result) = app.day_result().filter(|_| signal.is_none()) {
        writeln!(io::stdout(), "{}", result.strip.text(theme.charset))?;
    }
    Ok(signal.map_or(Exit::Success, Exit::Signal))
}

/// The circle, if the command line says anything about it.
fn circle(args: &Play, folder: &Path, seed: u64) -> Result<Option<Setup>> {
    let read = |source: Source| Setup::read(&source, seed, &Progress::default());
    let setup = match (args.circle.josephus(), &args.players) {
        (Some((size, k)), _) => {
            Setup::new(Game::every(size.try_into().unwrap_or(usize::MAX), k)?, JOSEPHUS_NAME)
        }
        (None, Some(file)) => read(Source::Named(file.clone()))?,
        (None, None) if args.circle == CircleChoice::default() => return Ok(None),
        (None, None) => read(
            Source::found(FileKind::Players, folder).unwrap_or(Source::example(FileKind::Players)),
        )?,
    };
    Ok(Some(setup.played_as(args.circle.variant())?))
}

fn theme(args: &Play) -> Theme {
    let is_colourless =
        env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) || is_linux_console();
    let is_unicode = args.unicode || !args.ascii && charset() == Charset::Unicode;
    Theme {
        colours: if is_colourless { Colours::None } else { Colours::Palette },
        charset: if is_unicode { Charset::Unicode } else { Charset::Ascii },
    }
}
