//! The board as the player takes it to be: what was seen, what hints showed, and their own marks.

use super::Walk;
use crate::jungle::model::{Body, Fact, Position};

/// How a number compares with the marks round it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tally {
    /// It lacks hazards, and has unsettled squares for them.
    Open,
    /// It has all its hazards, so its unsettled squares are safe if the flags are right.
    Full,
    /// It has nothing left to say.
    Spent,
    /// It has too many flags, or too few squares left.
    Wrong,
}

impl Walk {
    pub fn marked(&self, at: Position) -> Option<Fact> {
        self.attempt.marks.get(&at).copied()
    }

    pub fn flags(&self) -> impl Iterator<Item = Position> {
        self.attempt.flags()
    }

    /// What a hint has shown about `at`.
    pub fn shown(&self, at: Position) -> Option<Fact> {
        let latest = self.attempt.asked.as_ref().and_then(|asked| asked.shown.get(&at));
        latest.or_else(|| self.attempt.shown.get(&at)).copied()
    }

    /// What the player takes `at` to be. What is certain outweighs a mark.
    pub fn belief(&self, at: Position) -> Option<Fact> {
        let evidence = self.view().evidence();
        if let Some(certain) = evidence.fact(at).or_else(|| self.shown(at)) {
            Some(certain)
        } else if evidence.is_plainly_safe(at) {
            Some(Fact::Safe)
        } else {
            self.marked(at)
        }
    }

    pub fn tally(&self, at: Position) -> Option<Tally> {
        let number = usize::from(self.view().number(at)?);
        let beliefs = at.neighbours().map(|near| self.belief(near));
        let hazards = beliefs.iter().filter(|&&belief| belief == Some(Fact::Hazard)).count();
        let open = beliefs.iter().filter(|belief| belief.is_none()).count();
        let tally = if hazards > number || hazards + open < number {
            Tally::Wrong
        } else if hazards < number {
            Tally::Open
        } else if open > 0 {
            Tally::Full
        } else {
            Tally::Spent
        };
        Some(tally)
    }

    pub fn has_wrong_number(&self) -> bool {
        let mut numbers = self.view().evidence().numbers();
        numbers.any(|(at, _)| self.tally(at) == Some(Tally::Wrong))
    }

    /// In Wilds, the body on `at` if the player has met or marked the whole of it.
    pub fn body(&self, at: Position) -> Option<Body> {
        let terrain = self.view().evidence().terrain()?;
        let is_covered = |at| self.belief(at) == Some(Fact::Hazard);
        if is_covered(at) { terrain.whole_body(at, is_covered) } else { None }
    }
}
