//! The Who is left out tab: a playback, a selected player, and any what-ifs.

use std::collections::BTreeMap;
use std::time::Duration;

use super::action::CircleAction;
use super::job::Job;
use super::keys::Context;
use super::playback::Playback;
use crate::files::Label;
use crate::left_out::{Fate, Replay};

#[derive(Debug)]
pub struct CircleTab {
    name: Label,
    playback: Playback,
    selected: Option<usize>,
    /// For each player with a what-if, the number that they really have.
    real_numbers: BTreeMap<usize, i64>,
    real_left_out: usize,
}

impl CircleTab {
    pub(super) fn new(replay: Replay, name: Label) -> Self {
        let real_left_out = replay.left_out();
        Self { name, playback: Playback::new(replay), selected: None, real_numbers: BTreeMap::new(), real_left_out }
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

    pub fn selected(&self) -> Option<usize> {
        self.selected
    }

    pub fn real_numbers(&self) -> &BTreeMap<usize, i64> {
        &self.real_numbers
    }

    /// Who is left out without the what-ifs.
    pub fn real_left_out(&self) -> usize {
        self.real_left_out
    }

    pub(super) fn contexts(&self) -> impl Iterator<Item = Context> {
        let what_if = (!self.real_numbers.is_empty()).then_some(Context::WhatIf);
        let selected = self.selected.map(|_| Context::Selected);
        what_if
            .into_iter()
            .chain(selected)
            .chain([Context::Circle])
            .chain(self.selected.is_none().then_some(Context::AtRest))
    }

    pub(super) fn advance(&mut self, elapsed: Duration) {
        self.playback.advance(elapsed);
    }

    pub(super) fn deselect(&mut self) {
        self.selected = None;
    }

    pub(super) fn act(&mut self, action: CircleAction) {
        let (played, size) = (self.replay().played(), self.replay().size());
        match action {
            CircleAction::PlayPause => self.playback.play_or_pause(),
            CircleAction::Forward => self.playback.pause_after(played + 1),
            CircleAction::Back => self.playback.step_back(),
            CircleAction::ToStart => self.playback.pause_after(0),
            CircleAction::ToEnd => self.playback.pause_after(size),
            CircleAction::ToTurn(turn) => self.playback.pause_after(turn),
            CircleAction::Faster => self.playback.change_speed(1),
            CircleAction::Slower => self.playback.change_speed(-1),
            CircleAction::Restart => self.playback.restart(),
            CircleAction::Select(player) => self.selected = Some(player.clamp(1, size)),
            CircleAction::SelectNext => self.select_near(|player| player % size + 1),
            CircleAction::SelectPrevious => self.select_near(|player| if player == 1 { size } else { player - 1 }),
            CircleAction::ToExitOfSelected => match self.selected.map(|player| self.replay().fate(player)) {
                Some(Fate::Removed { turn, .. }) => self.playback.pause_after(turn),
                Some(Fate::LeftOut) => self.playback.pause_after(size),
                None => {}
            },
        }
    }

    /// The first press selects the actor, who is always on screen.
    fn select_near(&mut self, neighbour: impl Fn(usize) -> usize) {
        self.selected = Some(self.selected.map_or(self.replay().actor(), neighbour));
    }

    pub(super) fn what_if(&self, changes: Vec<(usize, i64)>) -> Job {
        Job::WhatIf { circle: self.replay().circle().clone(), changes }
    }

    pub(super) fn undo_what_ifs(&self) -> Job {
        self.what_if(self.real_numbers.clone().into_iter().collect())
    }

    /// Takes the game that was replayed with these changes.
    pub(super) fn replayed(&mut self, replay: Replay, changes: &[(usize, i64)]) {
        let before = self.playback.replace(replay);
        for &(player, number) in changes {
            let real = self.real_numbers.remove(&player).or(before.circle().number(player));
            self.real_numbers.extend(real.filter(|&real| real != number).map(|real| (player, real)));
        }
    }
}
