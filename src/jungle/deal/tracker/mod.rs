//! The solver and the dealer for Tracker, where hazards are single squares, as in Minesweeper.

mod clue;
mod crossing;
mod dealer;
mod solver;

pub use self::clue::{Clue, bit};
#[cfg(test)]
pub use self::crossing::{TrackerWalk, cleared_by_zeros};
pub use self::crossing::{is_crossed_by_zeros, needs_of_numbers};
pub use self::dealer::deal_tracker;
pub use self::solver::{Proof, TrackerSolver};
