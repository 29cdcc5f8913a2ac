//! The commands and their flags. The doc comments here are the text of `--help`.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};

use super::left_out::Report;
use crate::jungle::Grade;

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
    /// The island file [default: unknowns if it exists, else the starting island]
    pub island: Option<PathBuf>,
    /// The player file [default: input.txt if it exists, else five players]
    #[arg(long, value_name = "FILE")]
    pub players: Option<PathBuf>,
    /// Play the island of this seed; beside ISLAND, the seed of the first new one
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// Play a Tracker island of this grade
    #[arg(long, value_name = "G", value_parser = grade(), ignore_case = true, conflicts_with = "island")]
    pub grade: Option<Grade>,
    /// Draw with ASCII characters only
    #[arg(long)]
    pub ascii: bool,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Walk the jungle as plain lines, reading N, S, E and W from standard input
    Walk {
        /// The island file [default: unknowns]
        file: Option<PathBuf>,
    },
    /// Print who is left out
    LeftOut(LeftOut),
    /// Print a random island file
    New {
        /// The same seed gives the same island
        #[arg(long, value_name = "S")]
        seed: Option<u64>,
        /// Make a Tracker island of this grade
        #[arg(long, value_name = "G", value_parser = grade(), ignore_case = true)]
        grade: Option<Grade>,
    },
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

fn grade() -> impl TypedValueParser<Value = Grade> {
    PossibleValuesParser::new(Grade::ALL.map(Grade::name)).try_map(|name| {
        Grade::ALL.into_iter().find(|grade| grade.name().eq_ignore_ascii_case(&name)).ok_or("no such grade")
    })
}
