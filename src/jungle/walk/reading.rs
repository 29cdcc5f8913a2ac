//! The board as the player believes it to be: the evidence, the facts from hints, and the player's
//! own marks.

use super::Walk;
use crate::jungle::model::{Body, Fact, Position};

/// How the number on a square compares with the hazards flagged or known around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tally {
    /// The number needs more hazards, and has enough undecided neighbours to hold them.
    Open,
    /// The number has all its hazards, so its undecided neighbours are safe if the flags are right.
    Full,
    /// The number has all its hazards, and no undecided neighbours.
    Spent,
    /// The number has too many flags around it, or too few neighbours left for its hazards.
    Wrong,
}

/// A sign that some mark is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Conflict {
    /// More hazards are flagged or known around a square than its number allows.
    TooMany,
    /// A number has too few squares left for its hazards.
    TooFew,
    /// A hazard touches another that cannot be part of the same body.
    Touching,
}

/// The board as it would be if some more bodies were flagged.
///
/// Real flags and pencilled (trial) bodies are both checked through this type, so a pencilled body
/// shows the same conflicts as it would once flagged. The checks use only what the player knows, so
/// they reveal nothing about the island.
pub struct MarkedBoard<'a> {
    walk: &'a Walk,
    bodies: &'a [Body],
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

    /// What the player believes about `at`. A certain fact takes priority over the player's mark.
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

    pub fn supposing<'a>(&'a self, bodies: &'a [Body]) -> MarkedBoard<'a> {
        MarkedBoard { walk: self, bodies }
    }

    pub fn tally(&self, at: Position) -> Option<Tally> {
        self.supposing(&[]).tally(at)
    }

    pub fn conflict(&self, at: Position) -> Option<Conflict> {
        self.supposing(&[]).conflict(at)
    }

    pub fn has_conflict(&self) -> bool {
        let numbers = self.view().evidence().numbers().map(|(at, _)| at);
        numbers.chain(self.flags()).any(|at| self.conflict(at).is_some())
    }

    /// In Wilds, the body on `at`, if each of its squares is flagged or known to hold a hazard.
    pub fn body(&self, at: Position) -> Option<Body> {
        self.supposing(&[]).body(at)
    }
}

impl MarkedBoard<'_> {
    pub fn tally(&self, at: Position) -> Option<Tally> {
        let number = self.number(at)?;
        let tally = if self.conflict(at).is_some() {
            Tally::Wrong
        } else if self.hazards_round(at) < number {
            Tally::Open
        } else if self.open_round(at).next().is_some() {
            Tally::Full
        } else {
            Tally::Spent
        };
        Some(tally)
    }

    /// How the marks conflict with the number or the hazard on `at`, if they do.
    pub fn conflict(&self, at: Position) -> Option<Conflict> {
        let Some(number) = self.number(at) else {
            return self.touches_another(at).then_some(Conflict::Touching);
        };
        let Some(missing) = number.checked_sub(self.hazards_round(at)) else {
            return Some(Conflict::TooMany);
        };
        // No two bodies touch, so a square beside a whole body cannot supply a missing hazard.
        let room = self.open_round(at).filter(|&near| !self.is_beside_body(near));
        (room.take(missing).count() < missing).then_some(Conflict::TooFew)
    }

    fn belief(&self, at: Position) -> Option<Fact> {
        let is_supposed = self.bodies.iter().any(|body| body.covers(at));
        if is_supposed { Some(Fact::Hazard) } else { self.walk.belief(at) }
    }

    fn is_covered(&self, at: Position) -> bool {
        self.belief(at) == Some(Fact::Hazard)
    }

    fn number(&self, at: Position) -> Option<usize> {
        self.walk.view().number(at).map(usize::from)
    }

    fn hazards_round(&self, at: Position) -> usize {
        at.neighbours().into_iter().filter(|&near| self.is_covered(near)).count()
    }

    fn open_round(&self, at: Position) -> impl Iterator<Item = Position> {
        at.neighbours().into_iter().filter(|&near| self.belief(near).is_none())
    }

    fn body(&self, at: Position) -> Option<Body> {
        let terrain = self.walk.view().evidence().terrain()?;
        if self.is_covered(at) { terrain.whole_body(at, |at| self.is_covered(at)) } else { None }
    }

    fn is_beside_body(&self, at: Position) -> bool {
        let has_bodies = self.walk.view().kind().has_ground();
        has_bodies && at.neighbours().into_iter().any(|near| self.body(near).is_some())
    }

    /// Whether `at` is believed to hold a hazard, and every body that could cover it would touch
    /// another hazard.
    fn touches_another(&self, at: Position) -> bool {
        let Some(terrain) = self.walk.view().evidence().terrain() else { return false };
        let touches_hazard = |body: Body| body.border().any(|near| self.is_covered(near));
        self.is_covered(at)
            && self.hazards_round(at) > 0
            && terrain.bodies_through(at).all(touches_hazard)
    }
}
