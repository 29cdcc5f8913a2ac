//! Chooses the reasoning that suits the kind of island.

use super::hint::{Hint, Inquest, PlayerState, Verdict};
use super::{tracker, wilds};
use crate::jungle::model::{Evidence, Kind, View};

impl Hint {
    pub fn find(evidence: &Evidence, asker: &PlayerState) -> Option<Self> {
        match evidence.kind() {
            Kind::Classic => None,
            Kind::Tracker => tracker::hint(evidence, asker),
            Kind::Wilds | Kind::Expedition => wilds::hint(evidence, asker),
        }
    }
}

impl Inquest {
    /// Explains a death on `asker.here`. The player must have seen nothing new since that death.
    pub fn explain(view: &View, asker: &PlayerState) -> Self {
        let square = asker.here;
        let evidence = &view.evidence().before_meeting(square);
        let (reasons, safe_step) = match view.kind() {
            Kind::Classic => (Vec::new(), None),
            Kind::Tracker => tracker::inquire(evidence, square),
            Kind::Wilds | Kind::Expedition => {
                let proof = wilds::proof_of_hazard(evidence, square, &asker.flags);
                (proof.unwrap_or_default(), wilds::hint(evidence, asker))
            }
        };
        let verdict = if !view.is_land(square) {
            Verdict::Ocean
        } else if reasons.is_empty() {
            Verdict::Unsettled
        } else {
            Verdict::Proved(reasons)
        };
        Self { square, verdict, safe_step }
    }
}
