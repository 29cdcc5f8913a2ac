//! How a walk went. Reasoning counts, and steps do not.

use super::log::Footing;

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
    Finished,
    /// One was given up, which showed the hazards.
    Revealed,
}

impl Score {
    pub(super) fn after(past: Past) -> Self {
        Self { hints: 0, gambles: 0, deaths: 0, past }
    }

    pub fn is_clean(self) -> bool {
        self.hints + self.gambles + self.deaths == 0 && self.past != Past::Revealed
    }
}

/// A step that took thought, or should have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Thought {
    Proved,
    Hinted,
    Gambled,
    Fatal,
}

impl Thought {
    pub(super) fn of(footing: Footing, is_fatal: bool) -> Option<Self> {
        match footing {
            _ if is_fatal => Some(Self::Fatal),
            Footing::Plain => None,
            Footing::Proved => Some(Self::Proved),
            Footing::Hinted => Some(Self::Hinted),
            Footing::Gamble => Some(Self::Gambled),
        }
    }
}
