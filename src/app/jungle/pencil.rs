//! The pencil: tentative bodies that the player tries out on the board. They are not part of the
//! walk, so they are not saved or scored, and sweeps ignore them.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::jungle::{Body, Conflict, Fact, Position, Tally, View, Walk};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pencil {
    bodies: Vec<Body>,
}

/// Which of the places that cover a square the pencilled body is in, as in "2 of 5".
pub struct PencilTurn {
    /// One-based.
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

    /// Every conflict that the board would have if the pencilled bodies were flagged.
    pub fn conflicts(&self, walk: &Walk) -> BTreeSet<Conflict> {
        let board = walk.supposing(&self.bodies);
        walk.view().evidence().squares().filter_map(|at| board.conflict(at)).collect()
    }

    /// Whether the number on `at` would have too few, enough or too many hazards if the pencilled
    /// bodies were flagged.
    pub fn tally(&self, walk: &Walk, at: Position) -> Option<Tally> {
        walk.supposing(&self.bodies).tally(at)
    }

    /// Whether a pencilled body touches the number on `at`, and flagging the pencilled bodies would
    /// give that number exactly as many hazards as it counts.
    pub fn meets(&self, walk: &Walk, at: Position) -> bool {
        self.borders(at) && matches!(self.tally(walk, at), Some(Tally::Full | Tally::Spent))
    }

    /// Which of its possible places the body on `at` is in. `None` if no body is pencilled there.
    pub fn turn_on_show(&self, walk: &Walk, at: Position) -> Option<PencilTurn> {
        let mut others = self.clone();
        let lying = others.take(at)?;
        let places = others.places_through(walk, at);
        let index = places.iter().position(|&body| body == lying)?;
        Some(PencilTurn { number: index + 1, count: places.len() })
    }

    /// Cycles through the places that cover `at`. Adds a body at the first place, moves it to the
    /// next place, or removes it after the last. Returns whether any body fits on `at`.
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

    /// The places that cover `at` and overlap no safe square or other pencilled body.
    ///
    /// The places that the player most likely means come first. They are sorted by whether they
    /// agree with the player's marks, and then by how many of their squares adjoin walked ground.
    /// Checking them against the numbers is left to the player.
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

    /// Removes and returns the body that covers `at`.
    pub fn take(&mut self, at: Position) -> Option<Body> {
        let index = self.bodies.iter().position(|body| body.covers(at))?;
        Some(self.bodies.remove(index))
    }

    /// Removes any body that covers a square known to be safe. Removes every body if the player has
    /// died or the walk has ended.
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
