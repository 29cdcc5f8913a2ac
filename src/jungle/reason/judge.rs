//! The judge of gambles. A square is proved safe when no layout that fits the evidence covers it.

use crate::jungle::deal::{Budget, Search};
use crate::jungle::model::{Body, Evidence, Fact, Hazard, Position, View};

const BUDGET: Budget =
    Budget { tries: &[1000, 2000, 4000, 8000, 12_000, 20_000], work_per_choice: 20 };

/// A step that nothing had proved safe, with the grounds for saying so.
#[derive(Clone, Debug)]
pub struct Gamble {
    pub square: Position,
    /// What had been seen before the step.
    pub before: Evidence,
    /// Bodies that fit all of that, one of them on `square`. Empty if the search gave up.
    pub layout: Vec<Body>,
}

impl Gamble {
    pub fn on(square: Position, before: Evidence) -> Self {
        let covered = before.layout_covering(square).unwrap_or_default();
        let mut layout = Vec::new();
        for &at in &covered {
            // Without shapes, any hazard will do.
            let body = before.body_on(at, Hazard::Lion, |at| covered.contains(&at));
            if !layout.contains(&body) {
                layout.push(body);
            }
        }
        Self { square, before, layout }
    }
}

impl Evidence {
    /// Whether some layout that fits has a hazard on `at`. A search that gives up says no.
    pub fn may_hide_hazard(&self, at: Position) -> bool {
        if let Some(fact) = self.fact(at) {
            return fact == Fact::Hazard;
        }
        // This quick search looks only at the numbers beside the squares that it supposes.
        if Search::new(self, BUDGET).layout_covering(at, Vec::new()).is_none() {
            return false;
        }
        // Without shapes that is enough, since the real hazards give every other number. But a body
        // keeps other bodies away, and so can spoil a number that it does not touch.
        self.terrain().is_none() || self.layout_covering(at).is_some()
    }

    /// The covered squares of a layout that fits all the evidence, and has a hazard on `at`.
    fn layout_covering(&self, at: Position) -> Option<Vec<Position>> {
        let layout = self.layout_by_numbers(at)?;
        let is_left = |square| {
            !self.is_walked(square) && self.met(square).is_none() && !layout.contains(&square)
        };
        if !self.is_being_charted() || self.squares().any(is_left) {
            return Some(layout);
        }
        // With this layout the island would be charted already. One that fits spares a square.
        let mut others = layout.iter().filter(|&&square| square != at);
        others.find_map(|&spared| self.supposing_safe(spared).layout_by_numbers(at))
    }

    fn layout_by_numbers(&self, at: Position) -> Option<Vec<Position>> {
        let numbers = self.numbers().map(|(at, _)| at).collect();
        Search::new(self, BUDGET).layout_covering(at, numbers)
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
