//! The commands and their flags. The doc comments here are the text of `--help`.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use jiff::civil::Date;

use super::left_out::Report;
use crate::files::Leg;
use crate::jungle::{Grade, Level};

/// Escape a jungle island, and see who in a circle is left out.
///
/// With no command, opens the full-screen game. Press ? there for the keys and the rules.
#[derive(Debug, Parser)]
#[command(
    name = "marooned",
    version,
    args_conflicts_with_subcommands = true,
    after_help = "Exit status: 0 for success, 1 if the boat was not or cannot be reached, 2 for a bad file or call."
)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: Play,
}

#[derive(Debug, clap::Args)]
pub struct Play {
    /// The island file [default: unknowns if it exists, else the walk last played]
    #[arg(conflicts_with_all = ["grade", "wilds", "daily", "voyage"])]
    pub island: Option<PathBuf>,
    /// The player file [default: input.txt if it exists, else five players]
    #[arg(long, value_name = "FILE")]
    pub players: Option<PathBuf>,
    #[command(flatten)]
    pub choice: Choice,
    /// Go on with the voyage, twelve islands to learn by
    #[arg(long, conflicts_with_all = ["seed", "grade", "wilds", "daily"])]
    pub voyage: bool,
    /// Draw with ASCII characters only
    #[arg(long)]
    pub ascii: bool,
    /// Read and write no saved walks
    #[arg(long)]
    pub no_save: bool,
}

// The flags that choose an island, to play or to print.
#[derive(Debug, clap::Args)]
pub struct Choice {
    /// The island of this seed; beside ISLAND, the seed of the first new one
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// An island with numbers, of this grade: Tracker, unless --wilds is given
    #[arg(long, value_name = "G", value_parser = grade(), ignore_case = true)]
    grade: Option<Grade>,
    /// A Wilds island, where each hazard has its ground and its shape [default grade: easy]
    #[arg(long)]
    wilds: bool,
    /// The island of a date, the same for everyone [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date, conflicts_with_all = ["seed", "grade", "wilds"])]
    pub daily: Option<Option<Date>>,
}

impl Choice {
    pub fn level(&self) -> Option<Level> {
        match (self.wilds, self.grade) {
            (true, grade) => Some(Level::Wilds(grade.unwrap_or(Grade::Easy))),
            (false, Some(grade)) => Some(Level::Tracker(grade)),
            (false, None) => self.seed.map(|_| Level::Classic),
        }
    }
}

#[derive(Debug, clap::Args)]
pub struct New {
    #[command(flatten)]
    pub choice: Choice,
    /// Island N of the voyage, from 1 to 12
    #[arg(long, value_name = "N", value_parser = leg, conflicts_with_all = ["seed", "grade", "wilds", "daily"])]
    pub voyage: Option<Leg>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Walk the jungle as plain lines, reading N, S, E and W from standard input
    Walk {
        /// The island file [default: unknowns]
        file: Option<PathBuf>,
        /// End with a line of hints, gambles and deaths
        #[arg(long)]
        score: bool,
    },
    /// Print who is left out
    LeftOut(LeftOut),
    /// Print an island file, by default a random classic one
    New(New),
    /// Print the saved days, voyage, wins and walks
    Logbook,
    /// Say whether an island file is valid and its boat can be reached
    Check {
        /// The island file, or - for standard input [default: unknowns]
        file: Option<PathBuf>,
    },
}

#[derive(Debug, clap::Args)]
pub struct LeftOut {
    /// The player file, or - for standard input [default: input.txt]
    pub file: Option<PathBuf>,
    /// Print each turn as a sentence first
    #[arg(long)]
    trace: bool,
    /// Print only indices, in order of removal, the one left out last
    #[arg(long, conflicts_with = "trace")]
    order: bool,
    /// Play the classic game with this many players, without a file
    #[arg(long, value_name = "N", requires = "every", conflicts_with = "file")]
    pub size: Option<usize>,
    /// In the classic game, remove every K-th player
    #[arg(long, value_name = "K", requires = "size", conflicts_with = "file", allow_negative_numbers = true)]
    pub every: Option<i64>,
}

impl LeftOut {
    pub fn report(&self) -> Report {
        match (self.trace, self.order) {
            (true, _) => Report::Trace,
            (_, true) => Report::Order,
            _ => Report::Answer,
        }
    }
}

fn date(text: &str) -> Result<Date, &'static str> {
    let date = text.parse::<Date>().ok().filter(|date| date.to_string() == text);
    date.ok_or("there is no such date; expected year, month and day, as in 2027-03-09")
}

fn leg(text: &str) -> Result<Leg, String> {
    text.parse().ok().and_then(Leg::numbered).ok_or_else(|| format!("the voyage has islands 1 to {}", Leg::COUNT))
}

fn grade() -> impl TypedValueParser<Value = Grade> {
    PossibleValuesParser::new(Grade::ALL.map(Grade::name)).try_map(|name| {
        Grade::ALL.into_iter().find(|grade| grade.name().eq_ignore_ascii_case(&name)).ok_or("no such grade")
    })
}
