//! The faces of squares that the player has seen, marked or proved.

use super::Board;
use crate::jungle::{Fact, Position, Tally};
use crate::ui::jungle::face::{Face, Prefix};

impl Board<'_> {
    pub(super) fn known_face(&self, at: Position) -> Option<Face> {
        let view = self.view();
        if !view.is_land(at) {
            return None;
        }
        if at == view.boat() && (!view.evidence().is_walked(at) || view.is_charted()) {
            return Some(Face::BOAT);
        }
        if self.is_won() && view.is_charted() {
            return self.charted_face(at);
        }
        if let Some(face) = self.route_face(at) {
            return Some(face);
        }
        let mut face = self.walked_face(at).or_else(|| self.unwalked_face(at))?;
        if at == view.boat() && matches!(face.prefix, Prefix::None | Prefix::Walker) {
            face.prefix = Prefix::Boat;
        }
        Some(face)
    }

    fn has_walker(&self, at: Position) -> bool {
        at == self.view().position() && self.view().is_walking()
    }

    /// The face of a square after an expedition is won. The numbers are no longer needed, so bare
    /// ground is drawn instead, and the bodies stand out.
    fn charted_face(&self, at: Position) -> Option<Face> {
        let mut face = Face::ground(self.view().ground(at)?);
        if let Some(&footing) = self.footings.get(&at) {
            face.sign = Face::footing(footing).sign;
        }
        Some(face)
    }

    fn route_face(&self, at: Position) -> Option<Face> {
        if let Some(&footing) = self.footings.get(&at) {
            return Some(Face::footing(footing));
        }
        let is_on_trail = self.trail(at).contains(&true) && !self.has_walker(at);
        is_on_trail.then_some(Face::TRAIL)
    }

    /// The face of a walked square: its number, or mist.
    fn walked_face(&self, at: Position) -> Option<Face> {
        let view = self.view();
        let with_any_walker = |face: Face| if self.has_walker(at) { face.stood_on() } else { face };
        let Some(number) = view.number(at) else {
            return view.is_misty(at).then(|| with_any_walker(Face::MIST));
        };
        if self.is_won() {
            return Some(Face::number(number, Tally::Spent));
        }
        let face = match self.pencil {
            Some(pencil) if pencil.meets(self.walk, at) => Face::met(number),
            Some(pencil) => Face::number(number, pencil.tally(self.walk, at)?),
            None => Face::number(number, self.walk.tally(at)?),
        };
        Some(with_any_walker(face))
    }

    fn unwalked_face(&self, at: Position) -> Option<Face> {
        let is_flagged = self.walk.marked(at) == Some(Fact::Hazard);
        if self.view().evidence().met(at).is_some() {
            return None;
        }
        if self.wrong_flags.contains(&at) {
            return Some(Face::WRONG_FLAG);
        }
        if self.walk.is_finished() {
            return is_flagged.then_some(Face::FLAG);
        }
        if self.safe_step() == Some(at) {
            return Some(Face::PROVED_SAFE);
        }
        if self.view().is_clear(at) {
            return Some(Face::CLEAR);
        }
        match self.belief(at) {
            Some(Fact::Safe) => Some(Face::MARKED_SAFE),
            Some(Fact::Hazard) if is_flagged && self.walk.conflict(at).is_some() => {
                Some(Face::FLAG.wrong())
            }
            Some(Fact::Hazard) if is_flagged => Some(Face::FLAG),
            Some(Fact::Hazard) => Some(Face::PROVED_HAZARD),
            None => self.is_freed(at).then_some(Face::FREED),
        }
    }

    /// Whether a hypothetical body would make `at` safe. That body is either pencilled by the
    /// player, or assumed by the open explanation in order to rule it out.
    fn is_freed(&self, at: Position) -> bool {
        if self.pencil.is_some_and(|pencil| pencil.borders(at)) {
            return true;
        }
        self.objection().is_some_and(|objection| objection.emptied.contains(&at))
    }
}
