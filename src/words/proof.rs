//! Telling hints and deaths. Plain lines give coordinates; the screen points at the map with letters.

use super::{tracker, wilds};
use crate::english::{list, spelt};
use crate::jungle::{Hint, Inquest, Position, Reason, Rules, Verdict, View};

/// What squares are called.
pub struct Names<'a> {
    view: &'a View,
    /// The squares that have a letter, in the order of the alphabet, or `None` for coordinates. A
    /// square keeps its letter all through an explanation.
    lettered: Option<Vec<Position>>,
    /// The letters used on the page being written.
    used: Vec<(char, Position)>,
}

impl<'a> Names<'a> {
    pub fn coordinates(view: &'a View) -> Self {
        Self { view, lettered: None, used: Vec::new() }
    }

    pub(super) fn letters(view: &'a View) -> Self {
        Self { lettered: Some(Vec::new()), ..Self::coordinates(view) }
    }

    pub(super) fn take_used(&mut self) -> Vec<(char, Position)> {
        std::mem::take(&mut self.used)
    }

    pub(super) fn square(&mut self, at: Position) -> String {
        let Some(lettered) = &mut self.lettered else { return at.to_string() };
        if !lettered.contains(&at) {
            lettered.push(at);
        }
        let Some(named) = ('A'..='Z').zip(lettered.iter().copied()).find(|&(_, square)| square == at) else {
            return at.to_string();
        };
        self.used.push(named);
        named.0.into()
    }

    pub(super) fn squares(&mut self, squares: impl Iterator<Item = Position>) -> String {
        list(squares.map(|at| self.square(at)))
    }

    pub(super) fn number(&mut self, at: Position) -> String {
        format!("the {} at {}", self.view.number(at).unwrap_or_default(), self.square(at))
    }

    pub(super) fn numbers(&mut self, squares: &[Position]) -> String {
        list(squares.iter().map(|&at| self.number(at)))
    }
}

pub fn no_hint(rules: Rules) -> String {
    format!("No {} numbers prove any new square safe. From here it is a gamble.", spelt(rules.numbers_at_once()))
}

/// The first stage of a hint.
pub fn where_to_look(hint: &Hint, names: &mut Names) -> String {
    /// More letters than this on the map are no help, so it points to the hardest step alone.
    const MOST_LETTERED: usize = 3;
    let crux = hint.reasons.iter().map(Reason::numbers).max_by_key(Vec::len);
    let numbers = crux
        .filter(|_| names.lettered.is_some() && hint.numbers().len() > MOST_LETTERED)
        .unwrap_or_else(|| hint.numbers());
    let beside = hint.square.sides().into_iter().find(|&at| names.view.number(at).is_some());
    match (&numbers[..], beside) {
        ([], Some(beside)) if !hint.reasons.is_empty() => {
            format!("Look at which shapes fit beside {}.", names.number(beside))
        }
        ([], _) => "Look at the boat.".into(),
        (numbers, _) => format!("Look at {}.", names.numbers(numbers)),
    }
}

/// The second stage of a hint.
pub fn why(hint: &Hint, names: &mut Names) -> String {
    match &hint.reasons[..] {
        [] => format!("The boat's square, {}, is always safe.", names.square(hint.square)),
        reasons => reasons.iter().map(|told| reason(told, names)).collect::<Vec<_>>().join(" "),
    }
}

pub(super) fn reason(reason: &Reason, names: &mut Names) -> String {
    match reason {
        Reason::Numbers(reason) => tracker::reason(reason, names),
        Reason::Shapes(reason) => wilds::reason(reason, names),
    }
}

pub fn inquest(inquest: &Inquest, names: &mut Names) -> String {
    let verdict = match &inquest.verdict {
        Verdict::Proved(reasons) => match &reasons.last().map(Reason::numbers).unwrap_or_default()[..] {
            [] => "The shapes had proved it dangerous.".into(),
            numbers => format!("The numbers had proved it dangerous: see {}.", names.numbers(numbers)),
        },
        Verdict::Gamble => {
            format!("It was a gamble: no {} numbers settled that square.", spelt(names.view.rules().numbers_at_once()))
        }
        Verdict::Ocean => "The ocean is never safe.".into(),
    };
    match inquest.safe_step {
        Some(square) if names.lettered.is_some() => format!("{verdict} The step to {} was safe.", names.square(square)),
        Some(square) => format!("{verdict} {} was a safe step.", names.square(square)),
        None => format!("{verdict} No step was proved safe."),
    }
}
