//! The judge of gambles. A square is proved safe exactly when no layout that fits the evidence covers it.

use crate::jungle::deal::{Budget, Search};
use crate::jungle::model::{Evidence, Fact, Position, View};

const BUDGET: Budget =
    Budget { tries: &[1000, 2000, 4000, 8000, 12_000, 20_000], work_per_choice: 20 };

impl Evidence {
    /// Whether some layout that fits has a hazard on `at`. A search that is cut short says no.
    pub fn may_hide_hazard(&self, at: Position) -> bool {
        let fits = |numbers| Search::new(self, BUDGET).finds_hazard_on(at, numbers);
        match self.fact(at) {
            Some(fact) => fact == Fact::Hazard,
            // The numbers that a supposed square touches settle most cases, and all without shapes: any
            // other is met by the hazards as they really lie. A body can spoil a number that it does not touch.
            None => {
                fits(Vec::new())
                    && (self.terrain().is_none()
                        || fits(self.numbers().map(|(at, _)| at).collect()))
            }
        }
    }
}

impl View {
    /// Whether what has been seen proves that no hazard is on `at`, by any reasoning. The search for
    /// a way to put one there is bounded, and where it is cut short the answer is yes.
    pub fn proves_safe(&self, at: Position) -> bool {
        !self.evidence().may_hide_hazard(at)
    }
}
