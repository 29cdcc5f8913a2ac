//! Labels on squares: the letters and signs that an explanation refers to, and the letters to type
//! for a jump.

use ratatui::style::Style;

use super::Board;
use crate::jungle::{Fact, Position};
use crate::ui::jungle::face::{Face, Prefix};
use crate::ui::style;
use crate::words::SHARED_SIGN;

impl Board<'_> {
    pub(super) fn jump_face(&self, at: Position) -> Option<Face> {
        let &(letter, _) = self.jumps.iter().find(|&&(_, square)| square == at)?;
        Some(Face { prefix: Prefix::Jump(letter), ..self.ground_face(at) })
    }

    /// Adds the label, if any, that the open explanation gives to a square of a body. The square
    /// keeps the body's colour.
    pub(super) fn lettered_body(&self, at: Position, mut face: Face) -> Face {
        if self.is_shared(at) {
            face.sign = SHARED_SIGN;
        }
        let Some(letter) = self.letter(at) else { return face };
        let style = face.style.bold();
        if face.is_wide() { with_letter(face, letter, style) } else { Face::new(style, letter) }
    }

    /// Adds the label, if any, that the open explanation gives to a square with no body. A numbered
    /// square or the recommended step keeps its own character beside the letter. Any other square
    /// shows only the letter, coloured by whether the explanation calls it safe or a hazard.
    pub(super) fn lettered_square(&self, at: Position, face: Face) -> Face {
        let face = if self.is_shared(at) { Face::SHARED } else { face };
        let Some(letter) = self.letter(at) else { return face };
        if self.is_objecting(at) {
            return with_letter(face, letter, style::WRONG);
        }
        if self.view().evidence().is_walked(at) {
            return with_letter(face, letter, style::LETTERED);
        }
        if self.safe_step() == Some(at) {
            return with_letter(face, letter, face.style);
        }
        let style = match self.page.as_ref().and_then(|page| page.facts.get(&at)) {
            Some(Fact::Hazard) => style::SUSPECT,
            Some(Fact::Safe) => style::CLEAR.bold(),
            None => style::LETTERED,
        };
        Face::new(style, letter)
    }

    fn letter(&self, at: Position) -> Option<char> {
        let letters = &self.page.as_ref()?.letters;
        letters.iter().find(|&&(_, square)| square == at).map(|&(letter, _)| letter)
    }

    fn is_shared(&self, at: Position) -> bool {
        self.page.as_ref().is_some_and(|page| page.shared.contains(&at))
    }

    /// Whether the number on `at` is the one that rules out the bodies assumed by the open
    /// explanation.
    fn is_objecting(&self, at: Position) -> bool {
        self.objection().is_some_and(|objection| objection.number == at)
    }
}

fn with_letter(face: Face, letter: char, style: Style) -> Face {
    Face { style, prefix: Prefix::Letter(letter), ..face }
}
