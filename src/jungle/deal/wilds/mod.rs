//! What numbers and shapes prove, and dealing Wilds islands to a grade.

mod dealer;
mod landscape;
mod solver;
mod technique;

#[cfg(test)]
pub use self::dealer::{LAYOUT_BUDGET, Recipe};
#[cfg(test)]
pub use self::solver::SolverWalk;
pub use self::solver::{Solver, needs_of_shapes};
pub use self::technique::{Deduction, Number, Technique};
