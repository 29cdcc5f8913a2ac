//! Reading and replacing one file, so that a crash leaves either the old text or the new.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::{Duration, SystemTime};

use tempfile::NamedTempFile;

use crate::safe_text::SafeText;

/// Opens only a regular file, since anything else could block. `None` if there is no such file.
pub fn read_start(path: &Path, max_bytes: u64) -> io::Result<Option<Vec<u8>>> {
    let metadata = match fs::metadata(path) {
        Ok(metadata) => metadata,
        Err(error) if is_absent(&error) => return Ok(None),
        Err(error) => return Err(error),
    };
    if !metadata.is_file() {
        return Err(io::Error::other(format!("{} is not a file", SafeText::name(path))));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(max_bytes).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

pub fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

pub fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}

/// Writes a temporary file, and then gives it the name `path`.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(bytes)?;
    sync(file.as_file())?;
    file.persist(path)?;
    if cfg!(unix) {
        // This puts the new name on the disk before whatever is done next.
        sync(&File::open(folder)?)?;
    }
    Ok(())
}

/// A file that is not there is as good as removed.
pub fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if is_absent(&error) => Ok(()),
        result => result,
    }
}

/// Says where `error`, from a write to `path`, arose. The system's own words name no file, and for
/// a broken link on the way they are only "File exists".
pub fn locate(error: &io::Error, path: &Path) -> io::Error {
    let folder = path.parent().unwrap_or(path);
    let obstacle = folder.ancestors().find(|above| above.symlink_metadata().is_ok());
    let reason = match obstacle {
        Some(link) if !link.exists() => format!("{} is a broken link", SafeText::name(link)),
        Some(file) if !file.is_dir() => format!("{} is not a folder", SafeText::name(file)),
        _ => format!("{error}, in {}", SafeText::name(folder)),
    };
    io::Error::new(error.kind(), reason)
}

/// Some disks, such as SMB shares on macOS, cannot sync at all. That is no reason never to save.
pub fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(error) if is_unsupported(&error) => Ok(()),
        result => result,
    }
}

fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    {
        use rustix::io::Errno;
        if matches!(Errno::from_io_error(error), Some(Errno::NOTSUP | Errno::NOTTY)) {
            return true;
        }
    }
    matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
}

/// Removes the temporary files of a game that was killed.
pub fn remove_leftovers(folder: &Path) {
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten().filter(is_leftover) {
        let _ = fs::remove_file(entry.path());
    }
}

/// A young temporary file may be in use by another copy of the game.
fn is_leftover(entry: &fs::DirEntry) -> bool {
    const OLD: Duration = Duration::from_secs(60);
    let is_temporary = entry.file_name().as_encoded_bytes().starts_with(b".tmp");
    let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
    is_temporary && age().is_some_and(|age| age > OLD)
}
