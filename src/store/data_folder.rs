//! The data folder, and the changes that are still to be written to it.
//!
//! Reading looks at those changes first. So a walk that cannot be written, or must not be, is still
//! remembered for as long as the program runs.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, Once};
use std::time::SystemTime;
use std::{fs, io, mem};

use super::layout::{Part, unique_tag};
use super::save::Save;
use super::shared_text::{Snapshot, lock};
use super::turn::Turn;
use super::{disk, format};
use crate::safe_text::SafeText;

/// Room for a hundred million moves.
const MAX_BYTES: u64 = 256 << 20;

/// Where walks are saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Location {
    Folder(PathBuf),
    /// The system names no data folder, so saving fails.
    Unknown,
    /// Nothing is to be read or written.
    Nowhere,
}

impl Location {
    pub fn of_this_user() -> Self {
        match dirs::data_dir() {
            Some(data) => Self::Folder(data.join("marooned")),
            None => Self::Unknown,
        }
    }
}

/// What the user should hear about a file that could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Warning {
    /// With the name that the file has now.
    #[error("A saved walk was damaged. It is kept as {0}.")]
    Damaged(SafeText),
    #[error("{0} was saved by a newer Marooned. It is left as it is, and not saved over.")]
    Newer(SafeText),
    #[error("{0} could not be read: {1}. It is left as it is, and not saved over.")]
    Unreadable(SafeText, String),
}

impl Warning {
    fn unreadable(path: &Path, error: &io::Error) -> Self {
        Self::Unreadable(SafeText::name(path), error.kind().to_string())
    }
}

/// Why a file that is there gives no save.
enum Unusable {
    Damaged,
    Newer,
    Unreadable(io::Error),
}

/// What is to be done to a file.
#[derive(Clone, Debug)]
pub enum Change {
    Write(Snapshot),
    Remove,
}

/// When a file was last changed. One that is still to be written sorts after all the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LastChange {
    pub is_unwritten: bool,
    on_disk: Option<SystemTime>,
}

/// Here a `file` is a name within the data folder, such as `walks/….txt`, and a `path` is whole.
#[derive(Debug)]
pub struct DataFolder {
    location: Location,
    /// The files that could not be read, and so must not be replaced.
    ///
    /// This is also the lock on the disk. Without it, a read during a flush could miss a change
    /// that has left `unwritten` but has not yet reached its file.
    protected: Mutex<BTreeSet<PathBuf>>,
    unwritten: Mutex<BTreeMap<PathBuf, Change>>,
    warnings: Mutex<Vec<Warning>>,
    leftovers_removed: Once,
}

impl DataFolder {
    pub fn new(location: Location) -> Self {
        Self {
            location,
            protected: Mutex::default(),
            unwritten: Mutex::default(),
            warnings: Mutex::default(),
            leftovers_removed: Once::new(),
        }
    }

    /// Notes changes for the next flush, which sees either all of them or none.
    pub fn put(&self, changes: impl IntoIterator<Item = (PathBuf, Change)>) {
        lock(&self.unwritten).extend(changes);
    }

    pub fn take_warnings(&self) -> Vec<Warning> {
        mem::take(&mut lock(&self.warnings))
    }

    /// The save in a file. An unusable file gets a warning, and is either moved aside or protected
    /// from being replaced.
    pub fn read(&self, file: &Path) -> Option<Save> {
        let mut protected = lock(&self.protected);
        let unusable = match self.load(file) {
            Ok(save) => {
                // A save that came from memory says nothing about the file on the disk.
                if !self.is_unwritten(file) {
                    protected.remove(file);
                }
                return save;
            }
            Err(unusable) => unusable,
        };

        let path = self.path(file)?;
        let warning = match unusable {
            Unusable::Damaged => {
                // A result stays, since it counts by its name and is never written again.
                let is_result = Part::Finished.holds(file);
                if !is_result && let Ok(aside) = move_aside(&path) {
                    self.warn(Warning::Damaged(SafeText::name(aside)));
                    return None;
                }
                Warning::Damaged(SafeText::name(path))
            }
            Unusable::Newer => Warning::Newer(SafeText::name(path)),
            Unusable::Unreadable(error) => Warning::unreadable(&path, &error),
        };
        let is_first_time = protected.insert(file.into());
        if is_first_time {
            self.warn(warning);
        }
        None
    }

