//! The jungle: walk from the middle of a square island to the boat, past hidden hazards.
//!
//! An [`Island`] is the set-up, a [`Game`] plays it, and a [`View`] is all that the player knows.
//!
//! ```
//! use marooned::jungle::{Direction, Game, Hazard, Island, Outcome, Position, Status};
//!
//! let at = Position::new;
//! let island = Island::classic(at(0, 2), [at(1, 0), at(0, -1), at(-2, 2), at(1, 1)])?;
//! assert_eq!(island.is_consumed(at(0, -1)), Some(Hazard::Lion));
//!
//! let mut game = Game::new(island);
//! assert_eq!(game.step(Direction::North), Some(Outcome::Jungle));
//! assert_eq!(game.step(Direction::North), Some(Outcome::Escaped));
//! assert_eq!(game.view().status(), &Status::Escaped);
//! assert_eq!(game.step(Direction::South), None);
//! # Ok::<(), marooned::jungle::IslandError>(())
//! ```
//!
//! A Tracker island has many hazards. Each walked square shows how many of its neighbours hold one.
//!
//! ```
//! use marooned::jungle::{Game, Grade, Island, Position};
//!
//! let game = Game::new(Island::graded(Grade::Tricky, 7).expect("this seed has an island"));
//! assert_eq!(game.view().number(Position::START), Some(0));
//! assert_eq!(game.view().number(Position::new(5, 5)), None);
//! ```

mod deal;
mod model;
mod reason;
#[cfg(test)]
mod tests;
mod walk;

pub use self::deal::Grade;
#[cfg(test)]
pub(crate) use self::deal::Search;
pub(crate) use self::deal::tracker::Clue;
#[cfg(test)]
pub(crate) use self::deal::wilds::LAYOUT_BUDGET;
pub(crate) use self::deal::{Argument, Daily, Deal, Level, Needs, Series};
pub(crate) use self::model::{Body, Fact, Kind, Move, Terrain, route};
pub use self::model::{
    Direction, Game, Ground, Hazard, Island, IslandError, Misplaced, Outcome, Position, Status,
    View,
};
pub(crate) use self::reason::{
    Case, Consequence, Fault, Findings, Gamble, Hint, Inquest, NumberReason, Objection, Reason,
    ShapeReason, Shared, Verdict,
};
pub(crate) use self::walk::{
    Conflict, Footing, LogEntry, Obstacle, Past, Score, ScoredStep, Stage, Tally, Trust, Walk,
};
