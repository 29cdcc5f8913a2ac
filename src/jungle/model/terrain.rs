//! The ground of a Wilds island. The player can see all of it from the start.

use std::sync::Arc;

use super::grid::Grid;
use super::hazard::{Body, Hazard};
use super::position::Position;

/// The type of ground on a square of a Wilds island. It decides which hazard may lie there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Ground {
    /// Holds only elephants, which are 2×2.
    Forest,
    /// Holds only lions, which are one square.
    Grass,
    /// Holds only snakes, which are three squares in a bend.
    Marsh,
    /// Holds only cliffs, which are three squares in a line.
    Rock,
}

impl Ground {
    /// In the order of [`Hazard::ALL`].
    pub(crate) const ALL: [Self; 4] = [Self::Forest, Self::Grass, Self::Marsh, Self::Rock];

    pub(crate) fn of(hazard: Hazard) -> Self {
        Self::ALL[hazard as usize]
    }

    pub(crate) fn hazard(self) -> Hazard {
        Hazard::ALL[self as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain(Arc<Grid<Option<Ground>>>);

impl Terrain {
    pub(crate) fn new(radius: i32, mut ground: impl FnMut(Position) -> Ground) -> Self {
        let mut grid = Grid::new(radius);
        for at in Position::START.block(radius) {
            grid.set(at, Some(ground(at)));
        }
        Self(Arc::new(grid))
    }

    /// `None` at sea.
    pub fn ground(&self, at: Position) -> Option<Ground> {
        self.0.get(at)
    }

    /// Pairs each of `squares` with the hazard that belongs on its ground. The result is sorted in
    /// the order of [`Hazard::ALL`].
    pub fn hazards_on(&self, squares: impl Iterator<Item = Position>) -> Vec<(Hazard, Position)> {
        let mut hazards: Vec<_> =
            squares.filter_map(|at| Some((self.ground(at)?.hazard(), at))).collect();
        hazards.sort_by_key(|&(hazard, _)| hazard as usize);
        hazards
    }

    /// Every body that could cover `at`, going by the ground alone.
    pub fn bodies_through(&self, at: Position) -> impl Iterator<Item = Body> {
        let ground = self.ground(at);
        let bodies = ground.into_iter().flat_map(move |ground| Body::through(ground.hazard(), at));
        bodies.filter(move |body| body.squares().all(|square| self.ground(square) == ground))
    }

    /// The body that covers `at`, if the hazard squares there form exactly one: `is_covered` must
    /// be true for all of the body's squares, and false for every square that touches it.
    pub fn whole_body(&self, at: Position, is_covered: impl Fn(Position) -> bool) -> Option<Body> {
        self.bodies_through(at)
            .find(|body| body.squares().all(&is_covered) && !body.border().any(&is_covered))
    }
}
