//! The commands and their flags. The doc comments here are the text of `--help`.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use clap_complete::Shell;
use jiff::civil::Date;

use crate::jungle::{Daily, Grade, Island, Level};
use crate::left_out::{Rule, Variant};
use crate::voyage::Leg;

/// Escape a jungle island, and see who in a circle is left out.
///
/// With no command, opens the full-screen game. Press ? there for the keys and the rules.
#[derive(Debug, Parser)]
#[command(
    name = "marooned",
    version,
    args_conflicts_with_subcommands = true,
    after_help = "Exit status: 0 for success, 1 if the boat was not or cannot be reached, 2 for a bad file or command line, a failed write or too little memory."
)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: Play,
}

#[derive(Debug, clap::Args)]
pub struct Play {
    /// The island file [default: unknowns if it exists, else the puzzle under way]
    #[arg(conflicts_with_all = ["grade", "wilds", "expedition", "daily", "voyage"])]
    pub island: Option<PathBuf>,
    /// The player file [default: input.txt if it exists, else five players]
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    pub players: Option<PathBuf>,
    #[command(flatten)]
    pub choice: Choice,
    /// Go on with the voyage, whose islands teach the puzzles
    #[arg(long, conflicts_with_all = ["seed", "grade", "wilds", "expedition", "daily"])]
    pub voyage: bool,
    #[command(flatten)]
    pub circle: CircleChoice,
    /// Draw with ASCII characters only [default: where the locale is not UTF-8]
    #[arg(long, overrides_with = "unicode")]
    pub ascii: bool,
    /// Draw with Unicode characters, whatever the locale
    #[arg(long)]
    pub unicode: bool,
    /// Leave the mouse to the terminal, so that text can be selected
    #[arg(long)]
    pub no_mouse: bool,
    /// Do not load or save walks
    #[arg(long)]
    pub no_save: bool,
}

// The flags that choose an island, to play or to print.
#[derive(Debug, clap::Args)]
pub struct Choice {
    /// The island of this seed; if ISLAND is given, the seed of the first new island
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// An island with numbers, of this grade: Tracker, unless --wilds or --expedition is given
    #[arg(long, value_name = "G", value_parser = grade(), ignore_case = true)]
    grade: Option<Grade>,
    /// A Wilds island, where each hazard has its ground and its shape [default grade: easy]
    #[arg(long)]
    wilds: bool,
    /// An expedition: Wilds with mist, where you must walk every safe square [default grade: easy]
    #[arg(long, conflicts_with = "wilds")]
    expedition: bool,
    /// The island of a date, the same for everyone; with --expedition, that date's expedition [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date, conflicts_with_all = ["seed", "grade", "wilds"])]
    daily: Option<Option<Date>>,
}

impl Choice {
    pub fn daily(&self, today: Date) -> Option<Daily> {
        let date = self.daily?.unwrap_or(today);
        Some(if self.expedition { Daily::expedition(date) } else { Daily::island(date) })
    }

