//! Island generation from a seed (*dealing*), and the solvers and searches that it depends on.
//!
//! This module is frozen: a seed must give the same island for ever. Even the order in which a
//! solver does its work must not change, because that order can affect the island.
//!
//! A solver never sees the island itself. To grade or deal an island, a small driver simulates a
//! player: it asks the solver for a safe step, and then reveals only the number on that square.
//! Each dealer gives up after a fixed amount of work.
//!
//! | Solver | Module | Used for |
//! |---|---|---|
//! | `TrackerSolver` | `tracker` | dealing and grading Tracker, and its hints |
//! | `WildsSolver` | `wilds` | dealing and grading Wilds, and nothing else |
//! | `Reasoner` | `arguments` | dealing and grading expeditions; hints in expeditions and Wilds |
//! | `Search` | `search` | finding bodies that match the Wilds dealer's numbers; judging gambles |
//!
//! A *number* is the count of hazards on the eight neighbours of a square, as in Minesweeper. A
//! square is *settled* once it is known to be safe or to hold a hazard, and *open* until then.

mod arguments;
mod classic;
mod daily;
mod expedition;
mod grade;
mod level;
mod search;
pub mod tracker;
mod ways;
pub mod wilds;

pub use self::arguments::{Argument, Inference, Knowledge, Limit, Method, Reasoner};
pub use self::daily::{Daily, Series};
#[cfg(test)]
pub use self::expedition::{Charting, Plan};
pub use self::grade::{Grade, Needs};
pub use self::level::{Deal, Level};
pub use self::search::{Budget, Search};
pub use self::ways::Number;
