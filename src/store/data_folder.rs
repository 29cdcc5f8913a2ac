//! Reads and writes the files of the data folder. A file that cannot be read causes a warning, and
//! is never overwritten.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io, mem};

use super::draft::{Draft, State};
use super::format::Header;
use super::layout::{IslandId, Subfolder, unique_tag};
use super::save::Save;
use super::{disk, format};
use crate::jungle::{Island, LogEntry};
use crate::safe_text::SafeText;

/// Room for a hundred million moves.
const MAX_BYTES: u64 = 256 << 20;

/// Where walks are saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Location {
    Folder(PathBuf),
    /// The user's data folder could not be determined, so saving fails.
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

/// What the user should hear about a file that could not be read or replaced.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Warning {
    /// Holds the file's current path, since the file may have been renamed.
    #[error("A saved walk was damaged. It is kept as {0}.")]
    Damaged(SafeText),
    #[error("{0} was saved by a newer Marooned. It is left as it is, and not saved over.")]
    Newer(SafeText),
    #[error("{0} could not be read: {1}. It is left as it is, and not saved over.")]
    Unreadable(SafeText, String),
    #[error(
        "Another window has saved its own walk on this puzzle. That one stays, and the walk \
             under way here is not saved."
    )]
    PlayedElsewhere,
}

impl Warning {
    fn unreadable(path: &Path, error: &io::Error) -> Self {
        Self::Unreadable(SafeText::name(path), error.kind().to_string())
    }
}

/// Why an existing file could not be loaded.
enum Unusable {
    Damaged,
    Newer,
    Unreadable(io::Error),
}

/// The data folder. In these methods a `file` is relative to the folder, such as `walks/….txt`, and
/// a `path` includes the folder.
pub struct DataFolder {
    location: Location,
    /// The files that could not be read, and so must not be replaced.
    protected: BTreeSet<PathBuf>,
    warnings: Vec<Warning>,
    has_written: bool,
}

impl DataFolder {
    pub fn new(location: Location) -> Self {
        Self { location, protected: BTreeSet::new(), warnings: Vec::new(), has_written: false }
    }

    pub fn has_warnings(&self) -> bool {
        !self.warnings.is_empty()
    }

    pub fn take_warnings(&mut self) -> Vec<Warning> {
        mem::take(&mut self.warnings)
    }

    pub fn path(&self, file: &Path) -> Option<PathBuf> {
        match &self.location {
            Location::Folder(folder) => Some(folder.join(file)),
            Location::Unknown | Location::Nowhere => None,
        }
    }

    pub fn modified(&self, file: &Path) -> Option<SystemTime> {
        disk::modified(&self.path(file)?)
    }

    /// The file names in one subfolder.
    pub fn list(&mut self, subfolder: Subfolder) -> Vec<String> {
        let Some(path) = self.path(&subfolder.folder()) else { return Vec::new() };
        match fs::read_dir(&path) {
            Ok(entries) => {
                entries.flatten().filter_map(|entry| entry.file_name().into_string().ok()).collect()
            }
            Err(error) => {
                if !disk::is_absent(&error) && self.protected.insert(subfolder.folder()) {
                    self.warnings.push(Warning::unreadable(&path, &error));
                }
                Vec::new()
            }
        }
    }

    /// Reads the save in `file`. An unusable file is handled by [`Self::set_aside`].
    pub fn read(&mut self, file: &Path) -> Option<Save> {
        match self.load(file, Save::read) {
            Ok(save) => {
                self.protected.remove(file);
                save
            }
            Err(unusable) => {
                self.set_aside(file, unusable);
                None
            }
        }
    }

    /// Like [`Self::read`], but an unusable file is silently ignored.
    pub fn peek(&self, file: &Path) -> Option<Save> {
        self.load(file, Save::read).ok().flatten()
    }

    /// The header of `file`, if the file holds a walk on `island`. The log is not checked, and may
    /// be damaged.
    pub fn header_if_on(&self, file: &Path, island: &Island) -> Option<Header> {
        let header = self.load(file, |bytes| format::header_with_boat(bytes, island.boat()));
        header.ok()?.filter(|header| IslandId::of(&header.island) == IslandId::of(island))
    }

    /// The unfinished walk on `island`. Also looks under the file name that older releases used,
    /// and renames a file whose name does not match its island.
    pub fn walk_on(&mut self, island: &Island) -> Option<Save> {
        let id = IslandId::of(island);
        let mut names = vec![id, IslandId::of_surface(island)];
        names.dedup();
        for name in names {
            let Some(save) = self.read(&name.walk_file()) else { continue };
            if save.id() != name {
                self.move_unless_taken(&name.walk_file(), &save.id().walk_file());
            }
            if save.id() == id {
                return Some(save);
            }
        }
        None
    }

    /// Renames a file unless `to` exists. Errors are ignored, since the file is still found under
    /// its old name.
    fn move_unless_taken(&self, from: &Path, to: &Path) {
        if let (Some(from), Some(to)) = (self.path(from), self.path(to))
            && !to.exists()
        {
            let _ = fs::rename(from, to);
        }
    }

