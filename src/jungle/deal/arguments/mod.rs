//! The arguments that a person uses where hazards have shapes, and what each of them proves.
//!
//! These are definitions. Which one a hint picks, and how it is told, is up to `reason`.

mod argument;
mod knowledge;
mod reasoner;

pub use self::argument::{Argument, Method};
pub use self::knowledge::Knowledge;
pub use self::reasoner::{Inference, Limit, Reasoner};
