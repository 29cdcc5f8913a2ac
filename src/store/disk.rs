//! Reading and replacing one file, so that a crash leaves either the old text or the new.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::Duration;

use tempfile::NamedTempFile;

use crate::safe_text::SafeText;

/// Opens only a regular file, since anything else could block. `None` if there is no such file.
pub fn read_start(path: &Path, max_bytes: u64) -> io::Result<Option<Vec<u8>>> {
    match fs::metadata(path) {
        Err(error) if is_absent(&error) => return Ok(None),
        Ok(about) if !about.is_file() => {
            return Err(io::Error::other(format!("{} is not a file", SafeText::name(path))));
        }
        about => _ = about?,
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(max_bytes).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

pub fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// The folder is synced too, so that the file's name is on the disk before whatever is done next.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(bytes)?;
    sync(file.as_file())?;
    file.persist(path)?;
    if cfg!(unix) { sync(&File::open(folder)?) } else { Ok(()) }
}

/// Some disks, such as SMB shares on macOS, cannot sync at all. That is no reason never to save.
pub fn sync(file: &File) -> io::Result<()> {
    let is_refusal = |error: &io::Error| {
        #[cfg(unix)]
        if let Some(rustix::io::Errno::NOTSUP | rustix::io::Errno::NOTTY) =
            rustix::io::Errno::from_io_error(error)
        {
            return true;
        }
        matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
    };
    file.sync_all().or_else(|error| if is_refusal(&error) { Ok(()) } else { Err(error) })
}

/// Removes the temporary files of a game that was killed. A young one may be another copy's, in use.
pub fn remove_leftovers(folder: &Path) {
    const OLD: Duration = Duration::from_secs(60);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().as_encoded_bytes().starts_with(b".tmp")
            && age().is_some_and(|age| age > OLD)
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}
