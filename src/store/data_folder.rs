//! The data folder, behind a list of what is still to be written there.
//!
//! Reading looks at that list first. So a walk that cannot be written, or must not be, is still
//! remembered for as long as the program runs.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, Once};
use std::time::SystemTime;
use std::{fs, io, mem};

use super::layout::{Part, unique_tag};
use super::save::Save;
use super::shared_text::{SharedText, lock};
use super::{disk, format};
use crate::safe_text::SafeText;

/// Room for a hundred million moves.
const MAX_BYTES: u64 = 256 << 20;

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
        dirs::data_dir().map_or(Self::Unknown, |data| Self::Folder(data.join("marooned")))
    }
}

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

/// Why a file that is there gives no save.
enum Unusable {
    Damaged,
    Newer,
    Unreadable(io::Error),
}

#[derive(Debug)]
pub struct DataFolder {
    location: Location,
    /// The files that could not be read, and so must not be replaced. It is locked while the disk is
    /// in use, so that no read falls between the list and the file.
    unread: Mutex<BTreeSet<PathBuf>>,
    /// By file, its new text, or `None` to remove it.
    unwritten: Mutex<BTreeMap<PathBuf, Option<SharedText>>>,
    warnings: Mutex<Vec<Warning>>,
    tidied: Once,
}

impl DataFolder {
    pub fn new(location: Location) -> Self {
        let (unread, unwritten, warnings) = Default::default();
        Self { location, unread, unwritten, warnings, tidied: Once::new() }
    }

    pub fn put(&self, files: impl IntoIterator<Item = (PathBuf, Option<SharedText>)>) {
        lock(&self.unwritten).extend(files);
    }

    pub fn take_warnings(&self) -> Vec<Warning> {
        mem::take(&mut lock(&self.warnings))
    }

    /// Warns of a file that is no use, and sees to it that it is not lost.
    pub fn read(&self, file: &Path) -> Option<Save> {
        let mut unread = lock(&self.unread);
        let unusable = match self.load(file) {
            Ok(save) => {
                unread.retain(|other| other != file || lock(&self.unwritten).contains_key(file));
                return save;
            }
            Err(unusable) => unusable,
        };
        let path = self.path(file)?;
        let (name, aside) =
            (SafeText::name(&path), path.with_extension(format!("damaged-{:08x}", unique_tag())));
        let warning = match unusable {
            // A result counts by its name, and is never written again.
            Unusable::Damaged
                if !Part::Finished.holds(file) && fs::rename(&path, &aside).is_ok() =>
            {
                lock(&self.warnings).push(Warning::Damaged(SafeText::name(aside)));
                return None;
            }
            Unusable::Damaged => Warning::Damaged(name),
            Unusable::Newer => Warning::Newer(name),
            Unusable::Unreadable(error) => Warning::Unreadable(name, error.kind().to_string()),
        };
        lock(&self.warnings).extend(unread.insert(file.into()).then_some(warning));
        None
    }

    /// Reads, and leaves everything as it is.
    pub fn peek(&self, file: &Path) -> Option<Save> {
        let _disk = lock(&self.unread);
        self.load(file).ok()?
    }

    fn path(&self, file: &Path) -> Option<PathBuf> {
        if let Location::Folder(folder) = &self.location { Some(folder.join(file)) } else { None }
    }

    fn load(&self, file: &Path) -> Result<Option<Save>, Unusable> {
        let unwritten = lock(&self.unwritten).get(file).cloned();
        let bytes = match (unwritten, self.path(file)) {
            (Some(text), _) => text.map(|text| text.file()),
            (None, Some(path)) => {
                disk::read_start(&path, MAX_BYTES).map_err(Unusable::Unreadable)?
            }
            (None, None) => None,
        };
        let unusable =
            |bytes| if format::is_newer(bytes) { Unusable::Newer } else { Unusable::Damaged };
        bytes.as_deref().map(|bytes| Save::read(bytes).ok_or_else(|| unusable(bytes))).transpose()
    }

    /// The names in one of the folders.
    pub fn list(&self, part: Part) -> BTreeSet<String> {
        let _disk = lock(&self.unread);
        let entries = self.path(&part.file("")).and_then(|path| match fs::read_dir(&path) {
            Err(error) if !disk::is_absent(&error) => {
                lock(&self.warnings)
                    .push(Warning::Unreadable(SafeText::name(path), error.kind().to_string()));
                None
            }
            entries => entries.ok(),
        });
        let names = entries
            .into_iter()
            .flatten()
            .filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        let mut names: BTreeSet<_> = names.collect();
        for (file, text) in lock(&self.unwritten).iter().filter(|(file, _)| part.holds(file)) {
            let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
            _ = if text.is_some() { names.insert(name) } else { names.remove(&name) };
        }
        names
    }

    /// When a file was last changed. One that is still to be written is the latest of all.
    pub fn changed(&self, file: &Path) -> (bool, Option<SystemTime>) {
        (
            lock(&self.unwritten).contains_key(file),
            self.path(file).and_then(|path| path.metadata().ok()?.modified().ok()),
        )
    }

    pub fn flush(&self) -> io::Result<()> {
        let unread = lock(&self.unread);
        let folder = match &self.location {
            _ if lock(&self.unwritten).is_empty() => return Ok(()),
            Location::Folder(folder) => folder,
            Location::Unknown => return Err(io::Error::other("no home folder is known")),
            Location::Nowhere => return Ok(()),
        };
        self.tidied.call_once(|| {
            Part::ALL.iter().for_each(|part| disk::remove_leftovers(&folder.join(part.file(""))))
        });
        let mut files: Vec<_> = mem::take(&mut *lock(&self.unwritten)).into_iter().collect();
        // A result is written before all else, and its walk is removed only once it is safe.
        files.sort_by_key(|(file, text)| (text.is_none(), !Part::Finished.holds(file)));
        let mut outcome = Ok(());
        for (file, text) in files {
            let must_wait = unread.contains(&file) || outcome.is_err() && text.is_none();
            let written =
                if must_wait { Ok(false) } else { write(&folder.join(&file), text.as_ref()) };
            if !matches!(written, Ok(true)) {
                lock(&self.unwritten).entry(file).or_insert(text);
            }
            outcome = outcome.and(written.map(drop));
        }
        outcome
    }
}

/// Replaces or removes a file and says so, unless a newer version wrote it.
fn write(path: &Path, text: Option<&SharedText>) -> io::Result<bool> {
    const FIRST_LINE: u64 = 64;
    match (disk::read_start(path, FIRST_LINE)?, text) {
        (Some(start), _) if format::is_newer(&start) => return Ok(false),
        (_, Some(text)) => disk::replace(path, &text.file())?,
        (Some(_), None) => fs::remove_file(path)?,
        (None, None) => {}
    }
    Ok(true)
}
