//! Wilds: ground, the bodies that lie on it, and reasoning about where they fit.

mod body;
mod deal;
mod landscape;
mod places;
mod reason;
mod solver;
mod squares;
mod technique;
mod terrain;
#[cfg(test)]
mod tests;

pub(crate) use body::Body;
pub(crate) use reason::{Argument, Reason};
pub(super) use reason::{hint, inquire};
pub(super) use solver::needs;
pub use terrain::Ground;
pub(crate) use terrain::Terrain;

/// The largest Wilds island is 21×21, so that a set of its squares is a few machine words.
pub(super) const MOST_RADIUS: i32 = 10;
