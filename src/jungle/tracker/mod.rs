//! Reasoning about Tracker islands: what numbers prove, hints, grades and dealing to a grade.
//!
//! The solver and the hints are fed numbers only, never an island.

mod clue;
mod deal;
mod grade;
mod hint;
mod solver;
mod suppose;
#[cfg(test)]
mod tests;

pub(crate) use clue::{Clue, Fact};
pub use grade::Grade;
pub(crate) use grade::Needs;
pub(crate) use hint::{Findings, Hint, Inquest, Reason, Verdict};
pub(crate) use suppose::Consequence;
