//! Hints, inquests and the judge of gambles, which are all free to improve. They are fed evidence,
//! and never an island.

mod find;
mod hint;
mod inquiry;
mod judge;
mod number_reason;
mod objection;
mod shape_reason;
mod tracker;
mod wilds;

pub use self::hint::{Asker, Findings, Hint, Inquest, Reason, Verdict};
pub use self::judge::Gamble;
pub use self::number_reason::{Consequence, NumberReason};
pub use self::objection::{Fault, Objection};
pub use self::shape_reason::{Case, ShapeReason, Shared};
pub use self::wilds::proved_bodies;
