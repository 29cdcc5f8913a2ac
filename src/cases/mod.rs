//! Test cases for students' own programs: small inputs to both exercises, the simplest first.
//!
//! The first case that a wrong program fails is then small enough to follow by hand.
//! `tests/program/cases` proves the standard set against wrong programs.

mod case;
mod circle;
mod jungle;
mod random;
mod readme;

pub use self::case::Trip;
use self::case::{Case, numbered};
use crate::left_out::Circle;
use crate::random::Random;

/// The most random cases of each exercise.
pub const MAX_COUNT: u16 = 999;

/// The cases of both exercises, and the text that says how to use them.
pub struct Cases {
    pub jungle: Vec<Case<Trip>>,
    pub circle: Vec<Case<Circle>>,
    pub readme: String,
}

impl Cases {
    /// The set that is made to catch wrong programs.
    pub fn standard() -> Self {
        Self {
            jungle: numbered(jungle::PLANS.iter().map(|plan| (plan.name, plan.trip()))),
            circle: numbered(circle::PLANS.iter().map(|plan| (plan.name, plan.circle()))),
            readme: readme::standard(),
        }
    }

    /// `count` different cases of each exercise. A larger count only adds to a seed's cases.
    pub fn random(count: u16, seed: u64) -> Self {
        let trips = random::trips(count.into(), &mut Random::new(seed));
        let circles = random::circles(count.into(), &mut Random::new(seed));
        Self {
            jungle: numbered(trips.into_iter().map(|trip| ("random", trip))),
            circle: numbered(circles.into_iter().map(|circle| ("random", circle))),
            readme: readme::random(count, seed),
        }
    }
}
