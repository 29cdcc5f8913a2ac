//! The player's flags, safe marks and pencil, with an undo stack.

use super::pencil::Pencil;
use crate::jungle::{Fact, Position, View, Walk};

#[derive(Debug, Default)]
pub struct Marking {
    pencil: Pencil,
    /// The undo stack, with one entry for each change.
    undos: Vec<Undo>,
}

/// The state before one change.
#[derive(Debug)]
struct Undo {
    /// Where the change was made.
    at: Position,
    marks: Vec<(Position, Option<Fact>)>,
    pencil: Pencil,
}

impl Marking {
    pub fn pencil(&self) -> &Pencil {
        &self.pencil
    }

    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    /// Flags every square of the pencilled body on `at`. If there is no such body, toggles the flag
    /// on `at`.
    pub fn flag(&mut self, walk: &mut Walk, at: Position) {
        match self.pencil.body(at) {
            Some(body) => {
                self.mark(walk, at, body.squares().collect(), Some(Fact::Hazard));
                self.pencil.take(at);
            }
            None => self.toggle(walk, at, Fact::Hazard),
        }
    }

    pub fn toggle(&mut self, walk: &mut Walk, at: Position, mark: Fact) {
        let new_mark = if walk.marked(at) == Some(mark) { None } else { Some(mark) };
        self.mark(walk, at, vec![at], new_mark);
    }

    /// Calls [`Pencil::turn`], and records the change for undo. Returns whether any body fits on
    /// `at`.
    pub fn turn_pencil(&mut self, walk: &Walk, at: Position) -> bool {
        let pencil = self.pencil.clone();
        let has_place = self.pencil.turn(walk, at);
        if has_place {
            self.undos.push(Undo { at, marks: Vec::new(), pencil });
        }
        has_place
    }

    pub fn rub_out(&mut self, at: Position) {
        let pencil = std::mem::take(&mut self.pencil);
        self.undos.push(Undo { at, marks: Vec::new(), pencil });
    }

    /// Undoes the latest change, and returns the square where it was made.
    pub fn undo(&mut self, walk: &mut Walk) -> Option<Position> {
        let Undo { at, marks, pencil } = self.undos.pop()?;
        for (square, mark) in marks {
            walk.mark(square, mark);
        }
        self.pencil = pencil;
        Some(at)
    }

    /// Clears the undo stack. Called after an irreversible change, such as a step on a new square.
    pub fn forget_undos(&mut self) {
        self.undos.clear();
    }

    pub fn keep_up_with(&mut self, view: &View) {
        self.pencil.keep_up_with(view);
    }

    fn mark(&mut self, walk: &mut Walk, at: Position, squares: Vec<Position>, mark: Option<Fact>) {
        let marks = squares.iter().map(|&square| (square, walk.marked(square))).collect();
        self.undos.push(Undo { at, marks, pencil: self.pencil.clone() });
        for square in squares {
            walk.mark(square, mark);
        }
    }
}
