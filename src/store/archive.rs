//! The saver thread's view of storage: the data folder, plus the walks not yet written to it.
//!
//! A walk that cannot be written stays in memory here until a write succeeds or the program ends.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::data_folder::{DataFolder, Location, Warning};
use super::delta::Delta;
use super::draft::{Draft, State};
use super::format::Header;
use super::layout::{IslandId, Subfolder};
use super::locks::{InUse, Locks};
use super::logbook::{Logbook, Unfinished};
use super::origin::Origin;
use super::save::Save;
use super::summary::{Summary, Timing};
use crate::jungle::{Daily, Deal, Island, Kind};

/// The logbook lists at most this many unfinished walks. An older walk is not listed, but still
/// resumes when its island is opened.
const MAX_UNFINISHED: usize = 20;

pub struct Archive {
    folder: DataFolder,
    /// Ordered by latest change, with the most recent last.
    drafts: Vec<Draft>,
    locks: Locks,
}

/// Opening islands and saving their walks.
impl Archive {
    pub fn new(location: Location) -> Self {
        Self { folder: DataFolder::new(location), drafts: Vec::new(), locks: Locks::default() }
    }

    /// Returns the unfinished walk on `island`, or a new walk. Also adds a claim, which marks the
    /// island as open in this process until [`Self::leave`] releases it.
    pub fn open(&mut self, island: Island, origin: Origin, today: Date) -> Result<Save, InUse> {
        let id = IslandId::of(&island);
        let lock = self.folder.path(&id.lock_file()).filter(|_| island.kind().is_puzzle());
        self.locks.claim(id, lock.as_deref())?;
        let save = match (self.under_way(&island), self.earlier_walk(&island)) {
            (Some(save), Some(_)) => save.coming_from(origin).after_earlier_walk(),
            (Some(save), None) => save.coming_from(origin),
            (None, Some(earlier)) => {
                Save::new(island, earlier.origin, today).coming_from(origin).next_walk(today)
            }
            (None, None) => Save::new(island, origin, today),
        };
        Ok(save)
    }

    /// Releases one of the claims that keep the island open. If none is left, the next write
    /// unlocks the island.
    pub fn leave(&mut self, id: IslandId) {
        self.locks.drop_claim(id);
    }

    pub fn keep(&mut self, delta: Delta) {
        let known = self.drafts.iter().position(|draft| draft.walk.tag == delta.tag);
        let draft = match known.map(|place| self.drafts.remove(place)) {
            Some(mut draft) => {
                draft.add(delta);
                draft
            }
            None => Draft::new(delta),
        };
        // An island has only one unfinished walk, so this draft supersedes any other.
        for other in self.drafts.iter_mut().filter(|other| other.walk.id == draft.walk.id) {
            if other.is_unwritten() && !other.is_finished() {
                other.state = State::Settled;
            }
        }
        self.drafts.push(draft);
    }

    /// Writes every draft that it can, and returns the first error. The rest stay for the next try.
    pub fn write(&mut self) -> io::Result<()> {
        let mut first_error = None;
        // If a write fails, skip the later walks on that island, so that they are written in order.
        let mut failed = BTreeSet::new();
        for draft in self.drafts.iter_mut().filter(|draft| draft.is_unwritten()) {
            if failed.contains(&draft.walk.id) {
                continue;
            }
            match self.folder.write(draft) {
                Ok(state) => draft.state = state,
                Err(error) => {
                    failed.insert(draft.walk.id);
                    first_error.get_or_insert(error);
                }
            }
        }
        self.drafts.retain(|draft| draft.is_unwritten() || self.locks.is_claimed(draft.walk.id));
        self.locks.free_unclaimed(|id| failed.contains(&id));
        first_error.map_or(Ok(()), Err)
    }

    pub fn has_warnings(&self) -> bool {
        self.folder.has_warnings()
    }

    pub fn take_warnings(&mut self) -> Vec<Warning> {
        self.folder.take_warnings()
    }

    /// The unfinished walk on `island`. If the saved walk has a result already, its file is stale,
    /// so this deletes the file and returns `None`.
    fn under_way(&mut self, island: &Island) -> Option<Save> {
        let id = IslandId::of(island);
        if let Some(draft) = self.last_unwritten(id) {
            return if draft.is_finished() { None } else { draft.to_save() };
        }
        let save = self.folder.walk_on(island)?;
        let results = self.results();
        if self.has_result(&save, &results) {
            self.folder.remove(&id.walk_file());
            return None;
        }
        Some(save)
    }

    /// The header of the latest finished walk on `island`, if the island is a puzzle. Such a walk
    /// means that the player has seen the puzzle before.
    fn earlier_walk(&mut self, island: &Island) -> Option<Header> {
        if !island.kind().is_puzzle() {
            return None;
        }
        let id = IslandId::of(island);
        if let Some(draft) = self.unwritten().rfind(|it| it.walk.id == id && it.is_finished()) {
            return Some(Header::clone(&draft.walk.header));
        }
        let mut results = self.results();
        results.retain(|result| result.kind == island.kind());
        results.sort_by_key(|result| Reverse(result.ended));
        results.iter().find_map(|result| self.folder.header_if_on(&result.file(), island))
    }

