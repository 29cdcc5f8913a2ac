//! Telling hints and deaths. Plain lines give coordinates; the screen points at the map with letters.

use super::{list, spelt, tracker, wilds};
use crate::jungle::walk::Stage;
use crate::jungle::wilds::Body;
use crate::jungle::{Hint, Inquest, Position, Reason, Rules, Verdict, View, Walk};

/// What squares are called.
pub struct Names<'a> {
    view: &'a View,
    /// The squares that have a letter, in the order of the alphabet, or `None` for coordinates.
    lettered: Option<Vec<Position>>,
}

impl<'a> Names<'a> {
    pub fn coordinates(view: &'a View) -> Self {
        Self { view, lettered: None }
    }

    pub(super) fn square(&mut self, at: Position) -> String {
        let Some(lettered) = &mut self.lettered else { return at.to_string() };
        if !lettered.contains(&at) {
            lettered.push(at);
        }
        letters(lettered).find(|&(_, square)| square == at).map_or_else(|| at.to_string(), |(letter, _)| letter.into())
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

fn letters(squares: &[Position]) -> impl Iterator<Item = (char, Position)> {
    ('A'..='Z').zip(squares.iter().copied())
}

pub fn no_hint(rules: Rules) -> String {
    format!("No {} numbers prove any new square safe. From here it is a gamble.", spelt(rules.numbers_at_once()))
}

/// The first stage of a hint.
pub fn where_to_look(hint: &Hint, names: &mut Names) -> String {
    let beside = hint.square.sides().into_iter().find(|&at| names.view.number(at).is_some());
    match (&hint.numbers()[..], beside) {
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

fn reason(reason: &Reason, names: &mut Names) -> String {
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
        Some(square) => format!("{verdict} {} was a safe step.", names.square(square)),
        None => format!("{verdict} No step was proved safe."),
    }
}

/// As much of an explanation as is shown at once.
pub struct Page {
    pub text: String,
    pub letters: Vec<(char, Position)>,
    /// The step of reasoning that it tells.
    pub reason: Option<Reason>,
    /// Bodies to draw as they might lie.
    pub supposed: Vec<Body>,
}

impl Page {
    fn new(view: &View, reason: Option<&Reason>, supposed: &[Body], tell: impl FnOnce(&mut Names) -> String) -> Self {
        let mut names = Names { view, lettered: Some(Vec::new()) };
        let text = tell(&mut names);
        let letters = letters(&names.lettered.unwrap_or_default()).collect();
        Self { text, letters, reason: reason.cloned(), supposed: supposed.to_vec() }
    }

    /// A page for each step, and where a step has a few ways for bodies to lie, for each of those.
    fn of_reasons(view: &View, reasons: &[Reason]) -> Vec<Self> {
        let mut pages = Vec::new();
        // What a zero clears is marked on the board already.
        let is_by_zero = |told: &Reason| matches!(told.numbers()[..], [only] if view.number(only) == Some(0));
        for told in reasons.iter().filter(|&told| !is_by_zero(told) || Some(told) == reasons.last()) {
            let ways = if let Reason::Shapes(shapes) = told { shapes.argument.ways() } else { Vec::new() };
            let only_way = if let [only] = &ways[..] { &only[..] } else { &[] };
            pages.push(Self::new(view, Some(told), only_way, |names| reason(told, names)));
            for (index, way) in ways.iter().enumerate().filter(|_| wilds::WAYS_SHOWN.contains(&ways.len())) {
                let text = format!("Way {} of {}: {}.", index + 1, ways.len(), wilds::bodies(way));
                let letters = pages.last().map(|page: &Self| page.letters.clone()).unwrap_or_default();
                pages.push(Self { text, letters, reason: Some(told.clone()), supposed: way.clone() });
            }
        }
        pages
    }

    /// The explanation of the hint or the death that is still news.
    pub fn all(walk: &Walk) -> Vec<Self> {
        let view = walk.view();
        let single = |tell: &dyn Fn(&mut Names) -> String| vec![Self::new(view, None, &[], tell)];
        match (walk.hint(), walk.inquest()) {
            (Some((hint, Stage::WhereToLook)), _) => single(&|names| where_to_look(hint, names)),
            (Some((hint, _)), _) if hint.reasons.is_empty() => single(&|names| why(hint, names)),
            (Some((hint, _)), _) => Self::of_reasons(view, &hint.reasons),
            (None, Some(Inquest { verdict: Verdict::Proved(reasons), .. })) => Self::of_reasons(view, reasons),
            (None, Some(held)) => single(&|names| inquest(held, names)),
            (None, None) => Vec::new(),
        }
    }
}
