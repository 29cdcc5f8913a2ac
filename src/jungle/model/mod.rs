//! Islands, their rules, and what a player sees of them.

mod evidence;
mod game;
mod grid;
mod hazard;
mod island;
mod kind;
mod places;
mod position;
mod squares;
mod terrain;
mod view;

pub use self::evidence::{Evidence, Fact};
pub use self::game::Game;
pub use self::grid::{Grid, route};
pub use self::hazard::{Body, Hazard, Outcome};
pub use self::island::{Island, IslandError, Misplaced};
pub use self::kind::Kind;
pub use self::places::{Facts, Place, Places};
pub use self::position::{Direction, Position};
pub use self::squares::Squares;
pub use self::terrain::{Ground, Terrain};
pub use self::view::{Move, Status, View};
