//! `marooned` with no command: gathers what was named and opens the full-screen game.

use std::env;
use std::io::{self, IsTerminal, Write};

use anyhow::{Result, ensure};
use jiff::ZonedDateTime;

use super::args::Play;
use super::{Exit, fresh_seed};
use crate::app::{App, Pick, Start};
use crate::files::{Progress, Source, harmless};
use crate::jungle::Deal;
use crate::store::{Location, Store};
use crate::terminal;
use crate::ui::{Charset, Colours, Theme};

pub fn run(args: Play) -> Result<Exit> {
    let (now, seed) = (ZonedDateTime::now().datetime(), args.choice.seed.unwrap_or_else(fresh_seed));
    let store = Store::new(if args.no_save { Location::Nowhere } else { Location::of_this_user() });
    let pick = match (args.island, args.choice.daily, args.choice.level()) {
        (Some(file), ..) => Some(Pick::File(Source::Named(file))),
        (_, Some(date), _) => Some(Pick::Daily(date.unwrap_or(now.date()))),
        (.., Some(level)) => Some(Pick::Deal(Deal { level, seed })),
        _ => args.voyage.then_some(Pick::NextLeg),
    };
    let island = pick.map(|pick| pick.island(&store)).transpose()?;
    let circle = match args.players.map(Source::Named) {
        Some(source) => Some((source.circle(&Progress::default())?, source.title())),
        None => None,
    };
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal() && !term_is("dumb"),
        "the full-screen game needs a terminal. For plain text, use `marooned walk` or `marooned left-out`."
    );

    let colourless = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let theme = Theme {
        colours: if colourless { Colours::None } else { Colours::Palette },
        charset: if args.ascii || term_is("linux") { Charset::Ascii } else { Charset::Unicode },
    };
    // A current folder that was deleted has no name, and simply no files.
    let folder = env::current_dir().unwrap_or_else(|_| ".".into());
    let mut app = App::new(Start { island, circle, folder, seed, store, now });
    let signal = terminal::run(&mut app, theme);
    if let Err(error) = app.store().flush() {
        // The terminal may be gone, and the game was played all the same.
        let _ = writeln!(
            io::stderr(),
            "marooned: cannot save: {}",
            error.to_string().chars().map(harmless).collect::<String>()
        );
    }
    let signal = signal?;
    if let Some(result) = app.day_result().filter(|_| signal.is_none()) {
        writeln!(io::stdout(), "{}", result.strip.text(theme.charset.strip_mark()))?;
    }
    Ok(signal.map_or(Exit::Success, Exit::Signal))
}

fn term_is(name: &str) -> bool {
    env::var_os("TERM").is_some_and(|term| term == name)
}
