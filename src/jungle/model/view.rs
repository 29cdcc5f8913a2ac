//! What the player knows. The screens, the `walk` command and the hints see only this, and never
//! the island.

use super::evidence::Evidence;
use super::grid::Grid;
use super::hazard::{Hazard, Outcome};
use super::kind::Kind;
use super::position::{Direction, Position};
use super::terrain::Ground;

/// The state of a walk.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// The walk is in progress.
    Walking,
    /// The boat was reached. The hazards stay secret.
    Escaped,
    /// The player has died on an island with numbers. The game waits for
    /// [`Game::take_back`](super::Game::take_back) or [`Game::give_up`](super::Game::give_up).
    Fallen,
    /// The walk is lost: the player died on a classic island, or gave up a puzzle. Every hazard is
    /// revealed.
    Dead(Vec<(Hazard, Position)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub direction: Direction,
    pub to: Position,
    pub outcome: Outcome,
}

/// Everything that the player has seen. It holds no hazard's position until the player dies or
/// gives up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(super) evidence: Evidence,
    pub(super) status: Status,
    pub(super) moves: Vec<Move>,
    /// For each square, which of its four sides a step has crossed, indexed by [`Direction`].
    pub(super) trail: Grid<[bool; 4]>,
}

impl View {
    /// Where the player is.
    pub fn position(&self) -> Position {
        self.moves.last().map_or(Position::START, |last| last.to)
    }

    /// Where the boat is.
    pub fn boat(&self) -> Position {
        self.evidence.boat()
    }

    /// How many steps have been taken.
    pub fn steps(&self) -> usize {
        self.moves.len()
    }

    /// Whether the walk is in progress, won or lost.
    pub fn status(&self) -> &Status {
        &self.status
    }

    /// On an expedition, whether every safe square has been walked, so that the boat will sail.
    pub fn is_charted(&self) -> bool {
        self.evidence.is_charted()
    }

    /// Whether the player has stood on `at` and found mist there instead of a number.
    pub fn is_misty(&self, at: Position) -> bool {
        self.evidence.is_walked(at) && self.number(at).is_none()
    }

    /// On an island with numbers, how many hazards lie round a square that has been stood on.
    pub fn number(&self, at: Position) -> Option<u8> {
        self.evidence.number(at)
    }

    /// The type of ground on `at`. Only Wilds islands and expeditions have ground.
    pub fn ground(&self, at: Position) -> Option<Ground> {
        self.evidence.terrain()?.ground(at)
    }

    pub(crate) fn evidence(&self) -> &Evidence {
        &self.evidence
    }

    pub(crate) fn kind(&self) -> Kind {
        self.evidence.kind()
    }

    pub(crate) fn radius(&self) -> i32 {
        self.boat().radius()
    }

    pub(crate) fn is_land(&self, at: Position) -> bool {
        self.evidence.is_land(at)
    }

    pub(crate) fn is_walking(&self) -> bool {
        self.status == Status::Walking
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(crate) fn trail(&self, at: Position) -> [bool; 4] {
        self.trail.get(at)
    }

    /// Whether `at` is safe at a glance (see [`Evidence::is_plainly_safe`]). Excludes squares that
    /// are known without any reasoning, such as walked squares and the boat's.
    pub(crate) fn is_clear(&self, at: Position) -> bool {
        self.evidence.fact(at).is_none() && self.evidence.is_plainly_safe(at)
    }
}
