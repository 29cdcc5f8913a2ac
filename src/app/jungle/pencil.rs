//! Bodies that the player tries out on the board. They are no part of the walk, so they are not
//! saved or scored, and no sweep trusts them.

use std::cmp::Reverse;

use crate::jungle::{Body, Fact, Position, View, Walk};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pencil {
    bodies: Vec<Body>,
}

/// What the pencil would do to a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PencilEffect {
    /// It has just the hazards that it counts.
    Meets,
    /// It has too many hazards.
    Overfills,
    /// It has too few squares left for its hazards.
    Starves,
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

    /// Whether a pencilled body touches another, or a square that the player takes for a hazard.
    pub fn has_touching(&self, walk: &Walk) -> bool {
        let is_taken = |at| self.body(at).is_some() || walk.belief(at) == Some(Fact::Hazard);
        self.bodies.iter().flat_map(Body::border).any(is_taken)
    }

    /// What the pencil would do to the number on `at`. It goes by that number, the player's marks
    /// and the pencil alone, and so tells nothing of the island.
    pub fn effect(&self, walk: &Walk, at: Position) -> Option<PencilEffect> {
        let number = usize::from(walk.view().number(at)?);
        let mut hazards = 0;
        let mut unknown = 0;
        let mut is_affected = false;
        for near in at.neighbours() {
            let supposed = self.supposed(walk, near);
            is_affected |= supposed != walk.belief(near);
            match supposed {
                Some(Fact::Hazard) => hazards += 1,
                Some(Fact::Safe) => {}
                None => unknown += 1,
            }
        }
        if !is_affected {
            None
        } else if hazards > number {
            Some(PencilEffect::Overfills)
        } else if hazards + unknown < number {
            Some(PencilEffect::Starves)
        } else if hazards == number {
            Some(PencilEffect::Meets)
        } else {
            None
        }
    }

    /// What `at` would be if the pencil were right. No two bodies touch, so a border is safe.
    fn supposed(&self, walk: &Walk, at: Position) -> Option<Fact> {
        if self.body(at).is_some() {
            return Some(Fact::Hazard);
        }
        walk.belief(at).or(self.borders(at).then_some(Fact::Safe))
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
