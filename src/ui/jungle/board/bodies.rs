//! The squares that show a body: one that is supposed, pencilled, seen, proved or flagged whole.

use ratatui::style::Style;

use super::Board;
use crate::jungle::{Body, Hazard, Position};
use crate::ui::jungle::face::{Face, Prefix};
use crate::ui::style;

impl Board<'_> {
    pub(super) fn body_face(&self, at: Position) -> Option<Face> {
        let view = self.view();
        let seen = self.seen_body(at);
        if let Some(body) = self.supposed_body(at).filter(|&body| Some(body) != seen) {
            // The safe step keeps its own look, even under a body that is tried on it.
            if self.safe_step() == Some(at) {
                return None;
            }
            let style = if self.objection().is_some() { style::RULED_OUT } else { style::SUPPOSED };
            // Next to the picture of a body that was met, another picture would look as real.
            if self.has_met_body() {
                return Some(Face::new(style, '?'));
            }
            return Some(doubtful(self.part_of(body, at, style)));
        }
        if self.is_hidden(at) {
            return None;
        }
        if let Some(body) = self.pencil.and_then(|pencil| pencil.body(at)) {
            return Some(doubtful(self.part_of(body, at, style::SUPPOSED)));
        }
        if let Some(body) = seen {
            let style = if body.covers(view.position()) { style::FATAL } else { style::HAZARD };
            return Some(self.part_of(body, at, style));
        }
        let body = self.proved_body(at).or_else(|| self.flagged_body(at))?;
        Some(self.part_of(body, at, style::FLAG))
    }

    fn has_met_body(&self) -> bool {
        self.walk.score().deaths > 0
    }

    /// The bodies that the open page tries out.
    fn supposed_bodies(&self) -> &[Body] {
        self.case().map_or(&[], |case| &case.bodies)
    }

    fn supposed_body(&self, at: Position) -> Option<Body> {
        self.supposed_bodies().iter().copied().find(|body| body.covers(at))
    }

    /// A hazard that the player has met, or that the end of the walk has revealed.
    fn seen_hazard(&self, at: Position) -> Option<Hazard> {
        self.view().evidence().met(at).or_else(|| self.revealed.get(&at).copied())
    }

    /// The pages after a death argue from what was known before it. So a body that they try out may
    /// overlap the one that was met, which then makes way.
    fn seen_body(&self, at: Position) -> Option<Body> {
        let hazard = self.seen_hazard(at)?;
        let body = self.view().evidence().body_on(at, hazard, |at| self.seen_hazard(at).is_some());
        let overlaps = |other: &Body| *other != body && other.squares().any(|at| body.covers(at));
        if self.supposed_bodies().iter().any(overlaps) { None } else { Some(body) }
    }

    /// After a win, the finale shows one by one the bodies that the numbers prove.
    fn proved_body(&self, at: Position) -> Option<Body> {
        let proved = self.walk.proved_bodies();
        let shown = (self.finale * proved.len() as f32) as usize;
        proved[..shown].iter().copied().find(|body| body.covers(at))
    }

    fn flagged_body(&self, at: Position) -> Option<Body> {
        let body = self.walk.body(at)?;
        let is_believed = |at| self.belief(at).is_some() && self.seen_hazard(at).is_none();
        (self.view().is_walking() && body.squares().all(is_believed)).then_some(body)
    }

    /// A body is one patch of colour, with its picture on the square that is most in its middle.
    fn part_of(&self, body: Body, at: Position, style: Style) -> Face {
        let joined_sides = |square: &Position| {
            square.sides().into_iter().filter(|&side| body.covers(side)).count()
        };
        // On a body of several squares, the picture makes way for the one who stepped on it.
        let fallen_on = Some(self.view().position())
            .filter(|_| style == style::FATAL && body.squares().count() > 1);
        if fallen_on == Some(at) {
            return Face::FALLEN;
        }
        let drawn =
            body.squares().filter(|&square| ![self.safe_step(), fallen_on].contains(&Some(square)));
        let picture = Face::hazard(body.hazard(), style);
        if drawn.max_by_key(joined_sides) == Some(at) {
            picture
        } else {
            Face { sign: Face::BODY_SIGN, ..picture }
        }
    }
}

/// Without colour, only a question mark tells a body that might lie there from one that does.
fn doubtful(face: Face) -> Face {
    if face.is_wide() {
        Face { prefix: Prefix::Warning('?'), ..face }
    } else {
        Face { sign: '?', ..face }
    }
}
