//! Reasoning about Tracker islands: what numbers prove, hints, grades and dealing to a grade.
//!
//! The solver and the hints are fed numbers only, never an island.

mod clue;
mod deal;
mod grade;
mod reason;
mod solver;
mod suppose;
#[cfg(test)]
mod tests;

pub(crate) use clue::Clue;
pub(super) use grade::{cleared_by_zeros, needs};
pub(crate) use reason::Reason;
pub(super) use reason::{hint, inquire};
pub(crate) use suppose::Consequence;
