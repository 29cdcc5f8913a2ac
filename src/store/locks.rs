//! The islands that this window has open, and the system's lock on each one that is a puzzle.
//!
//! The system frees a lock however the program ends, so a killed copy blocks nothing.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::Path;

use fs4::{FileExt, TryLockError};

use super::layout::IslandId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("This puzzle is open in another window. Leave it there, and then open it here again.")]
pub struct InUse;

#[derive(Default)]
pub struct Locks(BTreeMap<IslandId, Held>);

struct Held {
    claims: usize,
    _lock: Option<File>,
}

impl Locks {
    /// Adds a claim on an island. The first locks the file at `path`, if there is one to lock.
    pub fn claim(&mut self, id: IslandId, path: Option<&Path>) -> Result<(), InUse> {
        if let Some(held) = self.0.get_mut(&id) {
            held.claims += 1;
            return Ok(());
        }
        let lock = path.map(lock).transpose()?.flatten();
        self.0.insert(id, Held { claims: 1, _lock: lock });
        Ok(())
    }

    pub fn drop_claim(&mut self, id: IslandId) {
        if let Some(held) = self.0.get_mut(&id) {
            held.claims -= 1;
        }
    }

    pub fn is_claimed(&self, id: IslandId) -> bool {
        self.0.get(&id).is_some_and(|held| held.claims > 0)
    }

    /// Frees every island that has no claim left, unless it `is_needed` still.
    pub fn free_unclaimed(&mut self, is_needed: impl Fn(IslandId) -> bool) {
        self.0.retain(|&id, held| held.claims > 0 || is_needed(id));
    }
}

/// `None` where the disk has no locks, which is no reason not to play.
fn lock(path: &Path) -> Result<Option<File>, InUse> {
    let opened = fs::create_dir_all(path.parent().unwrap_or(path)).and_then(|()| {
        File::options().read(true).write(true).create(true).truncate(false).open(path)
    });
    let Ok(file) = opened else { return Ok(None) };
    match FileExt::try_lock(&file) {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Err(InUse),
        Err(TryLockError::Error(_)) => Ok(None),
    }
}
