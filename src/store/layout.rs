//! The names in the data folder. No file is shared between two islands or two results.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use xxhash_rust::xxh64::xxh64;

use crate::jungle::{Island, Position};

/// A subfolder of the data folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Subfolder {
    /// The walk under way on each island.
    Walks,
    /// An empty lock file for each puzzle. The window that is playing the puzzle holds the lock.
    Locks,
    /// Each finished walk. The file's name holds everything that the logbook needs.
    Finished,
}

impl Subfolder {
    pub fn folder(self) -> PathBuf {
        self.to_string().into()
    }

    pub fn file(self, name: &str) -> PathBuf {
        self.folder().join(name)
    }

    pub fn holds(self, file: &Path) -> bool {
        file.starts_with(self.folder())
    }
}

/// A random number, used to keep file names and walks distinct across copies of the game.
pub fn unique_tag() -> u32 {
    RandomState::new().hash_one(()) as u32
}

/// A hash of an island's content. It does not depend on the file's name, formatting or line order.
/// Saves are looked up by this id, so the way it is computed must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct IslandId(u64);

impl IslandId {
    pub fn of(island: &Island) -> Self {
        Self::of_text(&(surface(island) + &covered_hazards(island)))
    }

    /// The id that older releases used for this island's saves. If two hazards share a square, this
    /// id ignores the second.
    pub fn of_surface(island: &Island) -> Self {
        Self::of_text(&surface(island))
    }

    fn of_text(text: &str) -> Self {
        Self(xxh64(text.as_bytes(), 0))
    }

    pub fn walk_file(self) -> PathBuf {
        Subfolder::Walks.file(&format!("{:016x}.txt", self.0))
    }

    pub fn lock_file(self) -> PathBuf {
        Subfolder::Locks.file(&format!("{:016x}", self.0))
    }

    /// Whether `name` is a save's file name as the game writes it: a hex id and `.txt`. A copy made
    /// by a file-sync tool does not match.
    pub fn is_file_name(name: &str) -> bool {
        name.strip_suffix(".txt").is_some_and(|id| u64::from_str_radix(id, 16).is_ok())
    }
}

/// The first part of the text that is hashed for an id: the kind, the boat, the initials of each
/// square's ground and topmost hazard, and the mist.
fn surface(island: &Island) -> String {
    let boat = island.boat();
    let mut text = format!("{} {} {} ", island.kind().name(), boat.x, boat.y);
    for at in Position::START.block(island.radius()) {
        if let Some(ground) = island.terrain().and_then(|terrain| terrain.ground(at)) {
            text += &ground.name()[..1];
        }
        match island.is_consumed(at) {
            Some(hazard) => text += &hazard.name()[..1],
            None => text += ".",
        }
    }
    for at in island.mist().iter() {
        text += &format!(" mist {} {}", at.x, at.y);
    }
    text
}

/// The second part of the hashed text: each hazard that lies beneath a different hazard, sorted.
fn covered_hazards(island: &Island) -> String {
    let mut covered = BTreeSet::new();
    for &(hazard, at) in island.hazards() {
        if island.is_consumed(at) != Some(hazard) {
            covered.insert(format!(" {hazard} {} {}", at.x, at.y));
        }
    }
    covered.into_iter().collect()
}
