//! Background jobs: work that may be slow, and so runs on a worker thread.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use jiff::civil::Date;

use super::circle::{Class, Opened, Recording, Setup};
use super::jungle::{JungleTab, Pick, Picked, UNREADABLE};
use super::note::Note;
use crate::english::{count, grouped};
use crate::files::{Contents, FileKind, Source, write};
use crate::jungle::{Daily, Island};
use crate::left_out::{Circle, Game, Rule, Variant};
use crate::progress::Progress;
use crate::safe_text::SafeText;
use crate::store::{Logbook, Store};
use crate::words::left_out::JOSEPHUS_NAME;
use crate::words::share::Strip;

#[derive(Clone, Debug)]
pub enum Job {
    /// Opens a file as an island or as players, depending on its contents.
    OpenFile {
        source: Source,
        in_view: FileKind,
        /// The seed for random Ns, if the file is a class list without Ns.
        seed: u64,
        today: Date,
    },
    OpenIsland {
        pick: Pick,
        today: Date,
    },
    ReadIslandAgain {
        file: PathBuf,
        /// The island from the last successful read of the file.
        before: Option<Island>,
        today: Date,
    },
    ReadLogbook,
    ReadResult {
        day: Daily,
        today: Date,
    },
    OpenCircle {
        source: Source,
        /// The seed for random Ns, if the file has no Ns.
        seed: u64,
    },
    ReadCircleAgain {
        file: PathBuf,
        before: Setup,
        seed: u64,
    },
    Play(Opened),
    /// Plays a circle, and keeps the current one for undo.
    PlayInstead(Setup),
    RandomCircle {
        size: usize,
        seed: u64,
    },
    JosephusCircle {
        size: usize,
        k: i64,
    },
    DealAgain {
        setup: Setup,
        seed: u64,
    },
    WhatIf(Setup),
    Vary(Setup, Variant),
    SaveCircle {
        game: Game,
        folder: PathBuf,
    },
}

#[derive(Debug)]
pub enum JobOutput {
    Island(Box<JungleTab>),
    /// The file was read again, and had not changed.
    Unchanged,
    Logbook(Logbook),
    DayResult(DayResult),
    Circle(Box<Recording>, Option<Note>),
    Class(Box<Class>),
    SavedCircle(Note),
    /// A new circle. The circle that it replaces can be kept for undo.
    Replacement(Box<Recording>),
    /// The same circle, with another rule or first player.
    Varied(Box<Recording>),
    /// The same circle, with other what-ifs.
    WhatIf(Box<Recording>),
}

/// The result of a daily, taken from its first finished walk.
#[derive(Debug)]
pub struct DayResult {
    pub day: Daily,
    pub strip: Strip,
    pub streak: usize,
}

impl Job {
    /// What the screen says while the job runs.
    pub(super) fn title(&self) -> String {
        match self {
            Self::OpenFile { source, .. } | Self::OpenCircle { source, .. } => {
                format!("Opening {}", source.title())
            }
            Self::Play(Opened::Circle(setup)) | Self::PlayInstead(setup) => {
                format!("Opening {}", setup.name)
            }
            Self::Play(Opened::Class(class)) => format!("Opening {}", class.name),
            Self::ReadIslandAgain { .. } | Self::ReadCircleAgain { .. } => {
                "Reading the file again".into()
            }
            Self::OpenIsland { .. } => "Dealing the island".into(),
            Self::ReadLogbook | Self::ReadResult { .. } => "Reading the logbook".into(),
            Self::RandomCircle { size, .. } | Self::JosephusCircle { size, .. } => {
                format!("Seating {}", count(*size, "player"))
            }
            Self::DealAgain { .. } => "Dealing new Ns".into(),
            Self::WhatIf(_) | Self::Vary(..) => "Replaying".into(),
            Self::SaveCircle { .. } => "Saving the circle".into(),
        }
    }

    /// Whether the job writes a file. Exiting during such a job would leave a partial file.
    pub fn writes_a_file(&self) -> bool {
        matches!(self, Self::SaveCircle { .. })
    }

