//! What squares are called. Plain lines give coordinates; the screen points at the map with letters.

use std::collections::BTreeSet;

use crate::english::{joined, list};
use crate::jungle::{Position, View};

/// Without those that stand for the boat, the hazards and a flag in ASCII, or look like digits.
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

    pub(super) fn take_used(&mut self) -> Vec<(char, Position)> {
        std::mem::take(&mut self.used)
    }

    pub(super) fn square(&mut self, at: Position) -> String {
        let Some(lettered) = &mut self.lettered else { return at.to_string() };
        if self.fatal == Some(at) {
            return "your square".into();
        }
        if !lettered.contains(&at) {
            lettered.push(at);
        }
        let Some(named) =
            LETTERS.chars().zip(lettered.iter().copied()).find(|&(_, square)| square == at)
        else {
            return at.to_string();
        };
        self.used.push(named);
        named.0.into()
    }

    pub(super) fn squares(&mut self, squares: impl Iterator<Item = Position>) -> String {
        list(squares.map(|at| self.square(at)))
    }

    pub(super) fn number(&mut self, at: Position) -> String {
        format!(
            "the {} at {}",
            self.view.number(at).map_or("mist".into(), |number| number.to_string()),
            self.square(at)
        )
    }

    /// `the 1 at P or the 2 at Q`, each once.
    pub(super) fn any_number(&mut self, squares: impl Iterator<Item = Position>) -> String {
        joined(BTreeSet::from_iter(squares).into_iter().map(|at| self.number(at)), "or")
    }

    /// Starts again from the first letter, for another line of argument.
    pub(super) fn forget(&mut self) {
        self.lettered.iter_mut().for_each(Vec::clear);
    }

    /// Does the same where the next argument might run out of letters.
    pub(super) fn make_room(&mut self) {
        self.lettered
            .iter_mut()
            .filter(|lettered| lettered.len() > LETTERS.len() / 2)
            .for_each(Vec::clear);
    }

    pub(super) fn numbers(&mut self, squares: &[Position]) -> String {
        list(squares.iter().map(|&at| self.number(at)))
    }
}
