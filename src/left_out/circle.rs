//! The players and their numbers, before anyone is removed.

use std::fmt;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::Turns;

/// Players 1, 2, 3, … in a circle, each with a number. Never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Circle {
    numbers: Vec<i64>,
}

/// Why there is no such circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CircleError {
    /// There are no players.
    Empty,
    /// There are more than [`Circle::MAX_PLAYERS`].
    TooLarge,
    /// "Every k-th" was asked for with a k below 1.
    StepTooSmall,
}

impl Circle {
    /// The most players that a circle holds.
    pub const MAX_PLAYERS: usize = 10_000_000;

    /// A circle in which player 1 has the first number, player 2 the second, and so on.
    pub fn new(numbers: Vec<i64>) -> Result<Self, CircleError> {
        check_size(numbers.len())?;
        Ok(Self { numbers })
    }

    /// The Josephus problem: every `k`-th of `size` players is removed.
    pub fn every(size: usize, k: i64) -> Result<Self, CircleError> {
        check_size(size)?;
        if k < 1 {
            return Err(CircleError::StepTooSmall);
        }
        Self::new(vec![k - 1; size])
    }

    /// Numbers from 1 up to the size, or up to 9 in a small circle so that some go a full lap.
    pub(crate) fn random(size: usize, seed: u64) -> Result<Self, CircleError> {
        check_size(size)?;
        let mut rng = Pcg32::seed_from_u64(seed);
        let most = size.max(9) as i64;
        Self::new((0..size).map(|_| rng.random_range(1..=most)).collect())
    }

    /// How many players there are at the start.
    pub fn size(&self) -> usize {
        self.numbers.len()
    }

    /// The number of a player, who is counted from 1.
    pub fn number(&self, player: usize) -> Option<i64> {
        self.numbers.get(player.checked_sub(1)?).copied()
    }

    /// The same circle with other numbers for some of its players.
    pub(crate) fn changed(&self, changes: impl IntoIterator<Item = (usize, i64)>) -> Self {
        let mut numbers = self.numbers.clone();
        for (player, number) in changes {
            numbers[player - 1] = number;
        }
        Self { numbers }
    }

    /// Plays the game. Each turn takes O(log n) time, whatever the actor's number.
    pub fn turns(&self) -> Turns<'_> {
        Turns::new(&self.numbers)
    }

    /// The last player standing.
    pub fn left_out(&self) -> usize {
        self.turns().last().map_or(1, |turn| turn.next)
    }
}

fn check_size(size: usize) -> Result<(), CircleError> {
    match size {
        0 => Err(CircleError::Empty),
        1..=Circle::MAX_PLAYERS => Ok(()),
        _ => Err(CircleError::TooLarge),
    }
}

impl fmt::Display for CircleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Empty => "a circle needs at least one player",
            Self::TooLarge => "more than 10 million players, which is the limit",
            Self::StepTooSmall => "\"every k-th\" needs a k of 1 or more",
        })
    }
}

impl std::error::Error for CircleError {}
