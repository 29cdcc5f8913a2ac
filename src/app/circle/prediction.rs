//! A guess at what a circle will do, made before it is shown.

use super::playback::{Playback, Scene};
use crate::left_out::Replay;

/// What a prediction is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    NextToGo,
    LeftOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prediction {
    pub subject: Subject,
    /// The turn that settles it.
    turn: usize,
    /// `None` while it is being picked.
    pub player: Option<usize>,
}

impl Prediction {
    /// The game must not be over.
    pub fn new(subject: Subject, replay: &Replay) -> Self {
        let turn = match subject {
            Subject::NextToGo => replay.played() + 1,
            Subject::LeftOut => replay.length(),
        };
        Self { subject, turn, player: None }
    }

    pub fn of(self, player: usize) -> Self {
        Self { player: Some(player), ..self }
    }

    /// Whether the game has been moved away from the turn that this was about.
    pub fn is_stale(self, playback: &Playback) -> bool {
        if self.subject == Subject::LeftOut {
            return false;
        }
        let played = playback.replay().played();
        let is_resting = matches!(playback.scene(), Scene::Resting(_));
        let is_coming = played + 1 == self.turn;
        let is_just_over = played == self.turn && is_resting;
        !is_coming && !is_just_over
    }

    /// The right player, once the game has shown them.
    pub fn answer(self, replay: &Replay) -> Option<usize> {
        if replay.played() < self.turn {
            return None;
        }
        let turn = replay.turn(self.turn)?;
        Some(match self.subject {
            Subject::NextToGo => turn.removed,
            // After the last turn, the next to act is the only one left.
            Subject::LeftOut => turn.next,
        })
    }
}
