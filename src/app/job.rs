//! Work that may be slow, and so is done away from the thread that draws.

use anyhow::{Context, Result, anyhow};
use jiff::civil::Date;

use super::pick::UNREADABLE;
use super::{Pick, WalkReplay};
use crate::english::{count, grouped};
use crate::files::{Label, Phase, Progress, Source};
use crate::left_out::{Circle, Game, Replay, Rule, Variant};
use crate::store::{Logbook, Save, Store, Summary};
use crate::words::left_out::JOSEPHUS_NAME;
use crate::words::share::Strip;

#[derive(Clone, Debug)]
pub enum Job {
    /// With today's date.
    OpenIsland(Pick, Date),
    ReadLogbook,
    Watch(Summary),
    ReadResult {
        day: Date,
        today: Date,
    },
    OpenCircle(Source),
    Play(Game, Label),
    RandomCircle {
        size: usize,
        seed: u64,
    },
    JosephusCircle {
        size: usize,
        k: i64,
    },
    WhatIf {
        game: Game,
        changes: Vec<(usize, i64)>,
    },
    Vary {
        game: Game,
        changes: Vec<(usize, i64)>,
        variant: Variant,
        name: Label,
    },
}

#[derive(Debug)]
pub enum JobOutput {
    Island(Box<Save>),
    Logbook(Logbook),
    Replay(Box<WalkReplay>),
    DayResult(DayResult),
    Circle(Replay, Label),
    WhatIf(Replay, Vec<(usize, i64)>),
}

/// How a day's island went, by its first finished walk.
#[derive(Debug)]
pub struct DayResult {
    pub day: Date,
    pub strip: Strip,
    pub streak: usize,
}

impl Job {
    pub(super) fn title(&self) -> String {
        match self {
            Self::OpenIsland(Pick::File(source), _) | Self::OpenCircle(source) => format!("Opening {}", source.title()),
            Self::Play(_, name) => format!("Opening {name}"),
            Self::OpenIsland(..) => "Finding the island".into(),
            Self::ReadLogbook | Self::Watch(_) | Self::ReadResult { .. } => "Reading the logbook".into(),
            Self::RandomCircle { size, .. } | Self::JosephusCircle { size, .. } => {
                format!("Seating {}", count(*size, "player"))
            }
            Self::WhatIf { .. } | Self::Vary { .. } => "Replaying".into(),
        }
    }

    pub fn run(self, store: &Store, progress: &Progress) -> Result<JobOutput> {
        let report = |share| progress.report(Phase::Playing, share).map_err(|_| anyhow!("cancelled"));
        let record = |game| Replay::record(game, report);
        Ok(match self {
            Self::OpenIsland(pick, today) => {
                let (island, origin) = pick.island(store)?;
                JobOutput::Island(store.open(island, origin, today).into())
            }
            Self::ReadLogbook => JobOutput::Logbook(store.logbook()),
            Self::Watch(result) => {
                JobOutput::Replay(WalkReplay::new(&store.finished(&result).context(UNREADABLE)?).into())
            }
            Self::ReadResult { day, today } => {
                let book = store.logbook();
                let first = book.day(day).context(UNREADABLE)?;
                let strip = Strip::new(day, first.timing, &store.finished(first.result).context(UNREADABLE)?.walk);
                JobOutput::DayResult(DayResult { day, strip, streak: book.streak(today) })
            }
            Self::OpenCircle(source) => {
                JobOutput::Circle(record(as_told(source.players(progress)?.game(0)?, &source)?)?, source.title())
            }
            Self::Play(game, name) => JobOutput::Circle(record(game)?, name),
            Self::RandomCircle { size, seed } => JobOutput::Circle(
                record(Circle::random(size, seed)?.into())?,
                Label::name(format!("{} at random", grouped(size as u64))),
            ),
            Self::JosephusCircle { size, k } => {
                JobOutput::Circle(record(Game::every(size, k)?)?, Label::name(JOSEPHUS_NAME))
            }
            Self::WhatIf { game, changes } => JobOutput::WhatIf(record(game.changed(&changes)?)?, changes),
            Self::Vary { game, changes, variant, name } => {
                JobOutput::Circle(record(game.changed(&changes)?.played_as(variant)?)?, name)
            }
        })
    }
}

/// A built-in circle whose players all have one N is the Josephus problem, and is counted as that is told.
fn as_told(game: Game, source: &Source) -> Result<Game> {
    let is_josephus =
        matches!(source, Source::Builtin(_)) && game.numbers().iter().all(|number| number == game.number(1));
    Ok(if is_josephus { game.played_as(Variant { rule: Rule::EveryKth(game.number(1) + 1), first: 1 })? } else { game })
}
