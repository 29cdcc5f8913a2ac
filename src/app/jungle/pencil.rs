//! Bodies that the player tries out on the board. They are no part of the walk: not saved, scored or believed.

use crate::jungle::{Body, Fact, Position, View, Walk};

#[derive(Clone, Debug, Default)]
pub struct Pencil(Vec<Body>);

/// What the pencil would do to a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PencilEffect {
    Meets,
    Overfills,
    Starves,
}

impl Pencil {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn body(&self, at: Position) -> Option<Body> {
        self.0.iter().copied().find(|body| body.covers(at))
    }

    pub fn borders(&self, at: Position) -> bool {
        self.0.iter().any(|body| body.touches(at))
    }

    /// Whether a pencilled body touches another, or a square that the player takes for a hazard.
    pub fn has_touching(&self, walk: &Walk) -> bool {
        self.0
            .iter()
            .flat_map(Body::border)
            .any(|at| self.body(at).is_some() || walk.belief(at) == Some(Fact::Hazard))
    }

    /// It goes by the number, the player's marks and the pencil alone, and so tells nothing of the island.
    pub fn effect(&self, walk: &Walk, at: Position) -> Option<PencilEffect> {
        let number = usize::from(walk.view().number(at)?);
        let supposed = |near| match (self.body(near), walk.belief(near)) {
            (Some(_), _) => Some(Fact::Hazard),
            (None, belief) => belief.or(self.borders(near).then_some(Fact::Safe)),
        };
        let count =
            |wanted| at.neighbours().into_iter().filter(|&near| supposed(near) == wanted).count();
        match count(Some(Fact::Hazard)) {
            _ if at.neighbours().into_iter().all(|near| supposed(near) == walk.belief(near)) => {
                None
            }
            hazards if hazards > number => Some(PencilEffect::Overfills),
            hazards if hazards + count(None) < number => Some(PencilEffect::Starves),
            hazards => (hazards == number).then_some(PencilEffect::Meets),
        }
    }

    /// Lays a body through `at`, turns it to its next place, or after the last takes it away.
    /// Says whether any body has a place there.
    pub fn turn(&mut self, view: &View, at: Position) -> bool {
        let lying = self.take(at);
        let places =
            view.evidence().terrain().into_iter().flat_map(|terrain| terrain.bodies_through(at));
        let is_free =
            |body: &Body| body.squares().all(|at| !is_safe(view, at) && self.body(at).is_none());
        let places: Vec<_> = places.filter(is_free).collect();
        let next = places.iter().position(|&body| Some(body) == lying).map_or(0, |index| index + 1);
        self.0.extend(places.get(next));
        !places.is_empty()
    }

    pub fn take(&mut self, at: Position) -> Option<Body> {
        Some(self.0.remove(self.0.iter().position(|body| body.covers(at))?))
    }

    /// Rubs out what a step has shown to be wrong.
    pub fn keep_up_with(&mut self, view: &View) {
        self.0.retain(|body| view.is_walking() && !body.squares().any(|at| is_safe(view, at)));
    }
}

fn is_safe(view: &View, at: Position) -> bool {
    view.evidence().fact(at) == Some(Fact::Safe) || view.is_clear(at)
}
