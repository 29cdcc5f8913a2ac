//! The solver and the dealer for Wilds, where hazards have shapes.

mod dealer;
pub mod landscape;
mod solver;
mod technique;

pub use self::dealer::deal_wilds;
#[cfg(test)]
pub use self::dealer::{LAYOUT_BUDGET, Recipe};
pub use self::solver::needs_of_shapes;
#[cfg(test)]
pub use self::solver::{WildsSolver, WildsWalk};
#[cfg(test)]
pub use self::technique::Technique;
