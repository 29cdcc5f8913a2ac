//! Reads single files, and replaces them atomically: a crash leaves the old text or the new.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::{Duration, SystemTime};

use tempfile::NamedTempFile;

use crate::safe_text::SafeText;

/// Reads up to `max_bytes` of a file, or returns `None` if it does not exist. Anything but a
/// regular file is an error, since opening a pipe or a device could block.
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

/// Replaces `path` atomically, by writing a temporary file and renaming it.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(bytes)?;
    sync(file.as_file())?;
    file.persist(path)?;
    if cfg!(unix) {
        // Syncing the folder makes the rename durable before any later change.
        sync(&File::open(folder)?)?;
    }
    Ok(())
}

/// Deletes a file. A missing file is not an error.
pub fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if is_absent(&error) => Ok(()),
        result => result,
    }
}

/// Makes an `error` from writing to `path` say where the write failed. The system's own message
/// names no file. For a path through a broken link, it says only "File exists".
pub fn with_location(error: &io::Error, path: &Path) -> io::Error {
    let folder = path.parent().unwrap_or(path);
    let obstacle = folder.ancestors().find(|above| above.symlink_metadata().is_ok());
    let reason = match obstacle {
        Some(link) if !link.exists() => format!("{} is a broken link", SafeText::name(link)),
        Some(file) if !file.is_dir() => format!("{} is not a folder", SafeText::name(file)),
        _ => format!("{error}, in {}", SafeText::name(folder)),
    };
    io::Error::new(error.kind(), reason)
}

/// Syncs `file` to the disk. Some file systems, such as SMB shares on macOS, cannot sync at all.
/// That error is ignored, or saving there would always fail.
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

/// Only an old temporary file is a leftover. Another copy of the game may be writing a recent one.
fn is_leftover(entry: &fs::DirEntry) -> bool {
    const OLD: Duration = Duration::from_secs(60);
    let is_temporary = entry.file_name().as_encoded_bytes().starts_with(b".tmp");
    let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
    is_temporary && age().is_some_and(|age| age > OLD)
}
