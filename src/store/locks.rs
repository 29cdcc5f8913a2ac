//! Tracks the islands that this process has open. Those that are puzzles also get an operating-
//! system file lock.
//!
//! The system releases a lock however the program ends, so a killed game leaves no stale lock.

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
    /// Adds a claim on an island. The first claim also locks the file at `path`, if a path is
    /// given.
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

    /// Unlocks every island that has no claims left, unless `is_needed` returns true for it.
    pub fn free_unclaimed(&mut self, is_needed: impl Fn(IslandId) -> bool) {
        self.0.retain(|&id, held| held.claims > 0 || is_needed(id));
    }
}

/// Locks the file at `path`. Returns `Ok(None)` if locking is not possible there, so that the
/// puzzle can still be played.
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
