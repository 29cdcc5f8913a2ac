//! Where an island came from.

use std::fmt;

use anyhow::{Context, Result};

use crate::files::Source;
use crate::jungle::{Grade, Island};
use crate::words::capitalised;

/// Seeds that the program picks are below this, so that they are easy to pass on.
pub const SEEDS: u64 = 1_000_000;

/// All that a friend needs to play the same island. Without a grade it is a classic one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub grade: Option<Grade>,
    pub seed: u64,
}

impl Deal {
    pub fn island(self) -> Result<Island> {
        let Self { grade, seed } = self;
        let Some(grade) = grade else { return Ok(Island::random(seed)) };
        Island::graded(grade, seed).with_context(|| format!("seed {seed} gives no {grade} island; try another"))
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, seed {}", capitalised(self.grade.map_or("classic", Grade::name)), self.seed)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    File(Source),
    Dealt(Deal),
}
