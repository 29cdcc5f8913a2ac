//! Finds hints, explains deaths (inquests), and decides whether a step was a gamble.
//!
//! All of this works from the player's evidence and never sees the island. Unlike `deal`, this
//! module is not frozen, so its answers may improve between releases.
//!
//! These terms are used throughout:
//!
//! - A *number* is the count of neighbouring hazards that a walked square shows. Each number is a
//!   constraint on the squares round it.
//! - A square is *settled* if it is known to be safe or known to hold a hazard. Otherwise it is
//!   *open*.
//! - A number *lacks* the hazards that are still to be found. It is *filled* when it lacks none.
//! - A *way* is a set of places whose bodies would satisfy a number, or a pair of numbers.
//! - A *case* is one place or one way that an argument has to consider.
//! - A *layout* is an arrangement of hazards.

mod find;
mod hint;
mod inquiry;
mod judge;
mod number_reason;
mod objection;
mod shape_reason;
mod tracker;
mod wilds;

pub use self::hint::{Findings, Hint, Inquest, PlayerState, Reason, Verdict};
pub use self::judge::Gamble;
pub use self::number_reason::{Consequence, NumberReason};
pub use self::objection::{Fault, Objection};
pub use self::shape_reason::{Case, ShapeReason, Shared};
pub use self::wilds::proved_bodies;
