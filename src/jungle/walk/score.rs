//! A walk's score. It counts hints, gambles and deaths, and ignores the number of steps.

use super::log::Footing;
use crate::jungle::model::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub hints: usize,
    pub gambles: usize,
    pub deaths: usize,
    pub past: Past,
}

/// Whether the player has finished the same island before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Past {
    None,
    /// An earlier walk was finished, but this walk can still be clean. This applies to classic
    /// islands and the voyage.
    Finished,
    /// An earlier walk was finished, which gave away the route or the hazards. So this walk cannot
    /// count as a clean win.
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

/// A step that was proved, hinted, a gamble or fatal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoredStep {
    pub to: Position,
    pub footing: Footing,
    pub is_fatal: bool,
}
