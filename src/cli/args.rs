//! The commands and their flags. The doc comments here are the text of `--help`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{CommandFactory, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;
use jiff::civil::Date;

use crate::cases::MAX_COUNT;
use crate::files::{Column, FileKind};
use crate::jungle::{Daily, Grade, Island, Level};
use crate::left_out::{Rule, Variant};
use crate::voyage::Leg;

/// The flags that ask for a puzzle.
const PUZZLE_FLAGS: [&str; 5] = ["grade", "wilds", "expedition", "daily", "voyage"];

/// Escape a jungle island, and see who in a circle is left out.
///
/// With no command, opens the full-screen game. Press ? there for the keys and the rules.
#[derive(Debug, Parser)]
#[command(
    name = "marooned",
    version,
    args_conflicts_with_subcommands = true,
    after_help = "Exit status: 0 for success, 1 if the boat was not or cannot be reached or a \
                  program failed a case, 2 for a bad file or command line, a failed write or too \
                  little memory."
)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: Play,
}

impl Args {
    /// The clap command, built so that it includes clap's additions such as `help` and `--version`.
    pub fn built() -> clap::Command {
        let mut program = Self::command();
        program.build();
        program
    }

    pub fn command_names() -> Vec<String> {
        Self::built().get_subcommands().map(|command| command.get_name().into()).collect()
    }
}

#[derive(Debug, clap::Args)]
pub struct Play {
    /// An island, a player file or a class list [default: unknowns and input.txt, if they exist]
    #[arg(conflicts_with_all = PUZZLE_FLAGS)]
    pub file: Option<PathBuf>,
    /// The player file [default: input.txt if it exists, else five players]
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    pub players: Option<PathBuf>,
    #[command(flatten)]
    pub choice: IslandChoice,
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
pub struct IslandChoice {
    /// The island of this seed, and a class list's random Ns; if FILE is an island, the seed of the
    /// first new island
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
    /// The island of a date, the same for everyone; with --expedition, that date's expedition
    /// [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    #[arg(conflicts_with_all = ["seed", "grade", "wilds"])]
    daily: Option<Option<Date>>,
}

impl IslandChoice {
    pub fn daily(&self, today: Date) -> Option<Daily> {
        let date = self.daily?.unwrap_or(today);
        Some(if self.expedition { Daily::expedition(date) } else { Daily::island(date) })
    }

    pub fn level(&self) -> Option<Level> {
        let grade = self.grade.unwrap_or(Grade::Easy);
        if self.expedition {
            Some(Level::Expedition(grade))
        } else if self.wilds {
            Some(Level::Wilds(grade))
        } else if self.grade.is_some() {
            Some(Level::Tracker(grade))
        } else if self.seed.is_some() {
            Some(Level::Classic)
        } else {
            None
        }
    }
}

#[derive(Debug, clap::Args)]
pub struct New {
    #[command(flatten)]
    pub choice: IslandChoice,
    /// Island N of the voyage, from 1 to 14
    #[arg(long, value_name = "N", value_parser = leg)]
    #[arg(conflicts_with_all = ["seed", "grade", "wilds", "expedition", "daily"])]
    pub voyage: Option<Leg>,
    /// A classic island this many squares across: an odd number from 5 to 201 [default: 21]
    #[arg(long = "size", value_name = "SIDE", value_parser = radius)]
    #[arg(conflicts_with_all = PUZZLE_FLAGS)]
    pub radius: Option<i32>,
    /// A file of N random players, in place of an island
    #[arg(long, value_name = "N", conflicts_with_all = PUZZLE_FLAGS, conflicts_with = "radius")]
    pub players: Option<usize>,
    /// Write test cases for students' programs, each with its answer, into a new or empty folder
    #[arg(long, value_name = "FOLDER", value_hint = clap::ValueHint::DirPath)]
    #[arg(conflicts_with_all = PUZZLE_FLAGS, conflicts_with_all = ["radius", "players"])]
    pub cases: Option<PathBuf>,
    /// With --cases, N random cases of each exercise in place of the standard ones: from 1 to 999
    #[arg(long, value_name = "N", value_parser = count, requires = "cases")]
    #[arg(conflicts_with_all = PUZZLE_FLAGS, conflicts_with_all = ["radius", "players"])]
    pub count: Option<u16>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Walk the jungle as plain lines, reading N, S, E and W from standard input
    Walk(Walk),
    /// Print who is left out
    LeftOut(LeftOut),
    /// Print an island or a player file, by default a random classic island; or write test cases
    New(New),
    /// Run a program that solves one of the exercises on test cases, and say which it passes
    TestProgram(TestProgram),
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
pub struct TestProgram {
    /// The exercise that the program solves
    #[arg(ignore_case = true)]
    pub exercise: Exercise,
    /// A folder that `new --cases` wrote [default: the standard cases]
    #[arg(long, value_name = "FOLDER", value_hint = clap::ValueHint::DirPath)]
    pub cases: Option<PathBuf>,
    /// The command that runs the program, such as `python3 jungle.py` or `./circle`
    #[arg(last = true, required = true, value_name = "COMMAND")]
    pub command: Vec<OsString>,
}

/// One of the two exercises. Its name is also the name of its subfolder in a folder of cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Exercise {
    Jungle,
    Circle,
}

impl Exercise {
    /// The name of the input file that a student's program reads.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Jungle => FileKind::Island.usual_name(),
            Self::Circle => FileKind::Players.usual_name(),
        }
    }
}

