//! The kinds of island. The rest of the program asks what a kind has, and not which one it is.

use std::fmt;

pub(super) const MAX_RADIUS: i32 = 100;
/// Small enough for a set of its squares to be a few machine words.
pub const MAX_WILDS_RADIUS: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Classic,
    /// Many hazards, which the squares walked count.
    Tracker,
    /// Tracker with ground in plain sight, and a shape for each hazard.
    Wilds,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Tracker, Self::Wilds];

    /// As files and flags spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Tracker => "tracker",
            Self::Wilds => "wilds",
        }
    }

    /// Where there are numbers there are also marks, hints and a score, and a death can be taken back.
    pub fn has_numbers(self) -> bool {
        self != Self::Classic
    }

    pub fn max_radius(self) -> i32 {
        match self {
            Self::Classic | Self::Tracker => MAX_RADIUS,
            Self::Wilds => MAX_WILDS_RADIUS,
        }
    }

    /// The most numbers that a hint takes together.
    pub fn numbers_at_once(self) -> usize {
        match self {
            Self::Classic => 0,
            Self::Tracker => 3,
            Self::Wilds => 2,
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Classic => "Classic",
            Self::Tracker => "Tracker",
            Self::Wilds => "Wilds",
        })
    }
}