    pub fn run(self, store: &Store, progress: &Progress) -> Result<JobOutput> {
        match self {
            Self::OpenFile { source, in_view, seed, today } => {
                match source.contents(in_view, &[], progress)? {
                    Contents::Island(island) => {
                        open_island(Picked::from_file(island, &source), store, today)
                    }
                    Contents::Players(players) => {
                        open_circle(Opened::new(players, &source, &[], seed)?, progress)
                    }
                }
            }
            Self::OpenIsland { pick, today } => {
                open_island(pick.island_unless_cancelled(store, progress)?, store, today)
            }
            Self::ReadIslandAgain { file, before, today } => {
                read_island_again(file, before.as_ref(), store, today)
            }
            Self::ReadLogbook => Ok(JobOutput::Logbook(store.logbook_of_puzzles())),
            Self::ReadResult { day, today } => read_result(day, store, today),
            Self::OpenCircle { source, seed } => {
                open_circle(Opened::read(&source, &[], seed, progress)?, progress)
            }
            Self::ReadCircleAgain { file, before, seed } => {
                read_circle_again(file, &before, seed, progress)
            }
            Self::Play(opened) => open_circle(opened, progress),
            Self::DealAgain { setup, seed } => play_instead(setup.dealt_again(seed)?, progress),
            Self::PlayInstead(setup) => play_instead(setup, progress),
            Self::RandomCircle { size, seed } => {
                let name = format!("{} at random", grouped(size as u64));
                let setup = Setup::new(Circle::random(size, seed)?.into(), &name);
                play_instead(Setup { dealt_from: Some(seed), ..setup }, progress)
            }
            Self::JosephusCircle { size, k } => {
                play_instead(Setup::new(Game::every(size, k)?, JOSEPHUS_NAME), progress)
            }
            Self::SaveCircle { game, folder } => save_circle(&game, &folder, progress),
            Self::WhatIf(setup) => {
                let recording = setup.record(progress)?;
                Ok(JobOutput::WhatIf(Box::new(recording)))
            }
            Self::Vary(setup, variant) => {
                let recording = setup.played_as(variant)?.record(progress)?;
                Ok(JobOutput::Varied(Box::new(recording)))
            }
        }
    }
}

fn open_island(picked: Picked, store: &Store, today: Date) -> Result<JobOutput> {
    let tab = JungleTab::open(picked, store, today)?;
    Ok(JobOutput::Island(Box::new(tab)))
}

fn read_island_again(
    file: PathBuf,
    before: Option<&Island>,
    store: &Store,
    today: Date,
) -> Result<JobOutput> {
    let picked = Pick::File(Source::Found(file)).island(store)?;
    if before == Some(&picked.island) {
        return Ok(JobOutput::Unchanged);
    }
    let tab = JungleTab::open(picked, store, today)?;
    // `ReadAgain` tells the user that the file has changed, so it needs an earlier island to
    // compare with. Without one, the file may be unchanged, and only have been locked until now.
    let tab = if before.is_some() { tab.noting(Note::ReadAgain) } else { tab };
    Ok(JobOutput::Island(Box::new(tab)))
}

fn read_result(day: Daily, store: &Store, today: Date) -> Result<JobOutput> {
    let book = store.logbook();
    let entry = book.day(day).context(UNREADABLE)?;
    let strip = Strip::new(day, entry, &store.scored_steps(entry.result));
    Ok(JobOutput::DayResult(DayResult { day, strip, streak: book.streak(today) }))
}

fn open_circle(opened: Opened, progress: &Progress) -> Result<JobOutput> {
    match opened {
        Opened::Circle(setup) => play(setup, progress),
        Opened::Class(class) => Ok(JobOutput::Class(class)),
    }
}

fn play(setup: Setup, progress: &Progress) -> Result<JobOutput> {
    let recording = setup.record(progress)?;
    Ok(JobOutput::Circle(Box::new(recording), None))
}

fn play_instead(setup: Setup, progress: &Progress) -> Result<JobOutput> {
    let recording = setup.record(progress)?;
    Ok(JobOutput::Replacement(Box::new(recording)))
}

fn read_circle_again(
    file: PathBuf,
    before: &Setup,
    seed: u64,
    progress: &Progress,
) -> Result<JobOutput> {
    let setup = match before.read_again(file, seed, progress)? {
        None => return Ok(JobOutput::Unchanged),
        Some(Opened::Class(class)) => return Ok(JobOutput::Class(class)),
        Some(Opened::Circle(setup)) => setup,
    };
    let recording = setup.record(progress)?;
    let had_what_ifs = !before.what_ifs.is_empty();
    let note = if had_what_ifs { Note::ReadAgainWithoutWhatIfs } else { Note::ReadAgain };
    Ok(JobOutput::Circle(Box::new(recording), Some(note)))
}

/// Writes the circle to a new player file. An "every k-th" game is saved with every N as k - 1,
/// which gives the same game under the default rule.
fn save_circle(game: &Game, folder: &Path, progress: &Progress) -> Result<JobOutput> {
    let numbers = game.numbers().iter().map(|number| match game.rule() {
        Rule::EveryKth(k) => k - 1,
        Rule::Ahead | Rule::Password(_) => number,
    });
    let path = write::new_player_file(numbers, folder, progress).map_err(|error| {
        anyhow!("The circle cannot be saved in {}: {error}.", SafeText::name(folder))
    })?;
    let name = SafeText::name(path.file_name().unwrap_or_default());
    Ok(JobOutput::SavedCircle(Note::Saved(name, game.variant())))
}
