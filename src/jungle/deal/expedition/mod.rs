//! The grader and the dealer for expeditions, where the player must walk every safe square.

mod charting;
mod dealer;

#[cfg(test)]
pub use self::charting::Charting;
pub use self::charting::needs_of_charting;
#[cfg(test)]
pub use self::dealer::Plan;
pub use self::dealer::deal_expedition;
