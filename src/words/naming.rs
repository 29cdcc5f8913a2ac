//! How text refers to squares. The plain commands use coordinates, and the screen uses letters that
//! are also drawn on the map.

use std::collections::BTreeSet;

use crate::english::{joined, list, plural};
use crate::jungle::{Position, View};

/// The letters for naming squares. Letters that look like digits are left out, and so are those
/// that stand for the boat, a hazard or a flag on the ASCII map.
const LETTERS: &str = "PQRTUVWYZADGHJKMN";

pub struct Naming<'a> {
    view: &'a View,
    /// The squares that have been given a letter, in the order of `LETTERS`. `None` if squares are
    /// named by coordinates instead. A square keeps its letter all through an explanation.
    lettered: Option<Vec<Position>>,
    /// The letters used on the page being written.
    used: Vec<(char, Position)>,
    /// The square where the player died. It gets no letter, because the letter would hide the
    /// hazard on the map.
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

    /// Starts again from the first letter, for a separate line of argument.
    pub(super) fn reset_letters(&mut self) {
        if let Some(lettered) = &mut self.lettered {
            lettered.clear();
        }
    }

    /// Starts again from the first letter if more than half the letters are taken, so that the next
    /// argument is unlikely to run out.
    pub(super) fn reset_letters_if_low(&mut self) {
        let taken = self.lettered.as_ref().map_or(0, Vec::len);
        if taken > LETTERS.len() / 2 {
            self.reset_letters();
        }
    }

    /// Names a square: `P`, or `(2, 3)` if no letter is available.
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

    /// Names several squares: `P, Q and R`.
    pub(super) fn squares(&mut self, squares: impl Iterator<Item = Position>) -> String {
        list(squares.map(|at| self.square(at)))
    }

    /// Names squares that the map marks with `sign`: `the ◆ squares`. Without a map, lists their
    /// coordinates.
    pub(super) fn signed(&mut self, sign: char, squares: &[Position]) -> String {
        if self.has_letters() {
            format!("the {sign} {}", plural(squares.len() as u64, "square"))
        } else {
            self.squares(squares.iter().copied())
        }
    }

    /// Names a number: `the 1 at P`.
    pub(super) fn number(&mut self, at: Position) -> String {
        let square = self.square(at);
        match self.view.number(at) {
            Some(number) => format!("the {number} at {square}"),
            None => format!("the mist at {square}"),
        }
    }

    /// Names several numbers: `the 1 at P and the 2 at Q`.
    pub(super) fn numbers(&mut self, squares: &[Position]) -> String {
        list(squares.iter().map(|&at| self.number(at)))
    }

    /// Names numbers as alternatives, without repeats: `the 1 at P or the 2 at Q`.
    pub(super) fn any_number(&mut self, squares: impl Iterator<Item = Position>) -> String {
        let distinct: BTreeSet<_> = squares.collect();
        joined(distinct.into_iter().map(|at| self.number(at)), "or")
    }
}
