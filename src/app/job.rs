//! Work that may be slow, and so is done away from the thread that draws.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use jiff::civil::Date;

use super::pick::UNREADABLE;
use super::{DayResult, Pick, WalkReplay};
use crate::files::{Label, Progress, Source, Stage};
use crate::left_out::{Circle, Replay};
use crate::store::{Logbook, Save, Store, Summary};
use crate::words::share::Strip;
use crate::words::{count, grouped};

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
    Play(Arc<Circle>, Label),
    RandomCircle {
        size: usize,
        seed: u64,
    },
    ClassicCircle {
        size: usize,
        k: i64,
    },
    WhatIf {
        circle: Arc<Circle>,
        changes: Vec<(usize, i64)>,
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

impl Job {
    pub(super) fn title(&self) -> String {
        match self {
            Self::OpenIsland(Pick::File(source), _) | Self::OpenCircle(source) => format!("Opening {}", source.title()),
            Self::Play(_, name) => format!("Opening {name}"),
            Self::OpenIsland(..) => "Finding the island".into(),
            Self::ReadLogbook | Self::Watch(_) | Self::ReadResult { .. } => "Reading the logbook".into(),
            Self::RandomCircle { size, .. } | Self::ClassicCircle { size, .. } => {
                format!("Seating {}", count(*size, "player"))
            }
            Self::WhatIf { .. } => "Replaying".into(),
        }
    }

    pub fn run(self, store: &Store, progress: &Progress) -> Result<JobOutput> {
        let record = |circle| {
            Replay::record(circle, |share| progress.report(Stage::Playing, share)).map_err(|_| anyhow!("cancelled"))
        };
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
            Self::OpenCircle(source) => JobOutput::Circle(record(source.circle(progress)?.into())?, source.title()),
            Self::Play(circle, name) => JobOutput::Circle(record(circle)?, name),
            Self::RandomCircle { size, seed } => JobOutput::Circle(
                record(Circle::random(size, seed)?.into())?,
                Label::name(format!("{} at random", grouped(size as u64))),
            ),
            Self::ClassicCircle { size, k } => {
                let name = Label::name(format!("{}, every {k}: N = {}", grouped(size as u64), k - 1));
                JobOutput::Circle(record(Circle::every(size, k)?.into())?, name)
            }
            Self::WhatIf { circle, changes } => {
                JobOutput::WhatIf(record(circle.changed(changes.iter().copied()).into())?, changes)
            }
        })
    }
}