#[derive(Debug, clap::Args)]
pub struct Walk {
    /// The island file [default: unknowns]
    pub file: Option<PathBuf>,
    /// End with a line of hints, gambles and deaths
    #[arg(long)]
    pub score: bool,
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
    /// Give the players of a class list random Ns from this seed, as the game does
    #[arg(long, value_name = "S", conflicts_with = "size")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub circle: CircleChoice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutputStyle {
    Answer,
    Trace,
    Standing,
    TraceAndStanding,
    Order,
    OrderAndNames,
}

impl LeftOut {
    pub fn output_style(&self) -> OutputStyle {
        if self.order {
            return if self.names { OutputStyle::OrderAndNames } else { OutputStyle::Order };
        }
        match (self.trace, self.standing) {
            (true, true) => OutputStyle::TraceAndStanding,
            (true, false) => OutputStyle::Trace,
            (false, true) => OutputStyle::Standing,
            (false, false) => OutputStyle::Answer,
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
    #[arg(long, value_name = "M", allow_negative_numbers = true)]
    #[arg(conflicts_with_all = ["size", "every"])]
    password: Option<i64>,
    /// Take a class list's names from the column with this title or number; repeat it to join
    /// several
    #[arg(long = "column", value_name = "TITLE|NUMBER", conflicts_with = "size")]
    pub columns: Vec<Column>,
}

impl CircleChoice {
    /// The values of `--size` and `--every`, if both were given.
    pub fn josephus(&self) -> Option<(u64, i64)> {
        self.size.zip(self.every)
    }

    pub fn first(&self) -> u64 {
        self.start.unwrap_or(1)
    }

    pub fn variant(&self) -> Variant {
        let rule = match (self.every, self.password) {
            (Some(k), _) => Rule::EveryKth(k),
            (None, Some(password)) => Rule::Password(password),
            (None, None) => Rule::Ahead,
        };
        Variant { rule, first: self.first().try_into().unwrap_or(usize::MAX) }
    }
}

/// The named file, or else the default file of this kind in the current folder.
pub fn or_default(file: Option<PathBuf>, kind: FileKind) -> PathBuf {
    file.unwrap_or_else(|| kind.default_file(Path::new("")))
}

fn radius(side: &str) -> Result<i32, &'static str> {
    match side.parse::<i32>() {
        Ok(side) if side % 2 == 1 && Island::RANDOM_RADII.contains(&(side / 2)) => Ok(side / 2),
        _ => Err("expected an odd number of squares from 5 to 201"),
    }
}

fn count(text: &str) -> Result<u16, String> {
    match text.parse() {
        Ok(count @ 1..=MAX_COUNT) => Ok(count),
        _ => Err(format!("expected a number of cases from 1 to {MAX_COUNT}")),
    }
}

fn date(text: &str) -> Result<Date, &'static str> {
    match text.parse::<Date>() {
        // The parser also takes other forms, such as a date with a time.
        Ok(date) if date.to_string() == text => Ok(date),
        _ => Err("there is no such date; expected year, month and day, as in 2027-03-09"),
    }
}

fn leg(text: &str) -> Result<Leg, String> {
    let leg = text.parse().ok().and_then(Leg::numbered);
    leg.ok_or_else(|| format!("the voyage has islands 1 to {}", Leg::COUNT))
}

fn grade() -> impl TypedValueParser<Value = Grade> {
    PossibleValuesParser::new(Grade::ALL.map(Grade::name)).try_map(|name| {
        let is_named = |grade: &Grade| grade.name().eq_ignore_ascii_case(&name);
        Grade::ALL.into_iter().find(is_named).ok_or("no such grade")
    })
}
