//! Bodies that the player tries out on the board. They are no part of the walk, so they are not
//! saved or scored, and no sweep trusts them.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::jungle::{Body, Conflict, Fact, Position, Tally, View, Walk};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pencil {
    bodies: Vec<Body>,
}

/// Which of the places through a square the pencilled body is on, as in "2 of 5".
pub struct PencilTurn {
    /// From 1.
    pub number: usize,
    pub count: usize,
}

impl Pencil {
    pub fn is_empty(&self) -> bool {
        self.bodies.is_empty()
    }

    /// The pencilled body that covers `at`.
    pub fn body(&self, at: Position) -> Option<Body> {
        self.bodies.iter().copied().find(|body| body.covers(at))
    }

    pub fn borders(&self, at: Position) -> bool {
        self.bodies.iter().any(|body| body.touches(at))
    }

    /// Every conflict that the board would have if the pencil were flagged.
    pub fn conflicts(&self, walk: &Walk) -> BTreeSet<Conflict> {
        let board = walk.supposing(&self.bodies);
        walk.view().evidence().squares().filter_map(|at| board.conflict(at)).collect()
    }

    /// How the number on `at` would stand if the pencil were flagged.
    pub fn tally(&self, walk: &Walk, at: Position) -> Option<Tally> {
        walk.supposing(&self.bodies).tally(at)
    }

    /// Whether the pencil gives the number on `at` all its hazards.
    pub fn meets(&self, walk: &Walk, at: Position) -> bool {
        self.borders(at) && matches!(self.tally(walk, at), Some(Tally::Full | Tally::Spent))
    }

    /// `None` if no body is pencilled on `at`.
    pub fn turn_on_show(&self, walk: &Walk, at: Position) -> Option<PencilTurn> {
        let mut others = self.clone();
        let lying = others.take(at)?;
        let places = others.places_through(walk, at);
        let index = places.iter().position(|&body| body == lying)?;
        Some(PencilTurn { number: index + 1, count: places.len() })
    }

    /// Lays a body through `at`, turns it to its next place, or after the last takes it away.
    /// Says whether any body has a place there.
    pub fn turn(&mut self, walk: &Walk, at: Position) -> bool {
        let lying = self.take(at);
        let places = self.places_through(walk, at);
        let current = places.iter().position(|&body| Some(body) == lying);
        let next = current.map_or(0, |index| index + 1);
        if let Some(&body) = places.get(next) {
            self.bodies.push(body);
        }
        !places.is_empty()
    }

    /// Where a body through `at` could lie, clear of safe squares and of the other bodies.
    ///
    /// The likeliest to be meant come first: those that agree with the player's marks, and of them
    /// those along the walked ground. The numbers are left to the player.
    fn places_through(&self, walk: &Walk, at: Position) -> Vec<Body> {
        let view = walk.view();
        let Some(terrain) = view.evidence().terrain() else { return Vec::new() };
        let is_free = |square| !is_safe(view, square) && self.body(square).is_none();
        let mut places: Vec<_> =
            terrain.bodies_through(at).filter(|body| body.squares().all(is_free)).collect();
        places.sort_by_key(|body| {
            let agrees_with_marks = body.fits(|square| walk.belief(square));
            let squares_alongside = body.squares().filter(|&at| walk.is_next_step(at)).count();
            Reverse((agrees_with_marks, squares_alongside))
        });
        places
    }

    /// Rubs out the body that covers `at`, and gives it.
    pub fn take(&mut self, at: Position) -> Option<Body> {
        let index = self.bodies.iter().position(|body| body.covers(at))?;
        Some(self.bodies.remove(index))
    }

    /// Rubs out what a step has shown to be wrong, or everything if the step stopped the walk.
    pub fn keep_up_with(&mut self, view: &View) {
        if view.is_walking() {
            self.bodies.retain(|body| !body.squares().any(|at| is_safe(view, at)));
        } else {
            self.bodies.clear();
        }
    }
}

fn is_safe(view: &View, at: Position) -> bool {
    view.evidence().fact(at) == Some(Fact::Safe) || view.is_clear(at)
}
