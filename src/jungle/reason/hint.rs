//! Proofs, cut down to what a player needs to follow them: for a hint, and after a death.

use std::collections::{BTreeMap, BTreeSet};

use super::number_reason::NumberReason;
use super::shape_reason::ShapeReason;
use crate::jungle::model::{Evidence, Fact, Position};

/// One step of reasoning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    Numbers(NumberReason),
    Shapes(ShapeReason),
}

/// A safe square that can be walked to, and why it is safe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub square: Position,
    /// In reading order, the last being about `square`. None are needed for the boat, or for the
    /// last square of an expedition.
    pub reasons: Vec<Reason>,
    /// Other steps that the last reason proves as well, so that one thought never costs two hints.
    pub also_safe: Vec<Position>,
}

/// What hints have shown, which later ones need not prove again.
pub type Findings = BTreeMap<Position, Fact>;

/// What the numbers said before a fatal step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inquest {
    pub square: Position,
    pub verdict: Verdict,
    /// A step that could have been taken in its place, and why.
    pub safe_step: Option<Hint>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The square was proved to hold a hazard, by these steps in reading order.
    Proved(Vec<Reason>),
    /// No argument that a hint could give had settled the square.
    Unsettled,
    Ocean,
}

impl Reason {
    /// The squares of the numbers that it uses.
    pub fn numbers(&self) -> Vec<Position> {
        match self {
            Self::Numbers(reason) => reason.clues.iter().map(|clue| clue.at).collect(),
            Self::Shapes(reason) => reason.numbers(),
        }
    }

    /// The squares that it settles or rests on.
    pub fn facts(&self) -> Vec<(Position, Fact)> {
        let (settled, fact, known): (Vec<_>, _, _) = match self {
            Self::Numbers(reason) => (reason.squares().collect(), reason.fact, &reason.known),
            Self::Shapes(reason) => (reason.squares.clone(), reason.fact, &reason.known),
        };
        let settled = settled.into_iter().map(|at| (at, fact));
        let known = known.iter().map(|&at| (at, Fact::Hazard));
        settled.chain(known).collect()
    }
}

impl Hint {
    /// The squares of the numbers to look at.
    pub fn numbers(&self) -> Vec<Position> {
        let mut seen = BTreeSet::new();
        self.reasons.iter().flat_map(Reason::numbers).filter(|&at| seen.insert(at)).collect()
    }

    pub fn facts(&self) -> Findings {
        let safe = self.also_safe.iter().chain([&self.square]).map(|&at| (at, Fact::Safe));
        self.reasons.iter().flat_map(Reason::facts).chain(safe).collect()
    }
}

/// How the player stood when they asked.
#[derive(Clone, Debug)]
pub struct Asker {
    pub here: Position,
    pub shown: Findings,
    /// A hint never trusts these. It only leaves out its proof of those that it can prove.
    pub flags: Vec<Position>,
}

impl Asker {
    /// What a step on `square` costs as a hint; the lowest is given. Nearing the boat counts most,
    /// but is not worth much harder reasoning or a long way round.
    pub fn cost(&self, square: Position, difficulty: usize, evidence: &Evidence) -> usize {
        const PER_SQUARE_FROM_BOAT: usize = 3;
        const PER_SQUARE_FROM_HERE: usize = 2;
        const PER_DIFFICULTY: usize = 7;
        let from_boat = square.distance(evidence.boat()) as usize;
        let from_here = square.distance(self.here) as usize;
        let effort = PER_SQUARE_FROM_HERE * from_here + PER_DIFFICULTY * difficulty;
        if evidence.kind().must_be_charted() {
            // Every square must be walked, so the boat is no goal.
            effort
        } else if square == evidence.boat() {
            0
        } else {
            PER_SQUARE_FROM_BOAT * from_boat + effort
        }
    }
}
