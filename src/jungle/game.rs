//! A walk under way: the one place where the island's secret meets the player's moves.

use std::fmt;

use super::{Direction, Grid, Island, Move, Outcome, Position, Rules, Status, View};

/// The state of one walk. The island stays inside; only the [`View`] comes out.
#[derive(Clone)]
pub struct Game {
    island: Island,
    view: View,
}

impl Game {
    /// Puts the player on the start of `island`.
    pub fn new(island: Island) -> Self {
        let view = View {
            rules: island.rules(),
            boat: island.boat(),
            status: Status::Walking,
            moves: Vec::new(),
            visited: Grid::new(island.radius()),
            numbers: Grid::new(island.radius()),
            deaths: Vec::new(),
        };
        let mut game = Self { island, view };
        game.stand_on(Position::START);
        game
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
        let to = self.view.position().step(direction);
        let outcome = self.island.outcome(to);
        let step = Move { direction, to, outcome };
        self.view.moves.push(step);
        match outcome {
            Outcome::Jungle | Outcome::Shore => self.stand_on(to),
            Outcome::Escaped => self.view.status = Status::Escaped,
            Outcome::Ocean | Outcome::Consumed(_) => {
                self.view.deaths.push(step);
                self.view.status = Status::Fallen;
                if self.island.rules() == Rules::Classic {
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
            self.view.status = Status::Dead(self.island.hazards().to_vec());
        }
    }

    /// A fresh walk on the same island.
    pub(crate) fn again(&self) -> Self {
        Self::new(self.island.clone())
    }

    fn stand_on(&mut self, at: Position) {
        self.view.visited.set(at, true);
        if self.island.rules() == Rules::Tracker {
            self.view.numbers.set(at, Some(self.island.number(at)));
        }
    }
}

/// Leaves the island out, like every other output.
impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("view", &self.view).finish_non_exhaustive()
    }
}
