//! Frozen: the dealers, and the solving and searching that they depend on.
//!
//! A seed gives the same island for ever, so even the order in which these work may not change.
//!
//! No solver is given an island. To grade or deal one, a small driver walks it: it asks a solver
//! for a safe step, and tells it only the number there. Each dealer gives up after a fixed amount
//! of work.
//!
//! | Solver | In | Used for |
//! |---|---|---|
//! | `TrackerSolver` | `tracker` | dealing and grading Tracker, and its hints |
//! | `WildsSolver` | `wilds` | dealing and grading Wilds, and nothing else |
//! | `Reasoner` | `arguments` | dealing and grading expeditions; hints there and in Wilds |
//! | `Search` | `search` | bodies for the Wilds dealer's numbers, and judging gambles |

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
