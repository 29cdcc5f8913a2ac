//! What the player has seen. Hints and verdicts reason from this, and never from the island.

use super::grid::Grid;
use super::hazard::{Body, Hazard};
use super::island::Island;
use super::kind::Kind;
use super::position::Position;
use super::terrain::Terrain;

/// What can be known about a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Safe,
    Hazard,
}

impl Body {
    /// Whether the body is consistent with the known facts: it covers no safe square and touches no
    /// other hazard. `fact` says what is known of a square.
    pub fn fits(&self, fact: impl Fn(Position) -> Option<Fact>) -> bool {
        self.squares().all(|at| fact(at) != Some(Fact::Safe))
            && self.border().all(|at| fact(at) != Some(Fact::Hazard))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Seen {
    #[default]
    Nothing,
    Number(u8),
    Mist,
    Hazard(Hazard),
}

/// The boat, the ground, the numbers on walked squares, and the hazards that the player has stepped
/// on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evidence {
    kind: Kind,
    boat: Position,
    terrain: Option<Terrain>,
    seen: Grid<Seen>,
    /// On an expedition, whether every safe square has been walked.
    is_charted: bool,
}

impl Evidence {
    pub(crate) fn new(kind: Kind, boat: Position, terrain: Option<Terrain>) -> Self {
        Self { kind, boat, terrain, seen: Grid::new(boat.radius()), is_charted: false }
    }

    /// The evidence before the first step.
    pub(crate) fn at_start(island: &Island) -> Self {
        let mut evidence = Self::new(island.kind(), island.boat(), island.terrain().cloned());
        evidence.look(island, Position::START);
        evidence
    }

    /// Records what a step on `at` reveals: a number, mist, or the whole body of the hazard there.
    pub(crate) fn look(&mut self, island: &Island, at: Position) {
        let has_sailed = at == self.boat && !self.kind.must_be_charted();
        if has_sailed || !self.kind.is_puzzle() || self.is_walked(at) {
            return;
        }
        if let Some(hazard) = island.is_consumed(at) {
            let body = self.body_on(at, hazard, |at| island.is_covered(at));
            for square in body.squares() {
                self.seen.set(square, Seen::Hazard(hazard));
            }
        } else if island.mist().contains(at) {
            self.seen.set(at, Seen::Mist);
        } else {
            self.see_number(at, island.number(at));
        }
        if self.kind.must_be_charted() {
            self.is_charted = island.safe_squares().all(|at| self.is_walked(at));
        }
    }

    pub(crate) fn see_number(&mut self, at: Position, number: u8) {
        self.seen.set(at, Seen::Number(number));
    }

    /// A copy of the evidence without the hazard on `at`, as it was before the player stepped
    /// there.
    pub(crate) fn before_meeting(&self, at: Position) -> Self {
        let mut before = self.clone();
        before.seen.set(at, Seen::Nothing);
        if let Some(terrain) = self.terrain()
            && let Some(body) = terrain.whole_body(at, |at| self.met(at).is_some())
        {
            for square in body.squares() {
                before.seen.set(square, Seen::Nothing);
            }
        }
        before
    }

    /// A copy of the evidence in which `at` is assumed to be safe but shows no number.
    pub(crate) fn supposing_safe(&self, at: Position) -> Self {
        let mut supposing = self.clone();
        supposing.seen.set(at, Seen::Mist);
        supposing
    }

    /// The body of the `hazard` on `at`. On an island without shapes, the body is just that square.
    pub fn body_on(
        &self,
        at: Position,
        hazard: Hazard,
        is_covered: impl Fn(Position) -> bool,
    ) -> Body {
        self.terrain()
            .and_then(|terrain| terrain.whole_body(at, is_covered))
            .unwrap_or(Body::single(hazard, at))
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn boat(&self) -> Position {
        self.boat
    }

    pub fn terrain(&self) -> Option<&Terrain> {
        self.terrain.as_ref()
    }

    pub fn is_charted(&self) -> bool {
        self.is_charted
    }

    /// Whether this is an expedition that is not yet charted. If so, the player knows that at least
    /// one unwalked square is safe.
    pub fn is_being_charted(&self) -> bool {
        self.kind.must_be_charted() && !self.is_charted
    }

    pub fn is_land(&self, at: Position) -> bool {
        at.radius() <= self.boat.radius()
    }

    pub fn number(&self, at: Position) -> Option<u8> {
        if let Seen::Number(number) = self.seen.get(at) { Some(number) } else { None }
    }

    pub fn is_walked(&self, at: Position) -> bool {
        matches!(self.seen.get(at), Seen::Number(_) | Seen::Mist)
    }

    /// The hazard on `at`, if the player has revealed it by stepping on any of its squares.
    pub fn met(&self, at: Position) -> Option<Hazard> {
        if let Seen::Hazard(hazard) = self.seen.get(at) { Some(hazard) } else { None }
    }

    /// What is known of a square without any reasoning. The boat's square and the sea count as
    /// safe, because no hazard lies there.
    pub fn fact(&self, at: Position) -> Option<Fact> {
        match self.seen.get(at) {
            Seen::Number(_) | Seen::Mist => Some(Fact::Safe),
            Seen::Hazard(_) => Some(Fact::Hazard),
            Seen::Nothing if at == self.boat || !self.is_land(at) => Some(Fact::Safe),
            Seen::Nothing => None,
        }
    }

    pub fn is_beside_zero(&self, at: Position) -> bool {
        at.neighbours().iter().any(|&near| self.number(near) == Some(0))
    }

    /// Whether `at` is safe at a glance, because a neighbouring square shows 0. On an expedition,
    /// where every safe square must be walked, `at` is also plainly safe if no body fits on it.
    pub fn is_plainly_safe(&self, at: Position) -> bool {
        let is_cramped = || self.has_no_place(at, |at| self.fact(at));
        self.is_beside_zero(at) || (self.kind.must_be_charted() && is_cramped())
    }

    /// Whether every body that could cover `at` contradicts the known facts, which `fact` gives for
    /// each square. Always `false` on an island where hazards have no shapes.
    pub fn has_no_place(&self, at: Position, fact: impl Fn(Position) -> Option<Fact>) -> bool {
        let fits = |body: Body| body.fits(&fact);
        self.terrain().is_some_and(|terrain| !terrain.bodies_through(at).any(fits))
    }

    /// A square that has been stood on, one step from `at`.
    pub fn way_in(&self, at: Position) -> Option<Position> {
        at.sides().into_iter().find(|&side| self.is_walked(side))
    }

    /// Whether `at` is unvisited land, one step from a visited square.
    pub fn is_next_step(&self, at: Position) -> bool {
        !self.is_walked(at) && self.is_land(at) && self.way_in(at).is_some()
    }

    pub fn squares(&self) -> impl Iterator<Item = Position> + use<> {
        Position::START.block(self.boat.radius())
    }

    pub fn numbers(&self) -> impl Iterator<Item = (Position, u8)> {
        self.squares().filter_map(|at| Some((at, self.number(at)?)))
    }
}
