//! What is remembered between runs: walks under way, and finished ones.

mod data_folder;
mod disk;
mod format;
mod keeping;
mod layout;
mod logbook;
mod merge;
mod origin;
mod save;
mod shared_text;
mod summary;
#[cfg(test)]
mod tests;
mod turn;

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::civil::Date;

pub use self::data_folder::Location;
use self::data_folder::{Change, DataFolder, Warning};
use self::keeping::Post;
use self::layout::{IslandId, Part};
pub use self::logbook::{Day, Logbook, Unfinished, Wins};
pub use self::origin::Origin;
pub use self::save::Save;
pub use self::summary::{Ending, Summary, Timing};
use crate::jungle::{Daily, Deal, Island, Kind};

/// The logbook offers this many walks to continue. Older ones resume when their island is opened.
const MAX_UNFINISHED: usize = 20;

/// Shared by its clones. Only [`Store::keep`], [`Store::take_correction`] and
/// [`Store::take_warnings`] never wait for the disk.
#[derive(Clone, Debug)]
pub struct Store {
    folder: Arc<DataFolder>,
    post: Arc<Post>,
}

impl Store {
    pub fn new(location: Location) -> Self {
        Self { folder: Arc::new(DataFolder::new(location)), post: Arc::default() }
    }

    /// The walk under way on `island`, or a new one.
    pub fn open(&self, island: Island, origin: Origin, today: Date) -> Save {
        self.file_news();
        let under_way = self.under_way(&island);
        let earlier = self.stored(Part::Earlier, &island);
        match (under_way, earlier) {
            (Some(save), Some(_)) => {
                let mut save = save.coming_from(origin);
                save.note_earlier_walk();
                save
            }
            (Some(save), None) => save.coming_from(origin),
            (None, Some(earlier)) => earlier.coming_from(origin).afresh(today),
            (None, None) => Save::new(island, origin, today),
        }
    }

    /// The saved walk on `island`. One that turns out to have a result is retired instead.
    fn under_way(&self, island: &Island) -> Option<Save> {
        let save = self.stored(Part::Walks, island)?;
        if let Some(result) = self.result_of(&save, &self.results()) {
            self.retire(result.id(), result.kind(), result.text());
            return None;
        }
        Some(save)
    }

    /// The island's save in one of the folders, under today's name or an older release's.
    fn stored(&self, part: Part, island: &Island) -> Option<Save> {
        let id = IslandId::of(island);
        let older_id = IslandId::of_surface(island);
        let mut names = vec![id];
        if older_id != id {
            names.push(older_id);
        }
        for name in names {
            let Some(save) = self.folder.read(&name.file_in(part)) else { continue };
            if save.id() != name {
                self.migrate(&save, name, part);
            }
            if save.id() == id {
                return Some(save);
            }
        }
        None
    }

    /// Moves a save from `old_name` to its island's own name, unless a later save is there.
    fn migrate(&self, save: &Save, old_name: IslandId, part: Part) {
        let own_file = save.id().file_in(part);
        if self.folder.read(&own_file).is_none() {
            self.folder.put([
                (own_file, Change::Write(save.text())),
                (old_name.file_in(part), Change::Remove),
            ]);
        }
    }

    /// The result that `save` has already come to. Both files are there if the game was killed
    /// before it could remove the save, or if two data folders were merged.
    fn result_of(&self, save: &Save, results: &[Summary]) -> Option<Save> {
        let saved = self.folder.last_change(&save.id().file_in(Part::Walks));
        if saved.is_unwritten {
            return None;
        }
        results
            .iter()
            .filter(|result| result.begun == save.begun() && result.kind == save.kind())
            .map(Summary::file)
            .filter(|file| self.folder.last_change(file) > saved)
            .filter_map(|file| self.folder.peek(&file))
            .find(|result| result.continues(save))
    }

    /// The file of the latest puzzle that was left part-way. A puzzle from a user's own file does
    /// not count, since it belongs to that file's folder.
    pub fn puzzle_under_way(&self) -> Option<PathBuf> {
        self.file_news();
        for (file, save) in self.latest_walks() {
            let is_begun_puzzle = save.kind().is_puzzle() && save.walk.view().steps() > 0;
            let is_from_file = matches!(save.origin(), Origin::File(_));
            if is_begun_puzzle && !is_from_file && self.result_of(&save, &self.results()).is_none()
            {
                return Some(file);
            }
        }
        None
    }

    /// The island that `deal` gave, if a result or one of the latest walks has it.
    pub fn island_of(&self, deal: Deal) -> Option<Island> {
        self.file_news();
        let is_of_deal = |origin: &Origin| origin.deal() == Some(deal);
        let results = self.results().into_iter().filter(|result| is_of_deal(&result.origin));
        let finished = results.filter_map(|result| self.folder.peek(&result.file()));
        let under_way = self.latest_walks().map(|(_, save)| save);
        let save = finished.chain(under_way).find(|save| is_of_deal(save.origin()))?;
        Some(save.island().clone())
    }

    /// The walk that is a day's result. One that was finished early counts only until the day
    /// comes.
    pub fn day_result(&self, daily: Daily, today: Date) -> Option<Save> {
        self.file_news();
        let book = Logbook::new(self.results(), Vec::new());
        let day = book.day(daily)?;
        if day.timing == Timing::Early && today >= daily.date {
            return None;
        }
        self.folder.read(&day.result.file())
    }

    pub fn read(&self, file: &Path) -> Option<Save> {
        self.file_news();
        self.folder.read(file)
    }

    /// The warnings that have arisen since the last call.
    pub fn take_warnings(&self) -> Vec<Warning> {
        self.folder.take_warnings()
    }

    /// Changes nothing, even where a file is damaged.
    pub fn logbook(&self) -> Logbook {
        self.logbook_of(|_| true)
    }

    /// Leaves out the classic walks, which are luck, and nearly all come from the same file name.
    pub fn logbook_of_puzzles(&self) -> Logbook {
        self.logbook_of(Kind::is_puzzle)
    }

    fn logbook_of(&self, is_listed: fn(Kind) -> bool) -> Logbook {
        self.file_news();
        let mut results = self.results();
        results.retain(|result| is_listed(result.kind));
        let mut unfinished = Vec::new();
        for (file, save) in self.latest_walks() {
            if is_listed(save.kind()) && self.result_of(&save, &results).is_none() {
                let origin = save.origin().clone();
                unfinished.push(Unfinished { origin, begun: save.begun(), file });
            }
        }
        Logbook::new(results, unfinished)
    }

    /// Each result once. A sync tool's copies of a result have longer names, and are left out.
    fn results(&self) -> Vec<Summary> {
        let mut names = Vec::from_iter(self.folder.list(Part::Finished));
        names.sort_by_key(String::len);
        let mut seen = BTreeSet::new();
        names
            .iter()
            .filter_map(|name| Summary::from_name(name))
            .filter(|result| seen.insert(result.identity()))
            .collect()
    }

    /// The walks under way, each with its file, the latest first.
    fn latest_walks(&self) -> impl Iterator<Item = (PathBuf, Save)> {
        let mut names = self.folder.list(Part::Walks);
        names.retain(|name| IslandId::is_file_name(name));
        let mut files: Vec<_> = names.iter().map(|name| Part::Walks.file(name)).collect();
        files.sort_by_cached_key(|file| Reverse(self.folder.last_change(file)));
        files.truncate(MAX_UNFINISHED);
        files.into_iter().filter_map(|file| {
            let save = self.folder.peek(&file)?;
            Some((file, save))
        })
    }
}
