//! The sentences that the screen and the plain commands share, so that their wording is the same.

pub mod jungle;
pub mod left_out;
pub mod logbook;
pub mod naming;
pub mod page;
pub mod proof;
pub mod share;
#[cfg(test)]
mod tests;
mod tracker;
mod wilds;

pub use self::wilds::{EMPTIED_SIGN, SHARED_SIGN, bodies};
