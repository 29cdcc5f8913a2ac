//! Copies of the game take turns at the data folder, so that none writes between another's
//! reading a walk and replacing it. A turn lasts for one save, and not for a whole game.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{io, thread};

use fs4::{FileExt, TryLockError};

/// A copy that has had its turn for this long is stopped or dead.
const PATIENCE: Duration = Duration::from_secs(5);
const PAUSE: Duration = Duration::from_millis(5);

/// Ends when it is dropped.
pub enum Turn {
    /// The system ends this one even after a kill.
    Locked { _file: File },
    /// Where locks do not work, an empty folder stands for one, since only one copy can make it.
    Marked(PathBuf),
}

impl Turn {
    /// Waits for the other copies. `None` is no reason not to save.
    pub fn take(folder: &Path) -> Option<Self> {
        fs::create_dir_all(folder).ok()?;
        match lock(&folder.join("lock")) {
            Ok(file) => file.map(|file| Self::Locked { _file: file }),
            Err(_) => mark(folder.join("writing")).ok(),
        }
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        if let Self::Marked(marker) = self {
            let _ = fs::remove_dir(marker);
        }
    }
}

/// `None` if another copy never lets go.
fn lock(path: &Path) -> io::Result<Option<File>> {
    let file = File::options().write(true).create(true).truncate(false).open(path)?;
    let is_locked = keep_trying(|| match FileExt::try_lock(&file) {
        Ok(()) => Ok(true),
        Err(TryLockError::WouldBlock) => Ok(false),
        Err(TryLockError::Error(error)) => Err(error),
    })?;
    Ok(is_locked.then_some(file))
}

/// A marker that a killed copy left behind is taken over.
fn mark(marker: PathBuf) -> io::Result<Turn> {
    let is_old = || {
        let age = marker.metadata().ok().and_then(|made| made.modified().ok()?.elapsed().ok());
        age.is_some_and(|age| age > PATIENCE)
    };
    keep_trying(|| match fs::create_dir(&marker) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(is_old()),
        Err(error) => Err(error),
    })?;
    Ok(Turn::Marked(marker))
}

/// Says whether `attempt` succeeded before patience ran out.
fn keep_trying(mut attempt: impl FnMut() -> io::Result<bool>) -> io::Result<bool> {
    let began = Instant::now();
    while !attempt()? {
        if began.elapsed() > PATIENCE {
            return Ok(false);
        }
        thread::sleep(PAUSE);
    }
    Ok(true)
}
