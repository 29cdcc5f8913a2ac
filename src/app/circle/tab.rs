//! The Who is left out tab: a playback, a selected player, a prediction and any what-ifs.

use std::time::Duration;

use super::playback::Playback;
use super::prediction::{Prediction, Subject};
use super::regrouping::Regrouping;
use super::setup::{Recording, Setup};
use crate::app::keys::{CircleAction, Context};
use crate::app::note::Note;
use crate::files::Warning;
use crate::left_out::{Fate, Game, Replay};

#[derive(Debug)]
pub struct CircleTab {
    setup: Setup,
    playback: Playback,
    regrouping: Regrouping,
    real_left_out: usize,
    note: Option<Note>,
    selected: Option<usize>,
    /// The index or the name typed so far to pick a player.
    typed: String,
    prediction: Option<Prediction>,
}

impl CircleTab {
    pub fn new(recording: Recording, note: Option<Note>) -> Self {
        Self {
            setup: recording.setup,
            playback: Playback::new(recording.replay),
            regrouping: Regrouping::default(),
            real_left_out: recording.real_left_out,
            note,
            selected: None,
            typed: String::new(),
            prediction: None,
        }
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
    pub fn replayed(&mut self, recording: Recording) {
        self.setup = recording.setup;
        self.playback.replace(recording.replay);
        self.real_left_out = recording.real_left_out;
        self.prediction = None;
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn note(&self) -> Option<&Note> {
        self.note.as_ref()
    }

    /// The file's warnings, less any about numbers that the rule does not use.
    pub fn warnings(&self) -> impl Iterator<Item = &Warning> {
        let uses_numbers = self.game().rule().uses_numbers();
        let warnings = self.setup.warnings.iter();
        warnings.filter(move |warning| uses_numbers || !warning.is_about_numbers())
    }

    /// The start of a name, while one is being typed.
    pub fn typed_name(&self) -> Option<&str> {
        let is_name = self.is_picking() && self.typed.starts_with(char::is_alphabetic);
        is_name.then_some(&self.typed)
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn regrouping(&self) -> &Regrouping {
        &self.regrouping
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

    /// Whether a prediction waits for its player.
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

    /// The contexts whose keys apply now, the strongest first.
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

    pub fn is_animating(&self) -> bool {
        self.playback.is_playing() || self.regrouping.is_gliding()
    }

    /// Hears how many seats a frame had.
    pub fn drawn_with(&mut self, seats: usize) {
        self.regrouping.drawn_with(seats);
    }

    pub fn advance(&mut self, elapsed: Duration) {
        let for_game = self.regrouping.advance(elapsed);
        self.playback.advance(for_game);
        self.drop_stale_prediction();
    }

    /// Withdraws the selection and the prediction.
    pub fn cancel(&mut self) {
        self.selected = None;
        self.prediction = None;
    }

    pub fn act(&mut self, action: CircleAction) {
        use CircleAction::*;
        self.note = None;
        // However the game is moved on, the player who is picked then is the prediction.
        let moves_on = matches!(action, PlayPause | Forward | CountForward | ToEnd | ToTurn(_));
        if moves_on && self.is_picking() {
            self.prediction = self.settle_pick();
        }
        match action {
            PlayPause => self.playback.play_or_pause(),
            Forward => self.playback.pause_after(self.replay().played() + 1),
            Back => self.playback.step_back(),
            CountForward => self.playback.count_forward(),
            CountBack => self.playback.count_back(),
            ToStart => self.playback.pause_after(0),
            ToEnd => self.go_to_end(),
            ToTurn(turn) => self.playback.pause_after(turn),
            Faster => self.playback.change_speed(1),
            Slower => self.playback.change_speed(-1),
            Restart => {
                self.prediction = None;
                self.playback.rewind();
            }
            Select(player) => self.select(player.clamp(1, self.replay().size())),
            SelectNext => self.select_near(1),
            SelectPrevious => self.select_near(-1),
            ToExitOfSelected => self.go_to_exit_of_selected(),
            Predict => self.predict(),
            Type(c) => self.type_character(c),
            Erase => {
                self.typed.pop();
                self.selected = self.typed_player();
            }
            Reveal => self.reveal(),
        }
        self.drop_stale_prediction();
    }

    fn go_to_end(&mut self) {
        self.playback.pause_after(self.replay().length());
    }

    fn go_to_exit_of_selected(&mut self) {
        let Some(player) = self.selected else { return };
        match self.replay().fate(player) {
            Fate::Removed { turn, .. } => self.playback.pause_after(turn),
            Fate::LeftOut => self.go_to_end(),
        }
    }

    fn select(&mut self, player: usize) {
        self.selected = Some(player);
        self.typed.clear();
    }

    /// The first press selects the actor, who is always on screen. A prediction passes over those
    /// who are gone.
    fn select_near(&mut self, places: i64) {
        let replay = self.replay();
        let player = match self.selected {
            None => replay.actor(),
            Some(player) if self.is_picking() => replay.ahead_of(player, places),
            Some(player) => self.seat_near(player, places),
        };
        self.select(player);
    }

    /// Who has the seat on screen that is `places` from that of `player`.
    fn seat_near(&self, player: usize, places: i64) -> usize {
        let replay = self.replay();
        let seats = self.regrouping.seats().unwrap_or(replay.size());
        let seat = replay.rank_among_last(seats, player) as i64 + places;
        let seat = seat.rem_euclid(seats as i64) as usize;
        if seats == replay.size() { seat + 1 } else { replay.last_players(seats)[seat] }
    }

    /// Asks who goes next or, if that is being asked, who is left out.
    fn predict(&mut self) {
        let subject = match self.prediction {
            Some(asked) if self.is_picking() && asked.subject == Subject::NextToGo => {
                Subject::LeftOut
            }
            _ => Subject::NextToGo,
        };
        let turn = if self.replay().is_over() { 0 } else { self.replay().played() };
        self.playback.pause_after(turn);
        self.cancel();
        self.typed.clear();
        // A circle of one is over even at its start.
        if !self.replay().is_over() {
            self.prediction = Some(Prediction::new(subject, self.replay()));
        }
    }

    fn type_character(&mut self, c: char) {
        let is_in_name = self.typed_name().is_some();
        self.typed.push(c);
        let is_index = self.typed.parse().is_ok_and(|index: usize| index <= self.replay().size());
        // A letter after an index, or a digit that would go past the last player, starts afresh.
        if !is_in_name && !is_index {
            self.typed = c.to_string();
        }
        self.selected = self.typed_player();
    }

    /// The player whose index has been typed, or the only one whose name fits.
    fn typed_player(&self) -> Option<usize> {
        if let Ok(index) = self.typed.parse() {
            return (1..=self.replay().size()).contains(&index).then_some(index);
        }
        match self.game().names().matching(&self.typed)[..] {
            [only] => Some(only),
            _ => None,
        }
    }

    fn reveal(&mut self) {
        if let Some(prediction) = self.settle_pick() {
            self.prediction = Some(prediction);
            match prediction.subject {
                Subject::NextToGo => self.playback.play_one_turn(),
                Subject::LeftOut => self.playback.play(),
            }
        }
    }

    /// Turns the selection into a prediction, if the selected player still stands.
    fn settle_pick(&mut self) -> Option<Prediction> {
        let player = self.selected.filter(|&player| self.replay().stands(player))?;
        self.selected = None;
        self.prediction.map(|prediction| prediction.of(player))
    }

    fn drop_stale_prediction(&mut self) {
        self.prediction.take_if(|prediction| prediction.is_stale(&self.playback));
    }
}
