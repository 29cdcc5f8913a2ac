//! Who is left out: players in a circle remove one another until one is left.
//!
//! Each player has a number N. The actor removes the player N places ahead among those still
//! standing, the actor being place 0, and the next player ahead of the removed one acts next.
//!
//! ```
//! use marooned::left_out::Circle;
//!
//! let circle = Circle::new(vec![3, 5, 2, 6, 4])?;
//! let turns: Vec<_> = circle.turns().map(|turn| (turn.actor, turn.removed)).collect();
//! assert_eq!(turns, [(1, 4), (5, 5), (1, 1), (2, 3)]);
//! assert_eq!(circle.left_out(), 2);
//!
//! // The Josephus problem is the case where everyone has the same number.
//! assert_eq!(Circle::every(41, 3)?.left_out(), 31);
//! # Ok::<(), marooned::left_out::CircleError>(())
//! ```

mod circle;
mod error;
mod game;
mod josephus;
mod memory;
mod names;
mod numbers;
mod replay;
mod standing;
#[cfg(test)]
mod tests;
mod turns;
mod variant;

pub use self::circle::{Circle, CircleError};
pub(crate) use self::error::GameError;
pub(crate) use self::game::Game;
pub(crate) use self::josephus::Josephus;
pub(crate) use self::memory::OutOfMemory;
pub(crate) use self::names::Names;
pub(crate) use self::numbers::Numbers;
pub(crate) use self::replay::{Fate, Replay};
pub use self::turns::{Turn, Turns};
pub(crate) use self::variant::{Rule, Variant};
