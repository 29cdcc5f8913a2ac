//! Test cases for students' own programs: small inputs to both exercises, the simplest first.
//!
//! With that order, the first case that a wrong program fails is small enough to follow by hand.
//! `judge` decides whether a program's output is right. `tests` checks the cases and the judge
//! against wrong programs.

mod case;
mod circle;
pub mod judge;
mod jungle;
mod random;
mod readme;
#[cfg(test)]
mod tests;

use self::case::numbered;
pub use self::case::{Case, Seating, Trip};
use crate::random::Random;

/// The maximum number of random cases for each exercise.
pub const MAX_COUNT: u16 = 999;

/// The cases of both exercises, and the text that says how to use them.
pub struct Cases {
    pub jungle: Vec<Case<Trip>>,
    pub circle: Vec<Case<Seating>>,
    pub readme: String,
}

impl Cases {
    /// The fixed set of cases, designed to catch wrong programs.
    pub fn standard() -> Self {
        Self {
            jungle: numbered(jungle::PLANS.iter().map(|plan| (plan.name, plan.trip()))),
            circle: numbered(circle::PLANS.iter().map(|plan| (plan.name, plan.seating()))),
            readme: readme::standard(),
        }
    }

    /// `count` different cases of each exercise. With the same seed, a larger count gives the same
    /// cases followed by more.
    pub fn random(count: u16, seed: u64) -> Self {
        let trips = random::trips(count.into(), &mut Random::new(seed));
        let circles = random::circles(count.into(), &mut Random::new(seed));
        Self {
            jungle: numbered(trips.into_iter().map(|trip| ("random", trip))),
            circle: numbered(circles.into_iter().map(|circle| ("random", Seating::plain(circle)))),
            readme: readme::random(count, seed),
        }
    }
}