    /// Deletes a stale file. Errors are ignored, since a stale file does no harm.
    pub fn remove(&self, file: &Path) {
        if let Some(path) = self.path(file) {
            let _ = fs::remove_file(path);
        }
    }

    /// Writes a draft as a save or as a result, and returns the draft's new state.
    pub fn write(&mut self, draft: &Draft) -> io::Result<State> {
        let folder = match &self.location {
            Location::Folder(folder) => folder.clone(),
            Location::Unknown => return Err(io::Error::other("no home folder is known")),
            Location::Nowhere => return Ok(State::Unwritten),
        };
        if !mem::replace(&mut self.has_written, true) {
            disk::remove_leftovers(&folder.join(Subfolder::Walks.folder()));
            disk::remove_leftovers(&folder.join(Subfolder::Finished.folder()));
        }
        let walk_path = folder.join(draft.walk.id.walk_file());
        let replacement =
            self.replacement_by(draft).map_err(|error| disk::with_location(&error, &walk_path))?;
        if !draft.is_finished() {
            match replacement {
                Replacement::Allowed => {}
                Replacement::Protected => return Ok(State::Unwritten),
                Replacement::Diverged => {
                    self.warnings.push(Warning::PlayedElsewhere);
                    return Ok(State::Refused);
                }
            }
        }
        let path = folder.join(draft.file());
        disk::replace(&path, draft.text().as_bytes())
            .map_err(|error| disk::with_location(&error, &path))?;
        // The save is removed only after the result has been written.
        if draft.is_finished() && replacement == Replacement::Allowed {
            disk::remove(&walk_path).map_err(|error| disk::with_location(&error, &walk_path))?;
        }
        Ok(State::Settled)
    }

    /// Decides whether `draft` may overwrite the stored walk on its island.
    ///
    /// A puzzle's log only grows, so the stored log must be a prefix of the draft's log. This check
    /// also keeps two windows from overwriting each other on a file system without locks.
    fn replacement_by(&mut self, draft: &Draft) -> io::Result<Replacement> {
        let file = draft.walk.id.walk_file();
        if self.protected.contains(&file) {
            return Ok(Replacement::Protected);
        }
        let is_continued = |log: &[LogEntry]| draft.walk.entries.starts_with(log);
        let is_puzzle = draft.walk.header.island.kind().is_puzzle();
        match self.load(&file, format::read) {
            Ok(Some((_, log))) if is_puzzle && !is_continued(&log) => Ok(Replacement::Diverged),
            Ok(_) => Ok(Replacement::Allowed),
            Err(Unusable::Unreadable(error)) => Err(error),
            Err(unusable) => {
                self.set_aside(&file, unusable);
                let is_gone = !self.protected.contains(&file);
                Ok(if is_gone { Replacement::Allowed } else { Replacement::Protected })
            }
        }
    }

    /// Warns of an unusable file, and either renames it or protects it from being replaced.
    fn set_aside(&mut self, file: &Path, unusable: Unusable) {
        let Some(path) = self.path(file) else { return };
        let warning = match unusable {
            Unusable::Damaged => {
                // Do not rename a damaged result. The logbook needs only its file name, and no
                // write will ever replace it.
                let is_result = Subfolder::Finished.holds(file);
                if !is_result && let Ok(aside) = rename_damaged(&path) {
                    self.warnings.push(Warning::Damaged(SafeText::name(aside)));
                    return;
                }
                Warning::Damaged(SafeText::name(path))
            }
            Unusable::Newer => Warning::Newer(SafeText::name(path)),
            Unusable::Unreadable(error) => Warning::unreadable(&path, &error),
        };
        let is_first_time = self.protected.insert(file.into());
        if is_first_time {
            self.warnings.push(warning);
        }
    }

    /// Reads and parses `file`. Returns `Ok(None)` if the file does not exist.
    fn load<T>(
        &self,
        file: &Path,
        parse: impl Fn(&[u8]) -> Option<T>,
    ) -> Result<Option<T>, Unusable> {
        let Some(path) = self.path(file) else { return Ok(None) };
        let Some(bytes) = disk::read_start(&path, MAX_BYTES).map_err(Unusable::Unreadable)? else {
            return Ok(None);
        };
        match parse(&bytes) {
            Some(parsed) => Ok(Some(parsed)),
            None if format::is_newer(&bytes) => Err(Unusable::Newer),
            None => Err(Unusable::Damaged),
        }
    }
}

/// Whether a draft may replace the stored walk on its island.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Replacement {
    Allowed,
    Protected,
    /// Another window has saved different moves on this puzzle.
    Diverged,
}

/// Renames a damaged file so that no save will overwrite it, and returns its new path.
fn rename_damaged(path: &Path) -> io::Result<PathBuf> {
    let aside = path.with_extension(format!("damaged-{:08x}", unique_tag()));
    fs::rename(path, &aside)?;
    Ok(aside)
}