    pub fn level(&self) -> Option<Level> {
        match (self.wilds, self.grade) {
            (_, grade) if self.expedition => Some(Level::Expedition(grade.unwrap_or(Grade::Easy))),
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
    /// Island N of the voyage, from 1 to 14
    #[arg(long, value_name = "N", value_parser = leg, conflicts_with_all = ["seed", "grade", "wilds", "expedition", "daily"])]
    pub voyage: Option<Leg>,
    /// A classic island this many squares across: an odd number from 5 to 201 [default: 21]
    #[arg(long = "size", value_name = "SIDE", value_parser = radius, conflicts_with_all = ["grade", "wilds", "expedition", "daily", "voyage"])]
    pub radius: Option<i32>,
    /// A file of N random players, in place of an island
    #[arg(long, value_name = "N", conflicts_with_all = ["grade", "wilds", "expedition", "daily", "voyage", "radius"])]
    pub players: Option<usize>,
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
    /// Print an island or a player file, by default a random classic island
    New(New),
    /// Print the saved days, voyage, wins and walks
    Logbook {
        /// Print only a day's strips, to paste into a chat [default: today's]
        #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
        share: Option<Option<Date>>,
    },
    /// Say whether an island file is valid and its boat can be reached
    Check {
        /// The island file, or - for standard input [default: unknowns]
        file: Option<PathBuf>,
    },
    /// Print a script that completes commands and flags in a shell
    Completions {
        /// The shell
        shell: Shell,
    },
    /// Print the manual page
    Man,
}

#[derive(Debug, clap::Args)]
pub struct LeftOut {
    /// The player file, or - for standard input [default: input.txt]
    #[arg(value_name = "FILE")]
    pub players: Option<PathBuf>,
    /// Print each turn as a sentence first
    #[arg(long)]
    trace: bool,
    /// After each turn, print who still stands
    #[arg(long, conflicts_with = "order")]
    standing: bool,
    /// Print only indices, in order of removal, ending with the one left out
    #[arg(long, conflicts_with = "trace")]
    order: bool,
    /// With --order, put each player's name after their index
    #[arg(long, requires = "order")]
    names: bool,
    #[command(flatten)]
    pub circle: CircleChoice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    Answer,
    Trace,
    Standing,
    TraceAndStanding,
    Order,
    OrderAndNames,
}

impl LeftOut {
    pub fn report(&self) -> Report {
        match (self.standing, self.trace, self.order) {
            (true, true, _) => Report::TraceAndStanding,
            (true, ..) => Report::Standing,
            (_, true, _) => Report::Trace,
            (.., true) if self.names => Report::OrderAndNames,
            (.., true) => Report::Order,
            _ => Report::Answer,
        }
    }
}

// The flags that choose a circle and its rule, on screen or for `left-out`.
#[derive(Debug, Default, PartialEq, Eq, clap::Args)]
pub struct CircleChoice {
    /// The Josephus circle with this many players, without a file
    #[arg(long, value_name = "N", requires = "every", conflicts_with = "players")]
    size: Option<u64>,
    /// Remove every K-th player; use with --size N, or with a file, whose Ns are then ignored
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    every: Option<i64>,
    /// Player P acts first [default: 1]
    #[arg(long, value_name = "P")]
    start: Option<u64>,
    /// First count to M, with the first actor as 1; each removed player's N is the next count
    #[arg(long, value_name = "M", conflicts_with_all = ["size", "every"], allow_negative_numbers = true)]
    password: Option<i64>,
}

impl CircleChoice {
    /// The size and the k.
    pub fn josephus(&self) -> Option<(u64, i64)> {
        self.size.zip(self.every)
    }

    pub fn first(&self) -> u64 {
        self.start.unwrap_or(1)
    }

    pub fn variant(&self) -> Variant {
        Variant {
            rule: self
                .every
                .map(Rule::EveryKth)
                .or(self.password.map(Rule::Password))
                .unwrap_or(Rule::Ahead),
            first: self.first().try_into().unwrap_or(usize::MAX),
        }
    }
}

fn radius(side: &str) -> Result<i32, &'static str> {
    let radius = side.parse::<i32>().ok().filter(|side| side % 2 == 1).map(|side| side / 2);
    radius
        .filter(|radius| Island::RANDOM_RADII.contains(radius))
        .ok_or("expected an odd number of squares from 5 to 201")
}

fn date(text: &str) -> Result<Date, &'static str> {
    let date = text.parse::<Date>().ok().filter(|date| date.to_string() == text);
    date.ok_or("there is no such date; expected year, month and day, as in 2027-03-09")
}

fn leg(text: &str) -> Result<Leg, String> {
    text.parse()
        .ok()
        .and_then(Leg::numbered)
        .ok_or_else(|| format!("the voyage has islands 1 to {}", Leg::COUNT))
}

fn grade() -> impl TypedValueParser<Value = Grade> {
    PossibleValuesParser::new(Grade::ALL.map(Grade::name)).try_map(|name| {
        Grade::ALL
            .into_iter()
            .find(|grade| grade.name().eq_ignore_ascii_case(&name))
            .ok_or("no such grade")
    })
}
