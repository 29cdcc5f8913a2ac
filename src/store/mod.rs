//! What is remembered between runs: walks under way, and finished ones.
//!
//! One thread, the saver, has the data folder. A [`Store`] only sends it messages.
//!
//! Imports point down this table, and to the right within a row.
//!
//! | Job | Files |
//! |---|---|
//! | The thread, and when it writes | `saver` |
//! | Its answers, and the lock on each open puzzle | `archive`, `logbook`, `locks` |
//! | Reading and replacing the folder's files | `data_folder`, `disk` |
//! | A walk, in the saver and in the game | `draft`, `save`, `delta`, `claim` |
//! | File names and formats | `summary`, `format`, `layout`, `origin` |

mod archive;
mod claim;
mod data_folder;
mod delta;
mod disk;
mod draft;
mod format;
mod layout;
mod locks;
mod logbook;
mod origin;
mod save;
mod saver;
mod summary;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::civil::{Date, DateTime};

pub use self::data_folder::{Location, Warning};
use self::layout::IslandId;
pub use self::locks::InUse;
pub use self::logbook::{Day, Logbook, Unfinished, WinGroup, Wins};
pub use self::origin::Origin;
pub use self::save::Save;
pub use self::saver::SaveReport;
use self::saver::{Message, Saver};
pub use self::summary::{Ending, Summary, Timing};
use crate::jungle::{Daily, Deal, Island, Kind, ScoredStep};

/// Its clones share one saver. The methods that give an answer may wait for the disk.
#[derive(Clone, Debug)]
pub struct Store(Arc<Saver>);

impl Store {
    pub fn new(location: Location) -> Self {
        Self(Arc::new(Saver::start(location)))
    }

    /// Has `listener` told of warnings and failed saves as they arise.
    pub fn report_to(&self, listener: impl Fn(SaveReport) + Send + 'static) {
        self.0.send(Message::Listen(Box::new(listener)));
    }

    /// The walk under way on `island`, or a new one. A puzzle is this window's own until the save
    /// is dropped, along with all that were made from it.
    pub fn open(&self, island: Island, origin: Origin, today: Date) -> Result<Save, InUse> {
        let id = IslandId::of(&island);
        let save = self.0.ask(move |archive| archive.open(island, origin, today))?;
        Ok(save.with_claim(self.0.claim(id)))
    }

    /// Passes on what has been added to the walk, and says whether that was anything.
    pub fn keep(&self, save: &mut Save, now: DateTime) -> bool {
        let Some(delta) = save.take_delta(now) else { return false };
        self.0.send(Message::Keep(delta));
        true
    }

    /// Has a failed save tried again.
    pub fn retry(&self) {
        self.0.send(Message::Retry);
    }

    /// Writes now. Whatever cannot be written stays in memory for the next try.
    pub fn flush(&self) -> SaveReport {
        self.0.flush()
    }

    /// The file of the latest puzzle that was left part-way. A puzzle from a user's own file does
    /// not count, since it belongs to that file's folder.
    pub fn puzzle_under_way(&self) -> Option<PathBuf> {
        self.0.ask(|archive| archive.puzzle_under_way())
    }

    /// The island that `deal` gave, if a result or one of the latest walks has it.
    pub fn island_of(&self, deal: Deal) -> Option<Island> {
        self.0.ask(move |archive| archive.island_of(deal))
    }

    /// The walk that is a day's result. One that was finished early counts only until the day
    /// comes.
    pub fn day_result(&self, daily: Daily, today: Date) -> Option<Save> {
        self.0.ask(move |archive| archive.day_result(daily, today))
    }

    pub fn read(&self, file: &Path) -> Option<Save> {
        let file = file.to_owned();
        self.0.ask(move |archive| archive.read(&file))
    }

    /// Reads the steps that took thought from a result's file. A damaged file has none.
    pub fn scored_steps(&self, result: &Summary) -> Vec<ScoredStep> {
        let save = self.read(&result.file());
        save.map(|save| save.walk.scored_steps().to_vec()).unwrap_or_default()
    }

    /// Changes nothing, even where a file is damaged.
    pub fn logbook(&self) -> Logbook {
        self.0.ask(|archive| archive.logbook(|_| true))
    }

    /// Leaves out the classic walks, which are luck, and nearly all come from the same file name.
    pub fn logbook_of_puzzles(&self) -> Logbook {
        self.0.ask(|archive| archive.logbook(Kind::is_puzzle))
    }
}