    /// Like [`Self::read`], but an unusable file is passed over in silence.
    pub fn peek(&self, file: &Path) -> Option<Save> {
        let _disk = lock(&self.protected);
        self.load(file).ok().flatten()
    }

    /// Like [`Self::peek`], but a file that a flush would leave alone is passed over too.
    pub fn peek_replaceable(&self, file: &Path) -> Option<Save> {
        if lock(&self.protected).contains(file) { None } else { self.peek(file) }
    }

    /// Like [`Self::peek_replaceable`], but passes over what is still to be written.
    pub fn peek_on_disk(&self, file: &Path) -> Option<Save> {
        if lock(&self.protected).contains(file) {
            return None;
        }
        Save::read(&disk::read_start(&self.path(file)?, MAX_BYTES).ok()??)
    }

    pub fn has_unwritten(&self) -> bool {
        !lock(&self.unwritten).is_empty()
    }

    /// The results that the next flush is to write, oldest first, and then the walks under way.
    pub fn unwritten_walks(&self) -> Vec<(PathBuf, Snapshot)> {
        if !matches!(self.location, Location::Folder(_)) {
            return Vec::new();
        }
        let protected = lock(&self.protected);
        let mut walks = Vec::new();
        for part in [Part::Finished, Part::Walks] {
            for (file, change) in lock(&self.unwritten).iter() {
                if let Change::Write(text) = change
                    && part.holds(file)
                    && !protected.contains(file)
                {
                    walks.push((file.clone(), text.clone()));
                }
            }
        }
        walks
    }

    /// Keeps other copies of the game from writing, for as long as the turn is held.
    pub fn take_turn(&self) -> Option<Turn> {
        match &self.location {
            Location::Folder(folder) => Turn::take(folder),
            Location::Unknown | Location::Nowhere => None,
        }
    }

    /// Stands in for a flush that is stuck on a slow disk.
    #[cfg(test)]
    pub fn hold_disk(&self) -> impl Drop {
        lock(&self.protected)
    }

    /// The names in one of the folders, as they will be after the next flush.
    pub fn list(&self, part: Part) -> BTreeSet<String> {
        let _disk = lock(&self.protected);
        let mut names = self.list_on_disk(part);
        let unwritten = lock(&self.unwritten);
        for (file, change) in unwritten.iter().filter(|(file, _)| part.holds(file)) {
            let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
            match change {
                Change::Write(_) => names.insert(name),
                Change::Remove => names.remove(&name),
            };
        }
        names
    }

    pub fn last_change(&self, file: &Path) -> LastChange {
        LastChange {
            is_unwritten: self.is_unwritten(file),
            on_disk: self.path(file).and_then(|path| disk::modified(&path)),
        }
    }

    /// Makes every change that it can, keeps the others for next time, and gives the first error.
    pub fn flush(&self) -> io::Result<()> {
        let protected = lock(&self.protected);
        let folder = match &self.location {
            Location::Folder(folder) => folder,
            Location::Unknown => return Err(io::Error::other("no home folder is known")),
            Location::Nowhere => return Ok(()),
        };
        self.leftovers_removed.call_once(|| {
            for part in Part::ALL {
                disk::remove_leftovers(&folder.join(part.folder()));
            }
        });

        let mut first_error = None;
        for (file, change) in self.take_changes() {
            // After a failure, a file that is to be removed may be the only copy of its walk. And
            // an earlier walk that came before its own result would pass for another copy's.
            let needs_result = matches!(change, Change::Remove) || Part::Earlier.holds(&file);
            if protected.contains(&file) || (first_error.is_some() && needs_result) {
                self.put_back(file, change);
                continue;
            }
            let path = folder.join(&file);
            match apply(&change, &path) {
                Ok(Applied::Done) => {}
                Ok(Applied::FileIsNewer) => self.put_back(file, change),
                Err(error) => {
                    self.put_back(file, change);
                    first_error.get_or_insert(disk::locate(&error, &path));
                }
            }
        }
        first_error.map_or(Ok(()), Err)
    }

