//! How a walk went. Reasoning counts, and steps do not.

use super::log::Footing;
use crate::jungle::model::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub hints: usize,
    pub gambles: usize,
    pub deaths: usize,
    pub past: Past,
}

/// What earlier walks on the same island came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Past {
    None,
    /// One was finished, and this one may be clean all the same.
    Finished,
    /// One was finished, which showed the way or the hazards, so this one cannot be clean.
    Revealed,
}

impl Score {
    pub(super) fn after(past: Past) -> Self {
        Self { hints: 0, gambles: 0, deaths: 0, past }
    }

    pub fn is_clean(self) -> bool {
        self.hints == 0 && self.gambles == 0 && self.deaths == 0 && self.past != Past::Revealed
    }
}

/// A step that took thought, or should have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoredStep {
    pub to: Position,
    pub footing: Footing,
    pub is_fatal: bool,
}
