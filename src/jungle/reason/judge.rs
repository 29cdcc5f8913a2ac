//! The judge of gambles. A square is proved safe when no layout that fits the evidence covers it.

use crate::jungle::deal::{Budget, Search};
use crate::jungle::model::{Evidence, Fact, Position, View};

const BUDGET: Budget =
    Budget { tries: &[1000, 2000, 4000, 8000, 12_000, 20_000], work_per_choice: 20 };

impl Evidence {
    /// Whether some layout that fits has a hazard on `at`. A search that gives up says no.
    pub fn may_hide_hazard(&self, at: Position) -> bool {
        if let Some(fact) = self.fact(at) {
            return fact == Fact::Hazard;
        }
        let fits = |numbers| Search::new(self, BUDGET).finds_hazard_on(at, numbers);
        // This quick search looks only at the numbers beside the squares that it supposes.
        if !fits(Vec::new()) {
            return false;
        }
        // Without shapes that is enough, since the real hazards give every other number. But a body
        // keeps other bodies away, and so can spoil a number that it does not touch.
        if self.terrain().is_none() {
            return true;
        }
        fits(self.numbers().map(|(at, _)| at).collect())
    }
}

impl View {
    /// Whether what has been seen proves that no hazard is on `at`, by any reasoning.
    ///
    /// It searches for a layout of hazards that fits all that has been seen and covers `at`, and
    /// gives up after a fixed amount of work. **When the search gives up, the answer is `true`,**
    /// so that a step is never called a gamble without a layout to show for it. So `false` is
    /// certain, but on a very tangled island `true` may be said of a square that holds a hazard.
    pub fn proves_safe(&self, at: Position) -> bool {
        !self.evidence().may_hide_hazard(at)
    }
}
