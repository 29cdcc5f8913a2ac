//! What is remembered between runs: walks under way, and finished ones.

mod data_folder;
mod disk;
mod format;
mod layout;
mod logbook;
mod origin;
mod save;
mod shared_text;
mod summary;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::civil::{Date, DateTime};

pub use self::data_folder::Location;
use self::data_folder::{DataFolder, Warning};
use self::layout::{IslandId, Part};
pub use self::logbook::{Day, Logbook, Unfinished, Wins};
pub use self::origin::Origin;
pub use self::save::Save;
pub use self::summary::{Ending, Summary, Timing};
use crate::jungle::{Daily, Island, Kind};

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
        let mut under_way = self.stored(Part::Walks, &island);
        if let Some(result) =
            under_way.as_ref().and_then(|walk| self.result_of(walk, &self.results()))
        {
            self.put_finished(&result);
            under_way = None;
        }
        match (under_way, self.stored(Part::Earlier, &island)) {
            (Some(mut walk), earlier) => {
                earlier.inspect(|earlier| walk.learn_from(earlier));
                walk.coming_from(origin)
            }
            (None, Some(earlier)) => earlier.coming_from(origin).afresh(today),
            (None, None) => Save::new(island, origin, today),
        }
    }

    /// Moves any save that lies under a name which is not its island's, as older ones with stacked hazards do.
    fn stored(&self, part: Part, island: &Island) -> Option<Save> {
        let id = IslandId::of(island);
        let older = Some(IslandId::of_surface(island)).filter(|&older| older != id);
        [id].into_iter().chain(older).find_map(|name| {
            let save = self.0.read(&name.file_in(part))?;
            if save.id() != name && self.0.read(&save.id().file_in(part)).is_none() {
                self.0.put([
                    (save.id().file_in(part), Some(save.text())),
                    (name.file_in(part), None),
                ]);
            }
            (save.id() == id).then_some(save)
        })
    }

    /// The result that `walk` has already come to, where a kill or a merging of folders has left both.
    fn result_of(&self, walk: &Save, results: &[Summary]) -> Option<Save> {
        let changed = self.0.changed(&walk.id().file_in(Part::Walks));
        let same_start = results.iter().filter(|result| {
            (result.begun, result.kind) == (walk.begun(), walk.walk.view().kind())
        });
        let later = same_start
            .map(Summary::file)
            .filter(|file| !changed.0 && self.0.changed(file) > changed);
        later.filter_map(|file| self.0.peek(&file)).find(|result| {
            result.id() == walk.id() && result.walk.log().starts_with(walk.walk.log())
        })
    }

    /// The latest puzzle that was left part-way. One from a user's file belongs to that file's folder.
    pub fn puzzle_under_way(&self) -> Option<PathBuf> {
        let is_puzzle = |save: &Save| {
            let view = save.walk.view();
            view.kind().is_puzzle() && view.steps() > 0 && !matches!(save.origin(), Origin::File(_))
        };
        Some(
            self.latest_walks()
                .find(|(_, save)| {
                    is_puzzle(save) && self.result_of(save, &self.results()).is_none()
                })?
                .0,
        )
    }

    /// The walk that is a day's result, unless the day is still to be played for.
    pub fn day_result(&self, daily: Daily, today: Date) -> Option<Save> {
        let book = Logbook::new(self.results(), Vec::new());
        self.0.read(
            &book
                .day(daily)
                .filter(|first| first.timing != Timing::Early || today < daily.date)?
                .result
                .file(),
        )
    }

    pub fn read(&self, file: &Path) -> Option<Save> {
        self.0.read(file)
    }

    /// Notes what has been added to the walk, in memory. Says whether a [`Store::flush`] is due.
    pub fn keep(&self, save: &mut Save, now: DateTime) -> bool {
        if !save.has_news(now.date()) {
            return false;
        }
        if save.walk.is_finished() {
            // Another copy of the game may have given the island up meanwhile.
            self.0
                .read(&save.id().file_in(Part::Earlier))
                .inspect(|earlier| save.learn_from(earlier));
        }
        save.write_up(now.date());
        if save.walk.is_finished() {
            self.0.put([(Summary::of(save, now).file(), Some(save.text()))]);
            self.put_finished(save);
        } else {
            self.0.put([(save.id().file_in(Part::Walks), Some(save.text()))]);
        }
        true
    }

    fn put_finished(&self, save: &Save) {
        let earlier = save
            .walk
            .view()
            .kind()
            .is_puzzle()
            .then(|| (save.id().file_in(Part::Earlier), Some(save.text())));
        self.0.put(earlier.into_iter().chain([(save.id().file_in(Part::Walks), None)]));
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
        self.logbook_of(|_| true)
    }

    /// Without the classic walks, which are luck, and mostly have one name.
    pub fn logbook_of_puzzles(&self) -> Logbook {
        self.logbook_of(Kind::is_puzzle)
    }

    fn logbook_of(&self, is_listed: fn(Kind) -> bool) -> Logbook {
        let results: Vec<_> =
            self.results().into_iter().filter(|result| is_listed(result.kind)).collect();
        let walks = self.latest_walks().filter(|(_, save)| is_listed(save.walk.view().kind()));
        let unfinished = walks.filter(|(_, save)| self.result_of(save, &results).is_none());
        let unfinished = unfinished
            .map(|(file, save)| Unfinished {
                origin: save.origin().clone(),
                begun: save.begun(),
                file,
            })
            .collect();
        Logbook::new(results, unfinished)
    }

    /// Of a result and a sync tool's copies of it, only the one with the shortest name.
    fn results(&self) -> Vec<Summary> {
        let (mut names, mut seen) = (Vec::from_iter(self.0.list(Part::Finished)), BTreeSet::new());
        names.sort_by_key(String::len);
        names
            .iter()
            .filter_map(|name| Summary::from_name(name))
            .filter(|result| seen.insert(result.identity()))
            .collect()
    }

    fn latest_walks(&self) -> impl Iterator<Item = (PathBuf, Save)> {
        let names =
            self.0.list(Part::Walks).into_iter().filter(|name| IslandId::is_file_name(name));
        let mut files: Vec<_> = names.map(|name| Part::Walks.file(&name)).collect();
        files.sort_by_cached_key(|file| Reverse(self.0.changed(file)));
        files
            .into_iter()
            .take(MAX_UNFINISHED)
            .filter_map(|file| self.0.peek(&file).map(|save| (file, save)))
    }
}
