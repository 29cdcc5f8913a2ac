//! A guess at what a circle will do, made before it is shown.

use super::playback::{Playback, Scene};
use crate::left_out::Replay;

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
        let turn = if subject == Subject::NextToGo { replay.played() + 1 } else { replay.length() };
        Self { subject, turn, player: None }
    }

    pub fn of(self, player: usize) -> Self {
        Self { player: Some(player), ..self }
    }

    pub fn turn(self) -> usize {
        self.turn
    }

    /// Whether the game has been moved away from what it was about.
    pub fn is_stale(self, playback: &Playback) -> bool {
        let played = playback.replay().played();
        let has_gone_on = played == self.turn && !matches!(playback.scene(), Scene::Resting(_));
        self.subject == Subject::NextToGo
            && (has_gone_on || !(self.turn - 1..=self.turn).contains(&played))
    }

    /// The right player, once the game has shown them.
    pub fn answer(self, replay: &Replay) -> Option<usize> {
        let turn = replay.turn(self.turn).filter(|_| replay.played() >= self.turn)?;
        Some(if self.subject == Subject::NextToGo { turn.removed } else { turn.next })
    }
}
