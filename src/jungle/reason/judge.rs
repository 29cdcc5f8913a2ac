//! Decides whether a step was a gamble, by solving a constraint satisfaction problem.
//!
//! The input is the evidence and one square. The output is whether the square could hold a hazard
//! and, for a gamble, an example layout. The method is a backtracking search ([`Search`]) for a
//! layout that is consistent with the evidence and has a hazard on the square. If there is no such
//! layout, the square is proved safe.
//!
//! Hints use a limited set of arguments, but a step is a gamble only if no reasoning at all could
//! prove it safe. That is why this module searches over whole layouts. The search has a fixed
//! budget. If the budget runs out the square counts as safe, so that a step is never called a
//! gamble without a counterexample.

use crate::jungle::deal::{Budget, Search};
use crate::jungle::model::{Body, Evidence, Fact, Hazard, Position, View};

const BUDGET: Budget =
    Budget { tries: &[1000, 2000, 4000, 8000, 12_000, 20_000], work_per_choice: 20 };

/// A step that could not be proved safe, with a counterexample.
#[derive(Clone, Debug)]
pub struct Gamble {
    pub square: Position,
    /// What had been seen before the step.
    pub before: Evidence,
    /// A layout that is consistent with `before` and has a body on `square`. Empty if the search
    /// gave up.
    pub layout: Vec<Body>,
}

impl Gamble {
    pub fn on(square: Position, before: Evidence) -> Self {
        let covered = before.layout_covering(square).unwrap_or_default();
        let mut layout = Vec::new();
        for &at in &covered {
            // In Tracker every hazard covers one square, so the choice of a lion is arbitrary.
            let body = before.body_on(at, Hazard::Lion, |at| covered.contains(&at));
            if !layout.contains(&body) {
                layout.push(body);
            }
        }
        Self { square, before, layout }
    }
}

impl Evidence {
    /// Whether some layout that is consistent with the evidence has a hazard on `at`. Returns
    /// `false` if the search runs out of budget.
    pub fn may_hide_hazard(&self, at: Position) -> bool {
        if let Some(fact) = self.fact(at) {
            return fact == Fact::Hazard;
        }
        // Try a quick local search first. It starts with no constraints, and checks a number only
        // once it has assumed something about a square beside that number.
        if Search::new(self, BUDGET).layout_covering(at, Vec::new()).is_none() {
            return false;
        }
        // If hazards are single squares, the local search is enough, because the real hazards
        // satisfy every number that it did not check. If they have shapes, bodies must not touch,
        // so an assumed body can make a distant number unsatisfiable. Only a search over all the
        // numbers can detect that.
        self.terrain().is_none() || self.layout_covering(at).is_some()
    }

    /// Finds a layout that is consistent with all the evidence and has a hazard on `at`. Returns
    /// the squares that the layout covers.
    fn layout_covering(&self, at: Position) -> Option<Vec<Position>> {
        let layout = self.layout_by_numbers(at)?;
        let is_left = |square| {
            !self.is_walked(square) && self.met(square).is_none() && !layout.contains(&square)
        };
        if !self.is_being_charted() || self.squares().any(is_left) {
            return Some(layout);
        }
        // The expedition is not charted yet, so some unwalked square must be safe, but this layout
        // has hazards on all of them. Take each of its hazard squares except `at` in turn, assume
        // that it is safe, and search again.
        let mut others = layout.iter().filter(|&&square| square != at);
        others.find_map(|&spared| self.supposing_safe(spared).layout_by_numbers(at))
    }

    fn layout_by_numbers(&self, at: Position) -> Option<Vec<Position>> {
        let numbers = self.numbers().map(|(at, _)| at).collect();
        Search::new(self, BUDGET).layout_covering(at, numbers)
    }
}

impl View {
    /// Whether the evidence so far proves that `at` holds no hazard, by any reasoning.
    ///
    /// This searches for a layout of hazards that is consistent with the evidence and covers `at`.
    /// The search stops after a fixed amount of work. **When the search gives up, the answer is
    /// `true`,** so that a step is never called a gamble without a counterexample. So `false` is
    /// certain, but on a very complex island a square that holds a hazard may get `true`.
    pub fn proves_safe(&self, at: Position) -> bool {
        !self.evidence().may_hide_hazard(at)
    }
}
