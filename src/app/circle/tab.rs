//! The "Who is left out" tab: a playback, a selected player, a quiz and any what-ifs.

use std::time::Duration;

use super::playback::Playback;
use super::quiz::{Quiz, Subject};
use super::regrouping::Regrouping;
use super::selection::Selection;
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
    selection: Selection,
    quiz: Option<Quiz>,
}

impl CircleTab {
    pub fn new(recording: Recording, note: Option<Note>) -> Self {
        Self {
            setup: recording.setup,
            playback: Playback::new(recording.replay),
            regrouping: Regrouping::default(),
            real_left_out: recording.real_left_out,
            note,
            selection: Selection::default(),
            quiz: None,
        }
    }

    /// Switches to another circle, and returns the old tab. The new circle starts paused if the old
    /// one was paused. A class always starts paused, so that the teacher can speak first.
    pub fn open(&mut self, recording: Recording, note: Option<Note>) -> Self {
        let old = std::mem::replace(self, Self::new(recording, note));
        if old.playback.is_paused() || self.setup.class.is_some() {
            self.playback.pause_after(0);
        }
        old
    }

    /// Switches to a recording of the same circle with different what-ifs.
    pub fn replayed(&mut self, recording: Recording) {
        self.setup = recording.setup;
        self.note = None;
        self.playback.replace(recording.replay);
        self.real_left_out = recording.real_left_out;
        // The outcome may have changed, so reset the quiz, and stop showing the turn on which the
        // selected player leaves.
        self.selection = self.selected().map(Selection::of).unwrap_or_default();
        if self.quiz.take().is_some() {
            self.ask();
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn note(&self) -> Option<&Note> {
        self.note.as_ref()
    }

    pub fn set_note(&mut self, note: Option<Note>) {
        self.note = note;
    }

    /// The file's warnings. Warnings about the Ns are omitted if the rule does not use Ns.
    pub fn warnings(&self) -> impl Iterator<Item = &Warning> {
        let uses_numbers = self.game().rule().uses_numbers();
        let warnings = self.setup.warnings.iter();
        warnings.filter(move |warning| uses_numbers || !warning.is_about_numbers())
    }

    pub fn selection(&self) -> &Selection {
        &self.selection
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
        self.selection.player()
    }

    pub fn quiz(&self) -> Option<&Quiz> {
        self.quiz.as_ref()
    }

    /// Whether the quiz is waiting for the user to pick a player.
    pub fn is_picking(&self) -> bool {
        self.hides_future() && self.quiz().is_some_and(|quiz| quiz.open().is_none())
    }

    /// Whether a quiz is under way. If so, the screen must not reveal any later turn.
    pub fn hides_future(&self) -> bool {
        self.quiz.is_some() && !self.replay().is_over()
    }

    /// Whether to offer new random Ns once the game is over. A plain restart would keep the same
    /// Ns, and so give the same ending.
    pub fn offers_another_round(&self) -> bool {
        self.replay().is_over() && self.quiz.is_none() && self.setup.seed_in_use().is_some()
    }

    /// Who is left out without the what-ifs.
    pub fn real_left_out(&self) -> usize {
        self.real_left_out
    }

    /// The active key contexts, highest priority first.
    pub fn contexts(&self) -> Vec<Context> {
        Context::applying([
            (Context::InName, self.selection.is_in_name()),
            (Context::Naming, self.quiz.is_some() && !self.game().names().is_empty()),
            (Context::Picking, self.is_picking()),
            (Context::Quiz, self.quiz.is_some()),
            (Context::BetweenRounds, self.offers_another_round()),
            (Context::RandomNumbers, self.setup.seed_in_use().is_some()),
            (Context::FromClass, self.setup.class.is_some()),
            (Context::WhatIf, !self.setup.what_ifs.is_empty()),
            (Context::Selected, self.selected().is_some() && self.quiz.is_none()),
            (Context::Circle, true),
            (Context::NoQuiz, !self.hides_future()),
            (Context::NothingToClose, self.selected().is_none() && self.quiz.is_none()),
        ])
    }

    pub fn is_animating(&self) -> bool {
        self.playback.is_playing() || self.regrouping.is_gliding()
    }

    /// Records how many seats the last frame showed.
    pub fn drawn_with(&mut self, seats: usize) {
        self.regrouping.drawn_with(seats);
    }

    pub fn advance(&mut self, elapsed: Duration) {
        let for_game = self.regrouping.advance(elapsed);
        self.playback.advance(for_game);
        self.update_quiz();
    }

    /// Clears the selection, and closes the quiz.
    pub fn cancel(&mut self) {
        self.deselect();
        self.quiz = None;
    }

    pub fn act(&mut self, action: CircleAction) {
        use CircleAction::*;
        self.note = None;
        // Any action that advances the game first confirms the picked player as the prediction.
        if matches!(action, PlayPause | Forward | CountForward | ToEnd | ToTurn(_) | Reveal) {
            self.predict_selected();
        }
        match action {
            PlayPause if self.hides_future() && self.playback.is_paused() => self.play_to_answer(),
            PlayPause if self.quiz.is_some() && self.replay().is_over() => {}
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
            Restart => self.restart(),
            Select(player) => self.selection = Selection::of(player.clamp(1, self.replay().size())),
            Find(player) => self.selection = Selection::found(player),
            SelectNext => self.select_near(1),
            SelectPrevious => self.select_near(-1),
            ToExitOfSelected => self.go_to_exit_of_selected(),
            Predict => self.ask(),
            Type(c) => self.type_character(c),
            Erase => self.selection.erase(self.playback.replay()),
            Reveal => self.reveal(),
        }
        self.update_quiz();
    }

    /// Goes back to the first turn. An open quiz stays open, but its pending prediction is dropped.
    fn restart(&mut self) {
        match &mut self.quiz {
            Some(quiz) => {
                quiz.withdraw();
                self.playback.pause_after(0);
            }
            None if self.setup.class.is_some() => self.playback.pause_after(0),
            None => self.playback.rewind(),
        }
    }

    fn go_to_end(&mut self) {
        self.playback.pause_after(self.replay().length());
    }

    fn go_to_exit_of_selected(&mut self) {
        let Some(player) = self.selected() else { return };
        match self.replay().fate(player) {
            Fate::Removed { turn, .. } => self.playback.pause_after(turn),
            Fate::LeftOut => self.go_to_end(),
        }
    }

    /// Moves the selection by `places`. With no selection, selects the player whose turn it is, who
    /// is always on screen. While picking a prediction, removed players are skipped.
    fn select_near(&mut self, places: i64) {
        let replay = self.replay();
        let player = match self.selected() {
            None => replay.actor(),
            Some(player) if self.is_picking() => replay.ahead_of(player, places),
            Some(player) => self.seat_near(player, places),
        };
        self.selection = Selection::of(player);
    }

    /// The player who sits `places` seats away from `player` in the ring on screen.
    fn seat_near(&self, player: usize, places: i64) -> usize {
        let replay = self.replay();
        let seats = self.regrouping.seats().unwrap_or(replay.size());
        let seat = replay.rank_among_last(seats, player) as i64 + places;
        let seat = seat.rem_euclid(seats as i64) as usize;
        if seats == replay.size() { seat + 1 } else { replay.last_players(seats)[seat] }
    }

    /// Opens a quiz about who goes next. If a quiz is already open, switches its subject between
    /// who goes next and who is left out.
    fn ask(&mut self) {
        // A circle of one has nothing to ask about.
        if self.replay().length() == 0 {
            return;
        }
        let turn = if self.replay().is_over() { 0 } else { self.replay().played() };
        self.playback.pause_after(turn);
        self.deselect();
        match &mut self.quiz {
            Some(quiz) => quiz.change_subject(),
            None => self.quiz = Some(Quiz::new()),
        }
    }

    fn type_character(&mut self, c: char) {
        // The user may start typing the next prediction while the current turn is still being
        // animated. If so, skip to the end of that turn.
        let open = self.quiz().and_then(Quiz::open);
        if let Some(open) = open.filter(|open| open.subject == Subject::NextToGo) {
            self.playback.pause_after(open.turn);
            self.update_quiz();
        }
        if self.is_picking() {
            self.selection.type_character(c, self.playback.replay());
        }
    }

    fn reveal(&mut self) {
        if self.quiz().and_then(Quiz::open).is_some() {
            self.play_to_answer();
        } else {
            self.selection.refuse(self.playback.replay());
        }
    }

    fn play_to_answer(&mut self) {
        match self.quiz().map(Quiz::subject) {
            Some(Subject::NextToGo) => self.playback.play_one_turn(),
            Some(Subject::LeftOut) | None => self.playback.play(),
        }
    }

    /// Makes the picked player the prediction, if they still stand.
    fn predict_selected(&mut self) {
        let pick =
            self.selected().filter(|&player| self.is_picking() && self.replay().stands(player));
        if let (Some(player), Some(quiz)) = (pick, &mut self.quiz) {
            quiz.predict(player, self.playback.replay());
            self.deselect();
        }
    }

    fn deselect(&mut self) {
        self.selection = Selection::default();
    }

    fn update_quiz(&mut self) {
        if let Some(quiz) = &mut self.quiz {
            quiz.keep_up_with(self.playback.replay());
        }
    }
}
