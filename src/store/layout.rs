//! The names in the data folder. No file is shared between two islands or two results, so two copies
//! of the game need no lock.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use xxhash_rust::xxh64::xxh64;

use crate::jungle::{Hazard, Island, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Part {
    /// The walk under way on each island.
    Walks,
    /// The last walk finished on each island, which says whether its hazards were seen.
    Earlier,
    /// Each finished walk, under a name that is all the logbook needs.
    Finished,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::Walks, Self::Earlier, Self::Finished];

    pub fn file(self, name: &str) -> PathBuf {
        Path::new(&self.to_string()).join(name)
    }

    pub fn holds(self, file: &Path) -> bool {
        file.starts_with(self.to_string())
    }
}

/// Makes a file's name unlike any that another copy of the game might choose.
pub fn unique_tag() -> u32 {
    RandomState::new().hash_one(()) as u32
}

/// Stands for an island's content, whatever the file, the spelling or the order of its lines. Saves are
/// found by it, so it may never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IslandId(u64);

impl IslandId {
    pub fn of(island: &Island) -> Self {
        let is_covered_up =
            |&&(hazard, at): &&(Hazard, Position)| island.is_consumed(at) != Some(hazard);
        let beneath = island
            .hazards()
            .iter()
            .filter(is_covered_up)
            .map(|(hazard, at)| format!(" {hazard} {} {}", at.x, at.y));
        Self::of_surface_and(island, String::from_iter(BTreeSet::from_iter(beneath)))
    }

    /// The id that older saves have, which leaves out a hazard that shares its square with an earlier one.
    pub fn of_surface(island: &Island) -> Self {
        Self::of_surface_and(island, String::new())
    }

    fn of_surface_and(island: &Island, beneath: String) -> Self {
        let boat = island.boat();
        let mut content = format!("{} {} {} ", island.kind().name(), boat.x, boat.y);
        for at in Position::START.block(island.radius()) {
            let ground = island.terrain().and_then(|terrain| terrain.ground(at));
            content.extend(ground.map(|ground| &ground.name()[..1]));
            content.push_str(island.is_consumed(at).map_or(".", |hazard| &hazard.name()[..1]));
        }
        content.extend(island.mist().iter().map(|at| format!(" mist {} {}", at.x, at.y)));
        Self(xxh64((content + &beneath).as_bytes(), 0))
    }

    pub fn file_in(self, part: Part) -> PathBuf {
        part.file(&format!("{:016x}.txt", self.0))
    }

    /// Tells a walk's own file from a sync tool's copy of it.
    pub fn is_file_name(name: &str) -> bool {
        name.strip_suffix(".txt").is_some_and(|id| u64::from_str_radix(id, 16).is_ok())
    }
}
