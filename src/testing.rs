//! Helpers that the tests of several modules share.

use std::convert::Infallible;

use proptest::test_runner::{Config, RngSeed};

use crate::files;
use crate::jungle::{Direction, Game, Island};
use crate::left_out::{Circle, Replay};

/// Runs the same cases every time.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(0x15_1a_4d), failure_persistence: None, ..Config::default() }
}

pub fn recorded(circle: Circle) -> Replay {
    let Ok(replay) = Replay::record(circle.into(), |_| Ok::<_, Infallible>(()));
    replay
}

/// The example in the manual.
pub const EXAMPLE: &str = "-3 10\n5 6\n-2 4\n-6 -3\n3 -5\n";

pub fn island(text: &str) -> Island {
    files::island::parse(text).unwrap()
}

/// The directions of a route such as `NNW`.
pub fn route(initials: &str) -> impl Iterator<Item = Direction> {
    initials.chars().map(|initial| Direction::ALL.into_iter().find(|way| way.to_string().starts_with(initial)).unwrap())
}

/// The game on the island of this text, after this route.
pub fn walked(text: &str, initials: &str) -> Game {
    let mut game = Game::new(island(text));
    route(initials).for_each(|way| _ = game.step(way));
    game
}
