//! The data folder, behind a list of what is still to be written there.
//!
//! Reading looks at that list first. So a walk that cannot be written, or must not be, is still
//! remembered for as long as the program runs.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{fmt, mem};

use etcetera::BaseStrategy;
use tempfile::NamedTempFile;

use super::format;
use super::save::Save;
use super::shared_text::{SharedText, lock};
use crate::safe_text::SafeText;

/// Room for a hundred million moves.
const MAX_BYTES: u64 = 256 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Location {
    Folder(PathBuf),
    /// The system names no home folder, so saving fails.
    Unknown,
    /// Nothing is to be read or written.
    Nowhere,
}

impl Location {
    pub fn of_this_user() -> Self {
        let platform = etcetera::base_strategy::choose_native_strategy();
        platform.map_or(Self::Unknown, |platform| Self::Folder(platform.data_dir().join("marooned")))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    /// With the name that the file has now.
    Damaged(SafeText),
    Newer(SafeText),
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged(name) => write!(f, "A saved walk was damaged. It is kept aside as {name}."),
            Self::Newer(name) => {
                write!(f, "{name} was saved by a newer Marooned. It is left as it is, and not saved over.")
            }
        }
    }
}

/// Makes a file's name unlike any that another copy of the game might choose.
pub fn unique_tag() -> u32 {
    RandomState::new().hash_one(()) as u32
}

#[derive(Debug)]
pub struct DataFolder {
    /// Locked while the disk is in use, so that no read falls between the list and the file.
    location: Mutex<Location>,
    /// By file, its new text, or `None` to remove it.
    unwritten: Mutex<BTreeMap<PathBuf, Option<SharedText>>>,
    warnings: Mutex<Vec<Warning>>,
}

impl DataFolder {
    pub fn new(location: Location) -> Self {
        Self { location: location.into(), unwritten: Mutex::default(), warnings: Mutex::default() }
    }

    pub fn put(&self, files: Vec<(PathBuf, Option<SharedText>)>) {
        lock(&self.unwritten).extend(files);
    }

    pub fn take_warnings(&self) -> Vec<Warning> {
        mem::take(&mut lock(&self.warnings))
    }

    /// Keeps a damaged file aside, and warns of that or of a newer one.
    pub fn read(&self, file: &Path) -> Option<Save> {
        let (path, bytes) = match self.load(file)? {
            Ok(save) => return Some(save),
            Err(unusable) => unusable,
        };
        let warning = if format::is_newer(&bytes) {
            Warning::Newer(SafeText::name(path))
        } else {
            let aside = path.with_extension(format!("damaged-{:08x}", unique_tag()));
            Warning::Damaged(SafeText::name(if fs::rename(&path, &aside).is_ok() { aside } else { path }))
        };
        lock(&self.warnings).push(warning);
        None
    }

    /// Reads, and leaves everything as it is.
    pub fn peek(&self, file: &Path) -> Option<Save> {
        self.load(file)?.ok()
    }

    /// The save in `file` or, if it holds none, its whole path and its bytes.
    fn load(&self, file: &Path) -> Option<Result<Save, (PathBuf, Vec<u8>)>> {
        let location = lock(&self.location);
        let unwritten = lock(&self.unwritten).get(file).cloned();
        if let Some(shared) = unwritten {
            return Save::read(&shared?.file()).map(Ok);
        }
        let Location::Folder(folder) = &*location else { return None };
        let path = folder.join(file);
        let bytes = read_start(&path, MAX_BYTES).ok()?;
        Some(Save::read(&bytes).ok_or((path, bytes)))
    }

    /// The names of the saves in one of the folders.
    pub fn list(&self, folder: &str) -> BTreeSet<String> {
        let location = lock(&self.location);
        let entries = if let Location::Folder(root) = &*location { fs::read_dir(root.join(folder)).ok() } else { None };
        let names = entries.into_iter().flatten().filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        let mut names: BTreeSet<_> = names.filter(|name| name.ends_with(".txt")).collect();
        for (file, shared) in &*lock(&self.unwritten) {
            let Some(name) = file.strip_prefix(folder).ok().and_then(Path::to_str) else { continue };
            if shared.is_some() {
                names.insert(name.into())
            } else {
                names.remove(name)
            };
        }
        names
    }

    /// The files of a folder that were changed last, the latest first.
    pub fn latest(&self, folder: &str, most: usize) -> Vec<PathBuf> {
        let mut files: Vec<_> = self.list(folder).into_iter().map(|name| Path::new(folder).join(name)).collect();
        let location = lock(&self.location).clone();
        files.sort_by_cached_key(|file| {
            let about = if let Location::Folder(root) = &location { fs::metadata(root.join(file)).ok() } else { None };
            Reverse((lock(&self.unwritten).contains_key(file), about.and_then(|about| about.modified().ok())))
        });
        files.truncate(most);
        files
    }

    pub fn flush(&self) -> io::Result<()> {
        let location = lock(&self.location);
        let folder = match &*location {
            Location::Folder(folder) => folder,
            Location::Unknown if !lock(&self.unwritten).is_empty() => {
                return Err(io::Error::other("no home folder is known"));
            }
            Location::Unknown | Location::Nowhere => return Ok(()),
        };
        let mut files: Vec<_> = mem::take(&mut *lock(&self.unwritten)).into_iter().collect();
        // A walk is removed only once its result is safe.
        files.sort_by_key(|(_, shared)| shared.is_none());
        let mut outcome = Ok(());
        for (file, shared) in files {
            let written = if outcome.is_err() && shared.is_none() {
                Ok(false)
            } else {
                write(&folder.join(&file), shared.as_ref())
            };
            if !matches!(written, Ok(true)) {
                lock(&self.unwritten).entry(file).or_insert(shared);
            }
            outcome = outcome.and(written.map(drop));
        }
        outcome
    }
}

/// Opens only a regular file, since anything else could block.
fn read_start(path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other(format!("{} is not a file", SafeText::name(path))));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(max_bytes).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Replaces or removes a file and says so, unless a newer version wrote it.
fn write(path: &Path, shared: Option<&SharedText>) -> io::Result<bool> {
    const FIRST_LINE: u64 = 64;
    let exists = match read_start(path, FIRST_LINE) {
        Ok(start) if format::is_newer(&start) => return Ok(false),
        Ok(_) => true,
        Err(error) if error.kind() == io::ErrorKind::NotFound => false,
        Err(error) => return Err(error),
    };
    match (shared, path.parent()) {
        (Some(shared), Some(folder)) => {
            fs::create_dir_all(folder)?;
            let mut file = NamedTempFile::new_in(folder)?;
            file.write_all(&shared.file())?;
            file.as_file().sync_data()?;
            file.persist(path)?;
        }
        _ if exists => fs::remove_file(path)?,
        _ => {}
    }
    Ok(true)
}
