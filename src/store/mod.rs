//! What is remembered between runs: walks under way, and finished ones.
//!
//! One background thread, the saver, owns the data folder. A [`Store`] only sends it messages.
//!
//! A module imports only from the rows below it, and from the modules to its right in its row.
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

/// A handle to the saver thread, which all clones share. Methods that return stored data may block
/// on the disk.
#[derive(Clone, Debug)]
pub struct Store(Arc<Saver>);

impl Store {
    pub fn new(location: Location) -> Self {
        Self(Arc::new(Saver::start(location)))
    }

    /// Registers `listener`, which is called when a warning arises or a save fails or recovers.
    pub fn report_to(&self, listener: impl Fn(SaveReport) + Send + 'static) {
        self.0.send(Message::Listen(Box::new(listener)));
    }

    /// The unfinished walk on `island`, or a new walk. A puzzle stays locked to this window until
    /// the returned save, and every save derived from it, has been dropped.
    pub fn open(&self, island: Island, origin: Origin, today: Date) -> Result<Save, InUse> {
        let id = IslandId::of(&island);
        let save = self.0.ask(move |archive| archive.open(island, origin, today))?;
        Ok(save.with_claim(self.0.claim(id)))
    }

    /// Sends the walk's new log entries to the saver. Returns false if there was nothing to send.
    pub fn keep(&self, save: &mut Save, now: DateTime) -> bool {
        let Some(delta) = save.take_delta(now) else { return false };
        self.0.send(Message::Keep(delta));
        true
    }

    /// Asks the saver to retry a failed write.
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

    /// The island for `deal`, if a result or a recent unfinished walk has stored it.
    pub fn island_of(&self, deal: Deal) -> Option<Island> {
        self.0.ask(move |archive| archive.island_of(deal))
    }

    /// The finished walk that counts as this daily's result. If the daily was played ahead of its
    /// date, that walk is returned only while `today` is still before the date.
    pub fn day_result(&self, daily: Daily, today: Date) -> Option<Save> {
        self.0.ask(move |archive| archive.day_result(daily, today))
    }

    pub fn read(&self, file: &Path) -> Option<Save> {
        let file = file.to_owned();
        self.0.ask(move |archive| archive.read(&file))
    }

    /// Reads a result's scored steps from its file. Returns no steps if the file is damaged.
    pub fn scored_steps(&self, result: &Summary) -> Vec<ScoredStep> {
        let save = self.read(&result.file());
        save.map(|save| save.walk.scored_steps().to_vec()).unwrap_or_default()
    }

    /// Builds the logbook. This changes no file, not even a damaged one.
    pub fn logbook(&self) -> Logbook {
        self.0.ask(|archive| archive.logbook(|_| true))
    }

    /// The logbook without classic walks. They depend on luck, and nearly all come from island
    /// files with the same name, so their entries would look alike.
    pub fn logbook_of_puzzles(&self) -> Logbook {
        self.0.ask(|archive| archive.logbook(Kind::is_puzzle))
    }
}
