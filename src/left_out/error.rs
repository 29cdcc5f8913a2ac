//! Why a circle cannot be played as asked.

use std::fmt;

use super::circle::CircleError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameError {
    Circle(CircleError),
    SizePastLimit,
    StepPastLimit,
    NoSuchPlayer { size: u64 },
    ZeroPassword,
    ZeroCount { player: usize },
}

impl GameError {
    pub(super) fn check_player(player: u64, size: u64) -> Result<(), Self> {
        if (1..=size).contains(&player) { Ok(()) } else { Err(Self::NoSuchPlayer { size }) }
    }
}

impl From<CircleError> for GameError {
    fn from(error: CircleError) -> Self {
        Self::Circle(error)
    }
}

impl fmt::Display for GameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Circle(error) => error.fmt(f),
            Self::SizePastLimit => write!(f, "more than 10^18 players, which is the limit"),
            Self::StepPastLimit => write!(f, "with more than 10 million players, the limit for k is 1 million (10^6)"),
            Self::NoSuchPlayer { size } => write!(f, "the player to start must be one of 1 to {size}"),
            Self::ZeroPassword => write!(f, "the password is 0, and a count of 0 reaches nobody"),
            Self::ZeroCount { player } => {
                write!(f, "player {player} has N = 0, and under the password rule a count of 0 reaches nobody")
            }
        }
    }
}

impl std::error::Error for GameError {}
