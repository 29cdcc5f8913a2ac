//! `marooned` with no command: gathers what was named and opens the full-screen game.

use std::env;
use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};

use super::args::Play;
use super::{Exit, fresh_seed};
use crate::app::{App, Deal, Origin, Start};
use crate::files::{Progress, Source};
use crate::terminal;
use crate::ui::{Charset, Colours, Theme};

pub fn run(args: Play) -> Result<Exit> {
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let island = match args.island.map(Source::Named) {
        Some(source) => Some((source.island()?, Origin::File(source))),
        None if args.seed.is_some() || args.grade.is_some() => {
            let deal = Deal { grade: args.grade, seed };
            Some((deal.island()?, Origin::Dealt(deal)))
        }
        None => None,
    };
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
    let signal = terminal::run(App::new(Start { island, circle, folder, seed }), theme)?;
    Ok(signal.map_or(Exit::Success, Exit::Signal))
}

fn term_is(name: &str) -> bool {
    env::var_os("TERM").is_some_and(|term| term == name)
}