    /// Results come first and removals last, so that a walk goes only once its result is safe.
    fn take_changes(&self) -> Vec<(PathBuf, Change)> {
        let mut changes = Vec::from_iter(mem::take(&mut *lock(&self.unwritten)));
        changes.sort_by_key(|(file, change)| match change {
            Change::Write(_) if Part::Finished.holds(file) => 0,
            Change::Write(_) => 1,
            Change::Remove => 2,
        });
        changes
    }

    /// Keeps a change for the next flush, unless a later one has been put meanwhile.
    fn put_back(&self, file: PathBuf, change: Change) {
        lock(&self.unwritten).entry(file).or_insert(change);
    }

    fn is_unwritten(&self, file: &Path) -> bool {
        lock(&self.unwritten).contains_key(file)
    }

    fn warn(&self, warning: Warning) {
        lock(&self.warnings).push(warning);
    }

    fn path(&self, file: &Path) -> Option<PathBuf> {
        match &self.location {
            Location::Folder(folder) => Some(folder.join(file)),
            Location::Unknown | Location::Nowhere => None,
        }
    }

    /// `None` if there is no such file.
    fn load(&self, file: &Path) -> Result<Option<Save>, Unusable> {
        let Some(bytes) = self.bytes(file).map_err(Unusable::Unreadable)? else {
            return Ok(None);
        };
        match Save::read(&bytes) {
            Some(save) => Ok(Some(save)),
            None if format::is_newer(&bytes) => Err(Unusable::Newer),
            None => Err(Unusable::Damaged),
        }
    }

    /// What a file will hold after the next flush.
    fn bytes(&self, file: &Path) -> io::Result<Option<Vec<u8>>> {
        let change = lock(&self.unwritten).get(file).cloned();
        match change {
            Some(Change::Write(text)) => Ok(Some(text.file())),
            Some(Change::Remove) => Ok(None),
            None => match self.path(file) {
                Some(path) => disk::read_start(&path, MAX_BYTES),
                None => Ok(None),
            },
        }
    }

    fn list_on_disk(&self, part: Part) -> BTreeSet<String> {
        let Some(path) = self.path(&part.folder()) else {
            return BTreeSet::new();
        };
        match fs::read_dir(&path) {
            Ok(entries) => {
                entries.flatten().filter_map(|entry| entry.file_name().into_string().ok()).collect()
            }
            Err(error) => {
                if !disk::is_absent(&error) {
                    self.warn(Warning::unreadable(&path, &error));
                }
                BTreeSet::new()
            }
        }
    }
}

/// Gives a damaged file a name that nothing will be saved under, and returns its new path.
fn move_aside(path: &Path) -> io::Result<PathBuf> {
    let aside = path.with_extension(format!("damaged-{:08x}", unique_tag()));
    fs::rename(path, &aside)?;
    Ok(aside)
}

enum Applied {
    Done,
    /// A newer Marooned wrote the file, so it was left alone.
    FileIsNewer,
}

fn apply(change: &Change, path: &Path) -> io::Result<Applied> {
    const FIRST_LINE_BYTES: u64 = 64;
    let existing = disk::read_start(path, FIRST_LINE_BYTES)?;
    if existing.as_deref().is_some_and(format::is_newer) {
        return Ok(Applied::FileIsNewer);
    }
    match change {
        Change::Write(text) => disk::replace(path, &text.file())?,
        Change::Remove if existing.is_some() => fs::remove_file(path)?,
        Change::Remove => {}
    }
    Ok(Applied::Done)
}
