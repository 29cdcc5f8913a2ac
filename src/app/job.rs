//! Work that may be slow, and so is done away from the thread that draws.

use std::path::PathBuf;

use anyhow::{Context, Result};
use jiff::civil::Date;

use super::circle::{Recording, Setup};
use super::jungle::{JungleTab, Pick, UNREADABLE};
use super::note::Note;
use crate::english::{count, grouped};
use crate::files::Source;
use crate::jungle::{Daily, Island};
use crate::left_out::{Circle, Game, Variant};
use crate::progress::Progress;
use crate::store::{Logbook, Store};
use crate::words::left_out::JOSEPHUS_NAME;
use crate::words::share::Strip;

#[derive(Clone, Debug)]
pub enum Job {
    /// With today's date.
    OpenIsland(Pick, Date),
    ReadIslandAgain {
        file: PathBuf,
        /// What the file held when it was last read well.
        before: Option<Island>,
        today: Date,
    },
    ReadLogbook,
    ReadResult {
        day: Daily,
        today: Date,
    },
    /// With the seed of any Ns that must be dealt.
    OpenCircle(Source, u64),
    ReadCircleAgain(PathBuf, Setup),
    Play(Setup),
    RandomCircle {
        size: usize,
        seed: u64,
    },
    JosephusCircle {
        size: usize,
        k: i64,
    },
    WhatIf(Setup),
    Vary(Setup, Variant),
}

#[derive(Debug)]
pub enum JobOutput {
    Island(Box<JungleTab>),
    /// A file that was read again is as it was.
    Unchanged,
    Logbook(Logbook),
    DayResult(DayResult),
    Circle(Box<Recording>, Option<Note>),
    Varied(Box<Recording>),
    WhatIf(Box<Recording>),
}

/// How a day's island went, by its first finished walk.
#[derive(Debug)]
pub struct DayResult {
    pub day: Daily,
    pub strip: Strip,
    pub streak: usize,
}

impl Job {
    pub(super) fn title(&self) -> String {
        match self {
            Self::OpenIsland(Pick::File(source), _) | Self::OpenCircle(source, _) => {
                format!("Opening {}", source.title())
            }
            Self::Play(setup) => format!("Opening {}", setup.name),
            Self::ReadIslandAgain { .. } | Self::ReadCircleAgain(..) => {
                "Reading the file again".into()
            }
            Self::OpenIsland(..) => "Dealing the island".into(),
            Self::ReadLogbook | Self::ReadResult { .. } => "Reading the logbook".into(),
            Self::RandomCircle { size, .. } | Self::JosephusCircle { size, .. } => {
                format!("Seating {}", count(*size, "player"))
            }
            Self::WhatIf(_) | Self::Vary(..) => "Replaying".into(),
        }
    }

    pub fn run(self, store: &Store, progress: &Progress) -> Result<JobOutput> {
        let circle = |setup: Setup| {
            setup.record(progress).map(|recording| JobOutput::Circle(recording.into(), None))
        };
        Ok(match self {
            Self::OpenIsland(pick, today) => {
                JobOutput::Island(JungleTab::open(pick.island(store)?, store, today).into())
            }
            Self::ReadIslandAgain { file, before, today } => {
                match Pick::File(Source::Found(file)).island(store)? {
                    picked if Some(&picked.island) == before.as_ref() => JobOutput::Unchanged,
                    picked => JobOutput::Island(
                        JungleTab::open(picked, store, today).noting(Note::ReadAgain).into(),
                    ),
                }
            }
            Self::ReadLogbook => JobOutput::Logbook(store.logbook_of_puzzles()),
            Self::ReadResult { day, today } => {
                let book = store.logbook();
                let strip = Strip::of_day(day, &book, store).context(UNREADABLE)?;
                JobOutput::DayResult(DayResult { day, strip, streak: book.streak(today) })
            }
            Self::OpenCircle(source, seed) => circle(Setup::read(&source, seed, progress)?)?,
            Self::ReadCircleAgain(file, setup) => match setup.read_again(file, progress)? {
                Some(read) => {
                    let note = if setup.what_ifs.is_empty() {
                        Note::ReadAgain
                    } else {
                        Note::ReadAgainWithoutWhatIfs
                    };
                    JobOutput::Circle(read.record(progress)?.into(), Some(note))
                }
                None => JobOutput::Unchanged,
            },
            Self::Play(setup) => circle(setup)?,
            Self::RandomCircle { size, seed } => circle(Setup::new(
                Circle::random(size, seed)?.into(),
                &format!("{} at random", grouped(size as u64)),
            ))?,
            Self::JosephusCircle { size, k } => {
                circle(Setup::new(Game::every(size, k)?, JOSEPHUS_NAME))?
            }
            Self::WhatIf(setup) => JobOutput::WhatIf(setup.record(progress)?.into()),
            Self::Vary(setup, variant) => {
                JobOutput::Varied(setup.played_as(variant)?.record(progress)?.into())
            }
        })
    }
}
