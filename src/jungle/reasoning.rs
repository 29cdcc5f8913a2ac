//! Which solver each kind of island turns to.

use super::{Evidence, Findings, Hint, Island, Needs, Position, Reason, Rules, tracker, wilds};

impl Rules {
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
