//! Solves the Josephus problem, in which every k-th player is removed, without playing the game.
//!
//! It uses a recurrence. If seat s is left out in a circle of n players, then seat
//! (s + k) mod (n + 1) is left out in a circle of n + 1. Seats count from 0.

use std::iter::successors;

use super::circle::{Circle, CircleError};
use super::error::GameError;

/// A Josephus problem, limited in size so that solving it takes well under a second.
#[derive(Clone, Copy, Debug)]
pub struct Josephus {
    size: u64,
    k: u64,
}

impl Josephus {
    const MAX_PLAYERS: u64 = 10u64.pow(18);
    /// The limit on k when there are more than [`Circle::MAX_PLAYERS`], since the work grows with
    /// k.
    const MAX_STEP: u64 = 10u64.pow(6);

    pub fn new(size: u64, k: i64) -> Result<Self, GameError> {
        match (size, k) {
            (0, _) => Err(CircleError::Empty.into()),
            (_, ..1) => Err(CircleError::StepTooSmall.into()),
            _ if size > Self::MAX_PLAYERS => Err(GameError::SizePastLimit),
            _ if size > Circle::MAX_PLAYERS as u64 && k as u64 > Self::MAX_STEP => {
                Err(GameError::StepPastLimit)
            }
            _ => Ok(Self { size, k: k as u64 }),
        }
    }

    /// The player who is left out if player `first` starts. This takes O(k log n) time for n
    /// players. Each extra player only adds k to the winning seat until that seat wraps round, so
    /// the loop adds many players at once.
    pub fn left_out(self, first: u64) -> Result<u64, GameError> {
        let Self { size, k } = self;
        GameError::check_player(first, size)?;
        let mut seat = 0;
        let mut players = 1;
        while players < size {
            let before_passing = (players - seat - 1).checked_div(k - 1).unwrap_or(size);
            let added = (before_passing + 1).min(size - players);
            players += added;
            seat = (seat + added * k) % players;
        }
        Ok((seat + first - 1) % size + 1)
    }

    /// The player who is left out in a circle of each size: 1, 2, 3, …
    pub fn series(k: i64) -> impl Iterator<Item = u64> {
        let next = move |&(players, seat): &(u64, u64)| {
            Some((players + 1, (seat + k.unsigned_abs()) % (players + 1)))
        };
        successors(Some((1, 0)), next).map(|(_, seat)| seat + 1)
    }
}
