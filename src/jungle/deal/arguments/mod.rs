//! Human-style inference rules (*arguments*) for islands whose hazards have shapes.
//!
//! This module only defines what each argument proves. The `reason` module chooses the argument for
//! a hint, and explains it.

mod argument;
mod knowledge;
mod reasoner;

pub use self::argument::{Argument, Method};
pub use self::knowledge::Knowledge;
pub use self::reasoner::{Inference, Limit, Reasoner};
