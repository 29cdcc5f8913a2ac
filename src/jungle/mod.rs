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
//! On a Tracker island the hazards are many, and each square walked counts those around it.
//!
//! ```
//! use marooned::jungle::{Game, Grade, Island, Position};
//!
//! let game = Game::new(Island::graded(Grade::Tricky, 7).expect("this seed has an island"));
//! assert_eq!(game.view().number(Position::START), Some(0));
//! assert_eq!(game.view().number(Position::new(5, 5)), None);
//! ```

mod daily;
mod deal;
mod evidence;
mod game;
mod grade;
mod grid;
mod hazard;
mod hint;
mod island;
mod layout;
mod position;
mod random;
mod reasoning;
mod rules;
#[cfg(test)]
mod tests;
pub(crate) mod tracker;
mod view;
pub(crate) mod walk;
pub(crate) mod wilds;

pub(crate) use deal::{Deal, Level};
pub(crate) use evidence::{Evidence, Fact};
pub use game::Game;
pub use grade::Grade;
pub(crate) use grade::Needs;
pub(crate) use grid::{Grid, route};
pub use hazard::{Hazard, Outcome};
pub(crate) use hint::{Findings, Hint, Inquest, Reason, Verdict};
pub use island::{Island, IslandError, Misplaced};
pub use position::{Direction, Position};
pub(crate) use rules::Rules;
pub(crate) use view::Move;
pub use view::{Status, View};
pub(crate) use walk::Walk;
pub use wilds::Ground;
