//! What squares are called. Plain lines give coordinates, and the screen points at the map with
//! letters.

use std::collections::BTreeSet;

use crate::english::{joined, list, plural};
use crate::jungle::{Position, View};

/// It leaves out the letters that look like digits, and those that stand for the boat, a hazard or
/// a flag in ASCII.
const LETTERS: &str = "PQRTUVWYZADGHJKMN";

pub struct Naming<'a> {
    view: &'a View,
    /// The squares that have a letter, in the order of the letters, or `None` for coordinates. A
    /// square keeps its letter all through an explanation.
    lettered: Option<Vec<Position>>,
    /// The letters used on the page being written.
    used: Vec<(char, Position)>,
    /// The square of a death, where a letter would hide the hazard.
    fatal: Option<Position>,
}

impl<'a> Naming<'a> {
    pub fn coordinates(view: &'a View) -> Self {
        Self { view, lettered: None, used: Vec::new(), fatal: None }
    }

    pub(super) fn letters(view: &'a View, fatal: Option<Position>) -> Self {
        Self { lettered: Some(Vec::new()), fatal, ..Self::coordinates(view) }
    }

    pub(super) fn view(&self) -> &'a View {
        self.view
    }

    pub(super) fn has_letters(&self) -> bool {
        self.lettered.is_some()
    }

    /// Ends a page, and gives the letters that it used.
    pub(super) fn take_used(&mut self) -> Vec<(char, Position)> {
        std::mem::take(&mut self.used)
    }

    /// Starts again from the first letter, for another line of argument.
    pub(super) fn forget(&mut self) {
        if let Some(lettered) = &mut self.lettered {
            lettered.clear();
        }
    }

    /// Starts again from the first letter if the next argument might run out of them.
    pub(super) fn make_room(&mut self) {
        let taken = self.lettered.as_ref().map_or(0, Vec::len);
        if taken > LETTERS.len() / 2 {
            self.forget();
        }
    }

    /// `P`, or `(2, 3)` if there is no letter to give.
    pub(super) fn square(&mut self, at: Position) -> String {
        if self.fatal == Some(at) {
            return "your square".into();
        }
        let Some(letter) = self.letter(at) else { return at.to_string() };
        self.used.push((letter, at));
        letter.into()
    }

    fn letter(&mut self, at: Position) -> Option<char> {
        let lettered = self.lettered.as_mut()?;
        if !lettered.contains(&at) {
            lettered.push(at);
        }
        let index = lettered.iter().position(|&square| square == at)?;
        LETTERS.chars().nth(index)
    }

    /// `P, Q and R`.
    pub(super) fn squares(&mut self, squares: impl Iterator<Item = Position>) -> String {
        list(squares.map(|at| self.square(at)))
    }

    /// `the ◆ squares`, where the map shows `sign` on them.
    pub(super) fn signed(&mut self, sign: char, squares: &[Position]) -> String {
        if self.has_letters() {
            format!("the {sign} {}", plural(squares.len() as u64, "square"))
        } else {
            self.squares(squares.iter().copied())
        }
    }

    /// `the 1 at P`.
    pub(super) fn number(&mut self, at: Position) -> String {
        let square = self.square(at);
        match self.view.number(at) {
            Some(number) => format!("the {number} at {square}"),
            None => format!("the mist at {square}"),
        }
    }

    /// `the 1 at P and the 2 at Q`.
    pub(super) fn numbers(&mut self, squares: &[Position]) -> String {
        list(squares.iter().map(|&at| self.number(at)))
    }

    /// `the 1 at P or the 2 at Q`, each once.
    pub(super) fn any_number(&mut self, squares: impl Iterator<Item = Position>) -> String {
        let distinct: BTreeSet<_> = squares.collect();
        joined(distinct.into_iter().map(|at| self.number(at)), "or")
    }
}
