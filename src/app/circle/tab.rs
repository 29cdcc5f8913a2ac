//! The Who is left out tab: a playback, a selected player, a prediction and any what-ifs.

use std::time::Duration;

use super::playback::Playback;
use super::prediction::{Prediction, Subject};
use super::setup::{Recording, Setup};
use crate::app::keys::{CircleAction, Context};
use crate::app::note::Note;
use crate::files::Warning;
use crate::left_out::{Fate, Game, Replay};

#[derive(Debug)]
pub struct CircleTab {
    setup: Setup,
    playback: Playback,
    real_left_out: usize,
    note: Option<Note>,
    selected: Option<usize>,
    /// The index or the name typed so far to pick a player.
    typed: String,
    prediction: Option<Prediction>,
}

impl CircleTab {
    pub fn new(Recording { setup, replay, real_left_out }: Recording, note: Option<Note>) -> Self {
        let (playback, typed) = (Playback::new(replay), String::new());
        Self { setup, playback, real_left_out, note, selected: None, typed, prediction: None }
    }

    /// Takes another circle, which waits at its start if this one was paused.
    pub fn open(&mut self, recording: Recording, note: Option<Note>) {
        let was_paused = self.playback.is_paused();
        *self = Self::new(recording, note);
        if was_paused {
            self.playback.pause_after(0);
        }
    }

    /// Takes the same circle with other what-ifs.
    pub fn replayed(&mut self, Recording { setup, replay, real_left_out }: Recording) {
        (self.setup, self.real_left_out, self.prediction) = (setup, real_left_out, None);
        self.playback.replace(replay);
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn note(&self) -> Option<&Note> {
        self.note.as_ref()
    }

    pub fn warnings(&self) -> impl Iterator<Item = &Warning> {
        let applies =
            |warning: &&Warning| self.game().rule().uses_numbers() || !warning.is_about_numbers();
        self.setup.warnings.iter().filter(applies)
    }

    /// The start of a name, while one is being typed.
    pub fn typed_name(&self) -> Option<&str> {
        Some(&*self.typed)
            .filter(|typed| self.is_picking() && typed.starts_with(char::is_alphabetic))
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

    /// Who is left out without the what-ifs.
    pub fn real_left_out(&self) -> usize {
        self.real_left_out
    }

    pub fn contexts(&self) -> Vec<Context> {
        Context::applying([
            (Context::InName, self.typed_name().is_some()),
            (Context::Naming, self.is_picking() && !self.game().names().is_empty()),
            (Context::Predicting, self.is_picking()),
            (Context::WhatIf, !self.setup.what_ifs.is_empty()),
            (Context::Selected, self.selected.is_some() && !self.hides_future()),
            (Context::Circle, true),
            (Context::Unpredicted, !self.hides_future()),
            (Context::AtRest, self.selected.is_none() && !self.hides_future()),
        ])
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.playback.advance(elapsed);
        self.prediction.take_if(|prediction| prediction.is_stale(&self.playback));
    }

    /// Withdraws the selection and the prediction.
    pub fn cancel(&mut self) {
        (self.selected, self.prediction) = (None, None);
    }

    pub fn act(&mut self, action: CircleAction) {
        use CircleAction::*;
        self.note = None;
        let (played, size) = (self.replay().played(), self.replay().size());
        // However the game is moved on, the player who is picked then is the prediction.
        if self.is_picking()
            && matches!(action, PlayPause | Forward | CountForward | ToEnd | ToTurn(_))
        {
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
            Select(player) => {
                (self.selected, self.typed) = (Some(player.clamp(1, size)), String::new())
            }
            SelectNext => self.select_near(1),
            SelectPrevious => self.select_near(-1),
            ToExitOfSelected => match self.selected.map(|player| self.replay().fate(player)) {
                Some(Fate::Removed { turn, .. }) => self.playback.pause_after(turn),
                Some(Fate::LeftOut) => self.playback.pause_after(size),
                None => {}
            },
            Predict => self.predict(),
            Type(c) => {
                let longer = format!("{}{c}", self.typed);
                // An index past the last player begins another.
                let goes_on = self.typed_name().is_some()
                    || longer.parse().is_ok_and(|index: usize| index <= size);
                self.type_player(if goes_on { longer } else { c.into() });
            }
            Erase => {
                let mut shorter = self.typed.clone();
                shorter.pop();
                self.type_player(shorter);
            }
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
        let asked =
            self.prediction.filter(|_| self.is_picking()).map(|prediction| prediction.subject);
        let subject =
            if asked == Some(Subject::NextToGo) { Subject::LeftOut } else { Subject::NextToGo };
        self.playback.pause_after(if self.replay().is_over() { 0 } else { self.replay().played() });
        self.prediction =
            (!self.replay().is_over()).then(|| Prediction::new(subject, self.replay()));
        (self.selected, self.typed) = (None, String::new());
    }

    fn type_player(&mut self, typed: String) {
        self.selected = match typed.parse() {
            Ok(index) => Some(index).filter(|index| (1..=self.replay().size()).contains(index)),
            Err(_) => {
                <[usize; 1]>::try_from(self.game().names().matching(&typed)).ok().map(|[only]| only)
            }
        };
        self.typed = typed;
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
        (self.selected, self.typed) =
            (Some(self.selected.map_or(replay.actor(), neighbour)), String::new());
    }
}
