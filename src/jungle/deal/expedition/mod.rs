//! Charting an island by the six arguments, and dealing expeditions to a grade.

mod charting;
mod dealer;

#[cfg(test)]
pub use self::charting::Charting;
pub use self::charting::needs_of_charting;
#[cfg(test)]
pub use self::dealer::Plan;
pub use self::dealer::deal_expedition;
