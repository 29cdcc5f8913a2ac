//! The faces of squares that show a body. The body may be one that an explanation assumes, or one
//! that the player has pencilled, seen, proved or flagged in full.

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
            // The square that a hint recommends is drawn as usual, even under a hypothetical body.
            if self.safe_step() == Some(at) {
                return None;
            }
            let style = if self.objection().is_some() { style::RULED_OUT } else { style::SUPPOSED };
            // Once the player has died on a real body, draw a hypothetical one as `?`. With a
            // picture it would look just as real.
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

    /// The hypothetical bodies that the open page of an explanation considers.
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

    /// The body on `at`, if the player has met it or the finale has revealed it.
    ///
    /// Returns `None` if the body overlaps a different, hypothetical one in the open explanation.
    /// That can happen in an inquest, which argues only from what was known before the death.
    fn seen_body(&self, at: Position) -> Option<Body> {
        let hazard = self.seen_hazard(at)?;
        let body = self.view().evidence().body_on(at, hazard, |at| self.seen_hazard(at).is_some());
        let overlaps = |other: &Body| *other != body && other.squares().any(|at| body.covers(at));
        if self.supposed_bodies().iter().any(overlaps) { None } else { Some(body) }
    }

    /// The body on `at`, if the numbers prove it and the finale has reached it. After a win, the
    /// finale shows the proved bodies one by one.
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

    /// The face of square `at` of `body`. All of a body's squares have one colour, and the most
    /// central square has the picture.
    fn part_of(&self, body: Body, at: Position, style: Style) -> Face {
        let joined_sides = |square: &Position| {
            square.sides().into_iter().filter(|&side| body.covers(side)).count()
        };
        // If the player died on a body of several squares, their square shows a skull, and the
        // picture goes on another square.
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

/// Adds a question mark to the face of a hypothetical body. Without colour, nothing else
/// distinguishes it from a real body.
fn doubtful(face: Face) -> Face {
    if face.is_wide() {
        Face { prefix: Prefix::Warning('?'), ..face }
    } else {
        Face { sign: '?', ..face }
    }
}
