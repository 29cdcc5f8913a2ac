//! Gives Tracker's hints in stages, and remembers what they have shown.

use crate::jungle::tracker::{Fact, Findings, Hint};
use crate::jungle::{Position, View};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    WhereToLook(Hint),
    SafeSquare(Hint),
}

#[derive(Debug, Default)]
pub struct Guide {
    advice: Option<Advice>,
    findings: Findings,
    hints_taken: usize,
    steps_when_asked: usize,
}

impl Guide {
    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub fn proved(&self, at: Position) -> Option<Fact> {
        self.findings.fact(at)
    }

    pub fn hints_taken(&self) -> usize {
        self.hints_taken
    }

    /// Where the hint begins, until the player moves on.
    pub fn focus(&self, view: &View) -> Option<Position> {
        let (Advice::WhereToLook(hint) | Advice::SafeSquare(hint)) = self.advice.as_ref()?;
        (self.steps_when_asked == view.steps()).then(|| hint.clues().last().map_or(hint.square, |clue| clue.at))
    }

    /// Goes on to the next stage. `None` if the numbers prove nothing new.
    pub(super) fn ask(&mut self, view: &View) -> Option<&Advice> {
        self.steps_when_asked = view.steps();
        let advice = match self.advice.take() {
            Some(Advice::WhereToLook(hint) | Advice::SafeSquare(hint)) => {
                self.findings.add(&hint);
                Advice::SafeSquare(hint)
            }
            None => {
                let hint = Hint::find(view, &self.findings)?;
                self.hints_taken += 1;
                Advice::WhereToLook(hint)
            }
        };
        Some(self.advice.insert(advice))
    }

    pub(super) fn dismiss(&mut self) {
        self.advice = None;
    }
}
