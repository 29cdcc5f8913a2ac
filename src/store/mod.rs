//! What is remembered between runs: walks under way, and finished ones.
//!
//! | In the data folder | Holds |
//! |---|---|
//! | `walks/ISLAND.txt` | the walk under way on an island |
//! | `earlier/ISLAND.txt` | the last walk finished on it, which says whether its hazards were seen |
//! | `finished/SUMMARY.txt` | each finished walk, under a name that is all the logbook needs |
//!
//! No file is shared between two islands or two results, so two copies of the game need no lock.

mod data_folder;
mod format;
mod logbook;
mod origin;
mod save;
mod shared_text;
mod summary;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::civil::{Date, DateTime};

pub use self::data_folder::Location;
use self::data_folder::{DataFolder, Warning};
pub use self::logbook::{Day, Logbook, Unfinished, Wins};
pub use self::origin::Origin;
use self::save::IslandId;
pub use self::save::Save;
pub use self::summary::{Ending, Summary, Timing};
use crate::jungle::Island;

const WALKS: &str = "walks";
const EARLIER: &str = "earlier";
const FINISHED: &str = "finished";

/// The logbook offers this many walks to continue. Older ones resume when their island is opened.
const MAX_UNFINISHED: usize = 20;

/// Shared by its clones. Only [`Store::keep`] is quick enough for the path of a key.
#[derive(Clone, Debug)]
pub struct Store(Arc<DataFolder>);

impl Store {
    pub fn new(location: Location) -> Self {
        Self(Arc::new(DataFolder::new(location)))
    }

    /// The walk under way on `island`, or a new one.
    pub fn open(&self, island: Island, origin: Origin, today: Date) -> Save {
        let id = IslandId::of(&island);
        let stored = |folder| self.0.read(&id.file_in(folder)).filter(|save| save.id() == id);
        match stored(WALKS).or_else(|| stored(EARLIER)) {
            Some(save) if save.walk.is_finished() => save.coming_from(origin).afresh(today),
            Some(save) => save.coming_from(origin),
            None => Save::new(island, origin, today),
        }
    }

    /// The file of the latest puzzle that was left part-way. One from a user's file belongs to that file's folder.
    pub fn puzzle_under_way(&self) -> Option<PathBuf> {
        self.0.latest(WALKS, MAX_UNFINISHED).into_iter().find(|file| {
            self.0.peek(file).is_some_and(|save| {
                let view = save.walk.view();
                view.kind().is_resumed() && view.steps() > 0 && !matches!(save.origin(), Origin::File(_))
            })
        })
    }

    pub fn island_of(&self, file: &Path) -> Option<(Island, Origin)> {
        self.0.read(file).map(Save::into_island)
    }

    /// A finished walk as it ended.
    pub fn finished(&self, result: &Summary) -> Option<Save> {
        self.0.read(&result.file())
    }

    /// Notes what has been added to the walk, in memory. Says whether a [`Store::flush`] is due.
    pub fn keep(&self, save: &mut Save, now: DateTime) -> bool {
        let Some(shared) = save.write_up(now.date()) else { return false };
        let mut files = Vec::new();
        if save.walk.is_finished() {
            files.push((Summary::of(save, now).file(), Some(shared.clone())));
            files.extend(save.walk.view().kind().is_scored().then(|| (save.id().file_in(EARLIER), Some(shared))));
            files.push((save.id().file_in(WALKS), None));
        } else {
            files.push((save.id().file_in(WALKS), Some(shared)));
        }
        self.0.put(files);
        true
    }

    /// Writes what was kept. Whatever cannot be written stays in memory for the next try.
    pub fn flush(&self) -> std::io::Result<()> {
        self.0.flush()
    }

    /// What reading has come across since this was last asked.
    pub fn take_warnings(&self) -> Vec<Warning> {
        self.0.take_warnings()
    }

    /// Changes nothing, even where a file is damaged.
    pub fn logbook(&self) -> Logbook {
        let results = self.0.list(FINISHED).into_iter().filter_map(|name| Summary::from_name(&name));
        let unfinished = self.0.latest(WALKS, MAX_UNFINISHED).into_iter().filter_map(|file| {
            let save = self.0.peek(&file)?;
            Some(Unfinished { origin: save.origin().clone(), begun: save.begun(), file })
        });
        Logbook::new(results.collect(), unfinished.collect())
    }
}
