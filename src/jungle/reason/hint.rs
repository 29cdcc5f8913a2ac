//! The types of hints and inquests, and the cost function that chooses between possible hints.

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
    /// The proof in reading order. The last reason is about `square`. The list is empty if `square`
    /// is the boat, or is an expedition's last safe square, found by elimination.
    pub reasons: Vec<Reason>,
    /// Other safe steps that the last reason also proves. They are included so that the player does
    /// not spend a second hint on the same reasoning.
    pub also_safe: Vec<Position>,
}

/// Whether each of some squares is safe or a hazard. One use is to remember what earlier hints
/// showed, so that later hints need not prove it again.
pub type Findings = BTreeMap<Position, Fact>;

/// The explanation of a death: what could have been deduced before the fatal step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inquest {
    pub square: Position,
    pub verdict: Verdict,
    /// A safe step that the player could have taken instead, with its proof.
    pub safe_step: Option<Hint>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The square was proved to hold a hazard, by these steps in reading order.
    Proved(Vec<Reason>),
    /// None of the arguments that hints use could prove a hazard on the square.
    Unsettled,
    Ocean,
}

impl Reason {
    /// The positions of the numbers that this reason uses.
    pub fn numbers(&self) -> Vec<Position> {
        match self {
            Self::Numbers(reason) => reason.clues.iter().map(|clue| clue.at).collect(),
            Self::Shapes(reason) => reason.numbers(),
        }
    }

    /// The facts that this reason proves, and the known hazards that it relies on.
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
    /// The positions of the numbers that the reasons use, in order of first use and without
    /// repeats.
    pub fn numbers(&self) -> Vec<Position> {
        let mut seen = BTreeSet::new();
        self.reasons.iter().flat_map(Reason::numbers).filter(|&at| seen.insert(at)).collect()
    }

    pub fn facts(&self) -> Findings {
        let safe = self.also_safe.iter().chain([&self.square]).map(|&at| (at, Fact::Safe));
        self.reasons.iter().flat_map(Reason::facts).chain(safe).collect()
    }
}

/// The player's state when they asked for a hint or died: their position, what earlier hints
/// showed, and their flags.
#[derive(Clone, Debug)]
pub struct PlayerState {
    pub here: Position,
    pub shown: Findings,
    /// A hint never assumes that a flag is right. If the solver proves a flagged hazard for itself,
    /// the hint may skip the proof of that hazard.
    pub flags: Vec<Position>,
}

impl PlayerState {
    /// The cost of offering `square` as a hint. The candidate with the lowest cost is chosen.
    ///
    /// Distance from the boat weighs more than distance from the player. A step nearer the boat
    /// still loses if it needs much harder reasoning or a long detour.
    pub fn cost(&self, square: Position, difficulty: usize, evidence: &Evidence) -> usize {
        const PER_SQUARE_FROM_BOAT: usize = 3;
        const PER_SQUARE_FROM_HERE: usize = 2;
        const PER_DIFFICULTY: usize = 7;
        let from_boat = square.distance(evidence.boat()) as usize;
        let from_here = square.distance(self.here) as usize;
        let effort = PER_SQUARE_FROM_HERE * from_here + PER_DIFFICULTY * difficulty;
        if evidence.kind().must_be_charted() {
            // Every safe square must be walked, so distance from the boat does not matter.
            effort
        } else if square == evidence.boat() {
            0
        } else {
            PER_SQUARE_FROM_BOAT * from_boat + effort
        }
    }
}
