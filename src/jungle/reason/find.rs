//! Which solver each kind of island turns to.

use super::hint::{Findings, Hint, Inquest, Reason, Verdict};
use super::{tracker, wilds};
use crate::jungle::model::{Evidence, Kind, Position, View};

impl Kind {
    /// A safe step towards the boat for a player at `here`, who need not be told `shown` again.
    pub(crate) fn hint(self, evidence: &Evidence, shown: &Findings, here: Position) -> Option<Hint> {
        match self {
            Self::Classic => None,
            Self::Tracker => tracker::hint(evidence, shown, here),
            Self::Wilds => wilds::hint(evidence, shown, here),
        }
    }

    /// The proof that `square` holds a hazard, if there is one, and a step that is proved safe.
    pub(crate) fn inquire(self, evidence: &Evidence, square: Position) -> (Vec<Reason>, Option<Position>) {
        match self {
            Self::Classic => (Vec::new(), None),
            Self::Tracker => tracker::inquire(evidence, square),
            Self::Wilds => wilds::inquire(evidence, square),
        }
    }
}

impl Inquest {
    /// Looks into a death on `square`, since which nothing new has been seen.
    pub(crate) fn hold(view: &View, square: Position) -> Self {
        let (reasons, safe_step) = view.kind().inquire(&view.evidence().before_meeting(square), square);
        let verdict = match reasons[..] {
            _ if !view.is_land(square) => Verdict::Ocean,
            [] => Verdict::Unsettled,
            _ => Verdict::Proved(reasons),
        };
        Self { square, verdict, safe_step }
    }
}
