//! Frozen: the dealers, and the solving and searching that they depend on.
//!
//! A seed gives the same island for ever, so even the order in which these work may not change.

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
