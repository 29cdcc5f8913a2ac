//! Which way of arguing each kind of island turns to.

use super::hint::{Asker, Hint, Inquest, Verdict};
use super::{tracker, wilds};
use crate::jungle::model::{Evidence, Kind, View};

impl Hint {
    pub fn find(evidence: &Evidence, asker: &Asker) -> Option<Self> {
        match evidence.kind() {
            Kind::Classic => None,
            Kind::Tracker => tracker::hint(evidence, asker),
            Kind::Wilds | Kind::Expedition => wilds::hint(evidence, asker),
        }
    }
}

impl Inquest {
    /// Looks into a death on `asker.here`, since which nothing new has been seen.
    pub fn hold(view: &View, asker: &Asker) -> Self {
        let (square, evidence) = (asker.here, &view.evidence().before_meeting(asker.here));
        let (reasons, safe_step) = match view.kind() {
            Kind::Classic => (Vec::new(), None),
            Kind::Tracker => tracker::inquire(evidence, square),
            Kind::Wilds | Kind::Expedition => (
                wilds::proof_of_hazard(evidence, square, &asker.flags),
                wilds::hint(evidence, asker),
            ),
        };
        let verdict = match reasons[..] {
            _ if !view.is_land(square) => Verdict::Ocean,
            [] => Verdict::Unsettled,
            _ => Verdict::Proved(reasons),
        };
        Self { square, verdict, safe_step }
    }
}
