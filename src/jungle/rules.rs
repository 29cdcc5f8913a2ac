//! The kinds of island. The rest of the program asks what a kind has, and not which one it is.

use std::fmt;

use super::{Evidence, Findings, Hint, Island, Needs, Position, Reason, tracker, wilds};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rules {
    Classic,
    /// Many hazards, which the squares walked count.
    Tracker,
    /// Tracker with ground in plain sight, and a shape for each hazard.
    Wilds,
}

impl Rules {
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

    pub fn most_radius(self) -> i32 {
        match self {
            Self::Classic | Self::Tracker => Island::MAX_RADIUS,
            Self::Wilds => wilds::MOST_RADIUS,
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

    /// A safe step towards the boat for a player at `here`, who need not be told `shown` again.
    pub(super) fn hint(self, evidence: &Evidence, shown: &Findings, here: Position) -> Option<Hint> {
        match self {
            Self::Classic => None,
            Self::Tracker => tracker::hint(evidence, shown, here),
            Self::Wilds => wilds::hint(evidence, shown, here),
        }
    }

    /// The proof that `square` holds a hazard, if there is one, and a step that is proved safe.
    pub(super) fn inquire(self, evidence: &Evidence, square: Position) -> (Vec<Reason>, Option<Position>) {
        match self {
            Self::Classic => (Vec::new(), None),
            Self::Tracker => tracker::inquire(evidence, square),
            Self::Wilds => wilds::inquire(evidence, square),
        }
    }
}

impl Island {
    /// The hardest reasoning that the way to the boat takes, where there is anything to reason from.
    pub(crate) fn needs(&self) -> Option<Needs> {
        match self.rules() {
            Rules::Classic => None,
            _ if tracker::cleared_by_zeros(self).get(self.boat()) => Some(Needs::ZerosAlone),
            Rules::Tracker => Some(tracker::needs(self)),
            Rules::Wilds => Some(wilds::needs(self)),
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Classic => "Classic",
            Self::Tracker => "Tracker",
            Self::Wilds => "Wilds",
        })
    }
}
