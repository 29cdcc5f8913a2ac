//! A walk in progress. This is the only code that applies the player's moves to the hidden island.

use std::fmt;
use std::sync::Arc;

use super::evidence::{Evidence, Fact};
use super::grid::Grid;
use super::hazard::Outcome;
use super::island::Island;
use super::position::{Direction, Position};
use super::view::{Move, Status, View};

/// The state of one walk. The island is private, and callers see only the [`View`].
#[derive(Clone)]
pub struct Game {
    island: Arc<Island>,
    view: View,
}

impl Game {
    /// Puts the player on the start of `island`.
    pub fn new(island: Island) -> Self {
        Self::on(Arc::new(island))
    }

    fn on(island: Arc<Island>) -> Self {
        let view = View {
            evidence: Evidence::at_start(&island),
            status: Status::Walking,
            moves: Vec::new(),
            trail: Grid::new(island.radius()),
        };
        Self { island, view }
    }

    /// What the player knows.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// Takes one step and says what happened, or does nothing once the walk has ended.
    pub fn step(&mut self, direction: Direction) -> Option<Outcome> {
        if !self.view.is_walking() {
            return None;
        }
        let from = self.view.position();
        let to = from.step(direction);
        self.view.evidence.look(&self.island, to);
        let outcome = match self.island.outcome(to) {
            Outcome::Escaped if self.view.evidence.is_being_charted() => Outcome::Shore,
            outcome => outcome,
        };
        self.view.moves.push(Move { direction, to, outcome });
        for (at, side) in [(from, direction), (to, direction.opposite())] {
            if let Some(crossed) = self.view.trail.get_mut(at) {
                crossed[side as usize] = true;
            }
        }
        match outcome {
            Outcome::Jungle | Outcome::Shore => {}
            Outcome::Escaped => self.view.status = Status::Escaped,
            Outcome::Ocean | Outcome::Consumed(_) => {
                self.view.status = Status::Fallen;
                if !self.island.kind().is_puzzle() {
                    self.give_up();
                }
            }
        }
        Some(outcome)
    }

    /// Undoes the fatal step of a [`Status::Fallen`] walk. Otherwise does nothing.
    pub fn take_back(&mut self) {
        if self.view.status == Status::Fallen {
            self.view.moves.pop();
            self.view.status = Status::Walking;
        }
    }

    /// Ends a [`Status::Fallen`] walk and reveals the island. Otherwise does nothing.
    pub fn give_up(&mut self) {
        if self.view.status == Status::Fallen {
            self.abandon();
        }
    }

    /// Ends the walk where it stands, and reveals the island.
    pub(in crate::jungle) fn abandon(&mut self) {
        self.view.status = Status::Dead(self.island.hazards().to_vec());
    }

    pub(in crate::jungle) fn can_be_won(&self) -> bool {
        self.island.is_escapable()
    }

    /// A fresh walk on the same island.
    pub(in crate::jungle) fn again(&self) -> Self {
        Self::on(self.island.clone())
    }

    /// Adds what the last step showed to `memory`.
    pub(in crate::jungle) fn remember_in(&self, memory: &mut Evidence) {
        memory.look(&self.island, self.view.position());
    }

    /// Whether `at` is land and `fact` is true of it. This validates the hints in a save: the
    /// solvers trust earlier hints, so a false one must not be loaded.
    pub(in crate::jungle) fn confirms(&self, at: Position, fact: Fact) -> bool {
        self.view.is_land(at) && self.island.is_covered(at) == (fact == Fact::Hazard)
    }
}

/// Omits the island, so that debug output does not reveal the hazards.
impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("view", &self.view).finish_non_exhaustive()
    }
}
