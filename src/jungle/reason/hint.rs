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
    /// In reading order, the last being about `square`. None are needed for the boat.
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
        let (settled, fact, known) = match self {
            Self::Numbers(reason) => (reason.squares().collect(), reason.fact, &reason.known),
            Self::Shapes(reason) => (reason.squares.clone(), reason.fact, &reason.known),
        };
        let settled = Vec::into_iter(settled).map(|at| (at, fact));
        settled.chain(known.iter().map(|&at| (at, Fact::Hazard))).collect()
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
    /// What a step on `square` costs as a hint; the lowest is given. Nearing the boat counts most, but
    /// is not worth much harder reasoning or a long way round.
    pub fn cost(&self, square: Position, difficulty: usize, evidence: &Evidence) -> usize {
        const PER_SQUARE_FROM_BOAT: usize = 3;
        const PER_SQUARE_FROM_HERE: usize = 2;
        const PER_DIFFICULTY: usize = 7;
        let (to_boat, to_square) =
            (square.distance(evidence.boat()) as usize, self.here.distance(square) as usize);
        let effort = PER_SQUARE_FROM_HERE * to_square + PER_DIFFICULTY * difficulty;
        match to_boat {
            _ if evidence.kind().must_be_charted() => effort,
            0 => 0,
            _ => PER_SQUARE_FROM_BOAT * to_boat + effort,
        }
    }
}
