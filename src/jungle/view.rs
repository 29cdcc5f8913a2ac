//! What the player knows. Screens, the plain walk and the hints get this and nothing else.

use super::grid::{Grid, route};
use super::{Direction, Hazard, Position, Rules};

/// What a step landed on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Nothing: the walk goes on.
    Jungle,
    /// A shore square without the boat: the walk goes on.
    Shore,
    /// The boat: a win.
    Escaped,
    /// The water past the shore: a death.
    Ocean,
    /// A hazard: a death.
    Consumed(Hazard),
}

/// How a walk stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// It goes on.
    Walking,
    /// The boat was reached. The hazards stay secret.
    Escaped,
    /// A death in Tracker, which waits for [`Game::take_back`](super::Game::take_back) or
    /// [`Game::give_up`](super::Game::give_up).
    Fallen,
    /// A death, which reveals every hazard.
    Dead(Vec<(Hazard, Position)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub direction: Direction,
    pub to: Position,
    pub outcome: Outcome,
}

/// All that the player has seen. It has the square of a hazard only after a death.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(super) rules: Rules,
    pub(super) boat: Position,
    pub(super) status: Status,
    pub(super) moves: Vec<Move>,
    pub(super) visited: Grid<bool>,
    pub(super) numbers: Grid<Option<u8>>,
    /// Every fatal move, including those that were taken back.
    pub(super) deaths: Vec<Move>,
}

impl View {
    /// Where the player is.
    pub fn position(&self) -> Position {
        self.moves.last().map_or(Position::START, |last| last.to)
    }

    /// Where the boat is.
    pub fn boat(&self) -> Position {
        self.boat
    }

    /// How many steps have been taken.
    pub fn steps(&self) -> usize {
        self.moves.len()
    }

    /// How the walk stands.
    pub fn status(&self) -> &Status {
        &self.status
    }

    /// In Tracker, how many hazards lie round a square that the player has stood on.
    pub fn number(&self, at: Position) -> Option<u8> {
        self.numbers.get(at)
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn radius(&self) -> i32 {
        self.boat.ring()
    }

    pub(crate) fn is_land(&self, at: Position) -> bool {
        at.ring() <= self.radius()
    }

    pub(crate) fn is_walking(&self) -> bool {
        self.status == Status::Walking
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(crate) fn deaths(&self) -> usize {
        self.deaths.len()
    }

    /// The hazards that the player has died on.
    pub(crate) fn met(&self) -> impl Iterator<Item = (Hazard, Position)> {
        self.deaths.iter().filter_map(|death| match death.outcome {
            Outcome::Consumed(hazard) => Some((hazard, death.to)),
            _ => None,
        })
    }

    pub(crate) fn is_visited(&self, at: Position) -> bool {
        self.visited.get(at)
    }

    /// Whether `at` is unvisited land beside a zero, and so safe without any thought.
    pub(crate) fn is_clear(&self, at: Position) -> bool {
        self.is_land(at) && !self.is_visited(at) && at.neighbours().iter().any(|&near| self.number(near) == Some(0))
    }

    /// A shortest way to `to` on which every square before the last is visited or clear, and not
    /// `barred`.
    pub(crate) fn route(&self, to: Position, barred: impl Fn(Position) -> bool) -> Option<Vec<Direction>> {
        route(self.radius(), self.position(), to, |at| {
            (self.is_visited(at) || self.is_clear(at)) && at != self.boat && !barred(at)
        })
    }
}
