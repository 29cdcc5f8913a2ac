//! Why a circle cannot be played as asked.

use super::circle::CircleError;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GameError {
    #[error(transparent)]
    Circle(#[from] CircleError),
    #[error("more than 10^18 players, which is the limit")]
    SizePastLimit,
    #[error("with more than 10 million players, the limit for k is 1 million (10^6)")]
    StepPastLimit,
    #[error("the player to start must be one of 1 to {size}")]
    NoSuchPlayer { size: u64 },
    #[error("the password is 0, and a count of 0 reaches nobody")]
    ZeroPassword,
    #[error("player {player} has N = 0, and under the password rule a count of 0 reaches nobody")]
    ZeroCount { player: usize },
}

impl GameError {
    pub(super) fn check_player(player: u64, size: u64) -> Result<(), Self> {
        if (1..=size).contains(&player) { Ok(()) } else { Err(Self::NoSuchPlayer { size }) }
    }
}
