//! The Who is left out tab: a playback, a selected player, a prediction and any what-ifs.

use std::collections::BTreeMap;
use std::time::Duration;

use super::action::CircleAction;
use super::context::Context;
use super::job::Job;
use super::playback::Playback;
use super::prediction::{Prediction, Subject};
use crate::files::Label;
use crate::left_out::{Fate, Game, Replay, Variant};

#[derive(Debug)]
pub struct CircleTab {
    name: Label,
    playback: Playback,
    selected: Option<usize>,
    /// The digits typed so far to pick a player.
    typed: usize,
    prediction: Option<Prediction>,
    /// For each player with a what-if, the number that they really have.
    real_numbers: BTreeMap<usize, i64>,
    real_left_out: usize,
}

impl CircleTab {
    pub(super) fn new(replay: Replay, name: Label) -> Self {
        let (real_left_out, playback) = (replay.left_out(), Playback::new(replay));
        Self {
            name,
            playback,
            selected: None,
            typed: 0,
            prediction: None,
            real_numbers: BTreeMap::new(),
            real_left_out,
        }
    }

    /// Takes another circle, which waits at its start if this one was paused.
    pub(super) fn open(&mut self, replay: Replay, name: Label) {
        let was_paused = self.playback.is_paused();
        *self = Self::new(replay, name);
        if was_paused {
            self.playback.pause_after(0);
        }
    }

    pub fn name(&self) -> &Label {
        &self.name
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn replay(&self) -> &Replay {
        self.playback.replay()
    }

    pub fn game(&self) -> &Game {
        self.replay().game()
    }

    pub fn selected(&self) -> Option<usize> {
        self.selected
    }

    pub fn prediction(&self) -> Option<Prediction> {
        self.prediction
    }

    pub fn is_picking(&self) -> bool {
        self.prediction.is_some_and(|prediction| prediction.player.is_none())
    }

    /// Whether a prediction is open, so that nothing may tell what is to come.
    pub fn hides_future(&self) -> bool {
        self.prediction.is_some_and(|prediction| prediction.answer(self.replay()).is_none())
    }

    pub fn real_numbers(&self) -> &BTreeMap<usize, i64> {
        &self.real_numbers
    }

    /// Who is left out without the what-ifs.
    pub fn real_left_out(&self) -> usize {
        self.real_left_out
    }

    pub(super) fn contexts(&self) -> Vec<Context> {
        Context::applying([
            (Context::Predicting, self.is_picking()),
            (Context::WhatIf, !self.real_numbers.is_empty()),
            (Context::Selected, self.selected.is_some() && !self.hides_future()),
            (Context::Circle, true),
            (Context::Unpredicted, !self.hides_future()),
            (Context::AtRest, self.selected.is_none() && !self.hides_future()),
        ])
    }

    pub(super) fn advance(&mut self, elapsed: Duration) {
        self.playback.advance(elapsed);
        self.prediction.take_if(|prediction| prediction.is_stale(&self.playback));
    }

    /// Withdraws the selection and the prediction.
    pub(super) fn cancel(&mut self) {
        (self.selected, self.prediction) = (None, None);
    }

    pub(super) fn act(&mut self, action: CircleAction) {
        use CircleAction::*;
        let (played, size) = (self.replay().played(), self.replay().size());
        // However the game is moved on, the player who is picked then is the prediction.
        if self.is_picking() && matches!(action, PlayPause | Forward | CountForward | ToEnd | ToTurn(_)) {
            self.prediction = self.settle_pick();
        }
        match action {
            PlayPause => self.playback.play_or_pause(),
            Forward => self.playback.pause_after(played + 1),
            Back => self.playback.step_back(),
            CountForward => self.playback.count_forward(),
            CountBack => self.playback.count_back(),
            ToStart => self.playback.pause_after(0),
            ToEnd => self.playback.pause_after(size),
            ToTurn(turn) => self.playback.pause_after(turn),
            Faster => self.playback.change_speed(1),
            Slower => self.playback.change_speed(-1),
            Restart => {
                self.prediction = None;
                self.playback.rewind();
            }
            Select(player) => (self.selected, self.typed) = (Some(player.clamp(1, size)), 0),
            SelectNext => self.select_near(1),
            SelectPrevious => self.select_near(-1),
            ToExitOfSelected => match self.selected.map(|player| self.replay().fate(player)) {
                Some(Fate::Removed { turn, .. }) => self.playback.pause_after(turn),
                Some(Fate::LeftOut) => self.playback.pause_after(size),
                None => {}
            },
            Predict => self.predict(),
            Digit(digit) => {
                let longer = 10 * self.typed + usize::from(digit);
                self.type_player(if longer <= size { longer } else { digit.into() });
            }
            EraseDigit => self.type_player(self.typed / 10),
            Reveal => {
                if let Some(prediction) = self.settle_pick() {
                    self.prediction = Some(prediction);
                    self.playback.play_until(prediction.turn());
                }
            }
        }
        self.prediction.take_if(|prediction| prediction.is_stale(&self.playback));
    }

    /// Asks who goes next or, if that is being asked, who is left out.
    fn predict(&mut self) {
        let asked = self.prediction.filter(|_| self.is_picking()).map(|prediction| prediction.subject);
        let subject = if asked == Some(Subject::NextToGo) { Subject::LeftOut } else { Subject::NextToGo };
        self.playback.pause_after(if self.replay().is_over() { 0 } else { self.replay().played() });
        self.prediction = (!self.replay().is_over()).then(|| Prediction::new(subject, self.replay()));
        (self.selected, self.typed) = (None, 0);
    }

    fn type_player(&mut self, typed: usize) {
        (self.typed, self.selected) = (typed, Some(typed).filter(|typed| (1..=self.replay().size()).contains(typed)));
    }

    /// The prediction, if the selected player can be one.
    fn settle_pick(&mut self) -> Option<Prediction> {
        let player = self.selected.take_if(|&mut player| self.playback.replay().stands(player))?;
        self.prediction.map(|prediction| prediction.of(player))
    }

    /// The first press selects the actor, who is always on screen. A prediction passes over those who are gone.
    fn select_near(&mut self, places: i64) {
        let (replay, size) = (self.replay(), self.replay().size() as i64);
        let neighbour = |player: usize| match self.is_picking() {
            true => replay.ahead_of(player, places),
            false => (player as i64 - 1 + places).rem_euclid(size) as usize + 1,
        };
        (self.selected, self.typed) = (Some(self.selected.map_or(replay.actor(), neighbour)), 0);
    }

    pub(super) fn what_if(&self, changes: Vec<(usize, i64)>) -> Job {
        Job::WhatIf { game: self.game().clone(), changes }
    }

    pub(super) fn undo_what_ifs(&self) -> Job {
        self.what_if(self.changes_back())
    }

    fn changes_back(&self) -> Vec<(usize, i64)> {
        self.real_numbers.clone().into_iter().collect()
    }

    /// The real circle, played in another way.
    pub(super) fn vary(&self, variant: Variant) -> Job {
        Job::Vary { game: self.game().clone(), changes: self.changes_back(), variant, name: self.name.clone() }
    }

    /// Takes the game that was replayed with these changes.
    pub(super) fn replayed(&mut self, replay: Replay, changes: &[(usize, i64)]) {
        let before = self.playback.replace(replay);
        self.prediction = None;
        for &(player, number) in changes {
            let real = self.real_numbers.remove(&player).unwrap_or(before.game().number(player));
            self.real_numbers.extend((real != number).then_some((player, real)));
        }
    }
}
