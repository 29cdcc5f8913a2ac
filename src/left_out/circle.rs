//! The players and their numbers, before anyone is removed.

use std::collections::BTreeMap;
use std::iter::repeat_n;

use super::memory::OutOfMemory;
use super::numbers::Numbers;
use super::turns::Turns;
use super::variant::Variant;
use crate::random::Random;

/// Players 1, 2, 3, … in a circle, each with a number. Never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Circle {
    numbers: Numbers,
}

/// Why a circle cannot be created.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CircleError {
    /// There are no players.
    #[error("a circle needs at least one player")]
    Empty,
    /// There are more than [`Circle::MAX_PLAYERS`].
    #[error("more than 10 million players, which is the limit")]
    TooLarge,
    /// "Every k-th" was asked for with a k below 1.
    #[error("\"every k-th\" needs a k of 1 or more")]
    StepTooSmall,
    /// There is not enough memory for this many players.
    #[error("out of memory: there is not enough for so many players")]
    OutOfMemory,
}

impl Circle {
    /// The most players that a circle holds.
    pub const MAX_PLAYERS: usize = 10_000_000;

    /// A circle in which player 1 has the first number, player 2 the second, and so on.
    pub fn new(numbers: Vec<i64>) -> Result<Self, CircleError> {
        Self::collect(numbers.into_iter())
    }

    pub(crate) fn of(numbers: Numbers) -> Result<Self, CircleError> {
        check_size(numbers.len())?;
        Ok(Self { numbers })
    }

    fn collect(numbers: impl ExactSizeIterator<Item = i64>) -> Result<Self, CircleError> {
        check_size(numbers.len())?;
        Ok(Self { numbers: Numbers::collect(numbers.len(), numbers)? })
    }

    /// The Josephus problem: every `k`-th of `size` players is removed.
    pub fn every(size: usize, k: i64) -> Result<Self, CircleError> {
        check_size(size)?;
        if k < 1 {
            return Err(CircleError::StepTooSmall);
        }
        Self::collect(repeat_n(k - 1, size))
    }

    /// A circle with random numbers from 1 to `size`, or from 1 to 9 if `size` is smaller. In a
    /// small circle, some counts then go a full lap.
    pub(crate) fn random(size: usize, seed: u64) -> Result<Self, CircleError> {
        let mut rng = Random::new(seed);
        let most = size.max(9) as u64;
        Self::collect((0..size).map(|_| 1 + rng.below(most) as i64))
    }

    /// How many players there are at the start.
    pub fn size(&self) -> usize {
        self.numbers.len()
    }

    /// A player's number N, or `None` if there is no such player. Players are counted from 1.
    pub fn number(&self, player: usize) -> Option<i64> {
        (1..=self.size()).contains(&player).then(|| self.numbers.get(player - 1))
    }

    pub(crate) fn numbers(&self) -> &Numbers {
        &self.numbers
    }

    /// A copy of the circle with some numbers replaced. `changes` maps a player to their new
    /// number.
    pub(super) fn changed(&self, changes: &BTreeMap<usize, i64>) -> Result<Self, CircleError> {
        let new_number = |(seat, old)| changes.get(&(seat + 1)).copied().unwrap_or(old);
        Self::collect(self.numbers.iter().enumerate().map(new_number))
    }

    /// Plays the game. Each turn takes O(log n) time, whatever the actor's number.
    pub fn turns(&self) -> Turns<'_> {
        Turns::new(&self.numbers, Variant::USUAL)
    }

    /// The last player standing.
    pub fn left_out(&self) -> usize {
        self.turns().left_out()
    }
}

fn check_size(size: usize) -> Result<(), CircleError> {
    match size {
        0 => Err(CircleError::Empty),
        1..=Circle::MAX_PLAYERS => Ok(()),
        _ => Err(CircleError::TooLarge),
    }
}

impl From<OutOfMemory> for CircleError {
    fn from(OutOfMemory: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}
