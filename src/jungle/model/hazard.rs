//! What a step can land on.

use std::fmt;

/// What ends a walk in the jungle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Hazard {
    Elephant,
    Lion,
    Snake,
    Cliff,
}

impl Hazard {
    /// In the order in which a classic island lists them.
    pub const ALL: [Self; 4] = [Self::Elephant, Self::Lion, Self::Snake, Self::Cliff];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Elephant => "elephant",
            Self::Lion => "lion",
            Self::Snake => "snake",
            Self::Cliff => "cliff",
        }
    }

    /// What it covers in Wilds.
    pub(crate) fn shape(self) -> &'static str {
        match self {
            Self::Elephant => "two squares by two",
            Self::Lion => "one square",
            Self::Snake => "three squares in a bend",
            Self::Cliff => "three squares in a line",
        }
    }
}

impl fmt::Display for Hazard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What a step landed on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Nothing: the walk goes on.
    Jungle,
    /// A shore square without the boat: the walk goes on.
    Shore,
    /// The boat: a win.
    Escaped,
    /// The water past the shore: a death.
    Ocean,
    /// A hazard: a death.
    Consumed(Hazard),
}
