//! Helpers that the tests of several modules share.

use std::convert::Infallible;

use proptest::test_runner::{Config, RngSeed};

use crate::left_out::{Circle, Replay};

/// Runs the same cases every time.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(0x15_1a_4d), failure_persistence: None, ..Config::default() }
}

pub fn recorded(circle: Circle) -> Replay {
    let Ok(replay) = Replay::record(circle, |_| Ok::<_, Infallible>(()));
    replay
}