    /// Whether `save` is an earlier state of one of the finished walks in `results`. A walk has
    /// both a save file and a result file if the game was killed before it could remove the save,
    /// or if one data folder was copied into another.
    fn has_result(&self, save: &Save, results: &[Summary]) -> bool {
        if self.last_unwritten(save.id()).is_some() {
            return false;
        }
        results
            .iter()
            .filter(|result| result.begun == save.begun() && result.kind == save.kind())
            .map(Summary::file)
            .filter_map(|file| self.folder.peek(&file))
            .any(|result| result.continues(save))
    }
}

/// Queries. The public ones are documented on the matching methods of [`super::Store`].
impl Archive {
    pub fn puzzle_under_way(&mut self) -> Option<PathBuf> {
        for file in self.latest_walk_files() {
            let Some(save) = self.peek(&file) else { continue };
            let is_begun_puzzle = save.kind().is_puzzle() && save.walk.view().steps() > 0;
            if is_begun_puzzle && !matches!(save.origin(), Origin::File(_)) {
                let results = self.results();
                if !self.has_result(&save, &results) {
                    return Some(file);
                }
            }
        }
        None
    }

    pub fn island_of(&mut self, deal: Deal) -> Option<Island> {
        let is_of_deal = |origin: &Origin| origin.deal() == Some(deal);
        let results = self.results().into_iter().filter(|result| is_of_deal(&result.origin));
        let files = results.map(|result| result.file()).chain(self.latest_walk_files());
        let save = files.filter_map(|file| self.peek(&file)).find(|it| is_of_deal(it.origin()))?;
        Some(save.island().clone())
    }

    pub fn day_result(&mut self, daily: Daily, today: Date) -> Option<Save> {
        let book = Logbook::new(self.results(), Vec::new());
        let day = book.day(daily)?;
        if day.timing == Timing::Early && today >= daily.date {
            return None;
        }
        self.read(&day.result.file())
    }

    pub fn logbook(&mut self, is_listed: fn(Kind) -> bool) -> Logbook {
        let mut results = self.results();
        results.retain(|result| is_listed(result.kind));
        let mut unfinished = Vec::new();
        for file in self.latest_walk_files() {
            let Some(save) = self.peek(&file) else { continue };
            if is_listed(save.kind()) && !self.has_result(&save, &results) {
                let origin = save.origin().clone();
                unfinished.push(Unfinished { origin, begun: save.begun(), file });
            }
        }
        Logbook::new(results, unfinished)
    }

    /// Reads a walk from a draft or from the disk. An unusable file causes a warning.
    pub fn read(&mut self, file: &Path) -> Option<Save> {
        self.unwritten_in(file).or_else(|| self.folder.read(file))
    }

    /// Like [`Self::read`], but an unusable file is silently ignored.
    fn peek(&self, file: &Path) -> Option<Save> {
        self.unwritten_in(file).or_else(|| self.folder.peek(file))
    }

    /// All results, without duplicates. A file-sync tool may leave copies of a result under longer
    /// names, so the shortest name is the one kept.
    fn results(&mut self) -> Vec<Summary> {
        let mut names = self.folder.list(Subfolder::Finished);
        names.sort_by(|one, other| one.len().cmp(&other.len()).then(one.cmp(other)));
        let written = names.iter().filter_map(|name| Summary::from_name(name));
        let unwritten = self.unwritten().filter_map(|draft| draft.walk.result.clone());
        let mut seen = BTreeSet::new();
        written.chain(unwritten).filter(|result| seen.insert(result.identity())).collect()
    }

    /// The files of the walks under way, the latest first.
    fn latest_walk_files(&mut self) -> Vec<PathBuf> {
        let names = self.folder.list(Subfolder::Walks);
        let names = names.iter().filter(|name| IslandId::is_file_name(name));
        let mut written: Vec<PathBuf> = names.map(|name| Subfolder::Walks.file(name)).collect();
        written.retain(|file| self.unwritten().all(|draft| draft.walk.id.walk_file() != *file));
        written.sort_by_cached_key(|file| Reverse(self.folder.modified(file)));
        let unwritten = self.unwritten().rev().filter(|draft| !draft.is_finished());
        unwritten.map(Draft::file).chain(written).take(MAX_UNFINISHED).collect()
    }

    fn unwritten(&self) -> impl DoubleEndedIterator<Item = &Draft> {
        self.drafts.iter().filter(|draft| draft.is_unwritten())
    }

    fn last_unwritten(&self, id: IslandId) -> Option<&Draft> {
        self.unwritten().rfind(|draft| draft.walk.id == id)
    }

    fn unwritten_in(&self, file: &Path) -> Option<Save> {
        let draft = self.unwritten().rfind(|draft| draft.file() == file)?;
        draft.to_save()
    }
}
