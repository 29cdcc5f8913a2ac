//! Plays a recorded game against the clock: what is on show at each moment of each turn.

use std::time::Duration;

use super::count::{Count, Step};
use super::pace::{Pace, in_full};
use crate::left_out::{Replay, Turn};

/// Multiples of the usual speed.
const SPEEDS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
/// An index into [`SPEEDS`].
const USUAL_SPEED: usize = 2;

/// The seconds for which a new circle stands still, so that the eye can take it in.
const FIRST_LOOK: f64 = 2.5;
/// A turn of fewer seconds goes by too quickly for its count to be followed.
const SHORTEST_COUNTED_TURN: f64 = 0.35;

/// What is on show at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scene {
    /// Between turns: the last one, if any, is told and the next actor is lit.
    Resting(Option<Turn>),
    /// The marker has made `hop` hops to this player, and the count stands at `counted`.
    Counting { turn: Turn, hop: u64, marker: usize, counted: u64 },
    /// The removed player is this far, from 0 to 1, out of the circle.
    Leaving(Turn, f64),
}

impl Scene {
    /// The turn that is on show, if any has begun.
    pub fn turn(self) -> Option<Turn> {
        match self {
            Self::Resting(turn) => turn,
            Self::Counting { turn, .. } | Self::Leaving(turn, _) => Some(turn),
        }
    }

    /// The player whom the count of that turn has reached.
    pub fn reached(self) -> Option<usize> {
        match self {
            Self::Counting { marker, .. } => Some(marker),
            _ => self.turn().map(|turn| turn.removed),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Motion {
    Paused,
    /// Plays to the end, at the game's pace.
    Playing,
    /// Plays the coming turn in full, and pauses.
    OneTurn,
}

#[derive(Debug)]
pub struct Playback {
    replay: Replay,
    pace: Pace,
    motion: Motion,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// How much of the coming turn has been shown, from 0 to 1.
    shown: f64,
    /// The seconds left of the first look.
    wait: f64,
}

impl Playback {
    pub fn new(replay: Replay) -> Self {
        Self {
            pace: Pace::of(&replay),
            replay,
            motion: Motion::Playing,
            speed: USUAL_SPEED,
            shown: 0.0,
            wait: FIRST_LOOK,
        }
    }

    /// Takes another game. If the old one was paused part-way, it stands at the same turn, to
    /// compare. After the old one's end it waits at its start, so that there is time to predict.
    pub fn replace(&mut self, replay: Replay) {
        self.pace = Pace::of(&replay);
        let old = std::mem::replace(&mut self.replay, replay);
        if old.is_over() {
            self.pause_after(0);
        } else if self.is_paused() {
            self.pause_after(old.played());
        } else {
            self.restart();
        }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// As a multiple of the usual one.
    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    pub fn is_paused(&self) -> bool {
        self.motion == Motion::Paused
    }

    pub fn is_playing(&self) -> bool {
        !self.is_paused() && !self.replay.is_over()
    }

    pub fn count(&self, turn: Turn) -> Count {
        Count::of(turn, self.replay.game().rule())
    }

    /// Whether the turns go by too quickly to be told one by one.
    pub fn is_rushing(&self) -> bool {
        let seconds = self.seconds_for(self.replay.played() + 1);
        self.is_playing() && self.wait == 0.0 && seconds < SHORTEST_COUNTED_TURN
    }

    pub fn scene(&self) -> Scene {
        let resting = Scene::Resting(self.replay.turn(self.replay.played()));
        let Some(turn) = self.coming().filter(|_| !self.is_rushing()) else { return resting };
        let count = self.count(turn);
        match count.step_at(self.shown) {
            Step::Rest => resting,
            Step::Hop(hop) => {
                let marker = self.replay.ahead_of(turn.actor, hop as i64 * turn.number.signum());
                let hops_left = count.hops - hop;
                let counted = turn.number.unsigned_abs() - hops_left;
                Scene::Counting { turn, hop, marker, counted }
            }
            Step::Leaving(gone) => Scene::Leaving(turn, gone),
        }
    }

    /// The turn whose count is to be drawn, and the player whom it has reached. Whoever steps by
    /// hand sees no counting, so the last count stays while the game is paused.
    pub fn counted(&self) -> Option<(Turn, usize)> {
        let scene = self.scene();
        if matches!(scene, Scene::Resting(_)) && self.is_playing() {
            return None;
        }
        scene.turn().zip(scene.reached())
    }

    pub fn advance(&mut self, elapsed: Duration) {
        if !self.is_playing() {
            return;
        }
        let waited = self.wait.min(elapsed.as_secs_f64());
        self.wait -= waited;
        let mut seconds = elapsed.as_secs_f64() - waited;

        // The replay moves once, however many turns pass.
        let mut played = self.replay.played();
        while self.motion != Motion::Paused && played < self.replay.length() {
            let length = self.seconds_for(played + 1);
            let rest_of_turn = (1.0 - self.shown) * length;
            if seconds < rest_of_turn {
                self.shown += seconds / length;
                break;
            }
            seconds -= rest_of_turn;
            played += 1;
            self.shown = 0.0;
            if self.motion == Motion::OneTurn {
                self.motion = Motion::Paused;
            }
        }
        self.replay.seek(played);
    }

    fn seconds_for(&self, turn: usize) -> f64 {
        let seconds = match self.motion {
            Motion::Playing => self.pace.seconds(turn, &self.replay),
            Motion::OneTurn | Motion::Paused => in_full(turn, &self.replay),
        };
        seconds / self.speed()
    }

    pub fn pause_after(&mut self, turn: usize) {
        self.set_motion(Motion::Paused);
        self.replay.seek(turn);
        self.shown = 0.0;
    }

    /// Goes back to the start of the turn under way or, between turns, of the last one.
    pub fn step_back(&mut self) {
        let played = self.replay.played();
        match self.scene() {
            Scene::Resting(_) => self.pause_after(played.saturating_sub(1)),
            Scene::Counting { .. } | Scene::Leaving(..) => self.pause_after(played),
        }
    }

    /// Moves the marker on by one player or, from the last, removes them.
    pub fn count_forward(&mut self) {
        let played = self.replay.played();
        match self.scene() {
            Scene::Resting(_) => self.pause_on_hop(played, 0),
            Scene::Counting { turn, hop, .. } if hop < self.count(turn).hops => {
                self.pause_on_hop(played, hop + 1)
            }
            Scene::Counting { .. } | Scene::Leaving(..) => self.pause_after(played + 1),
        }
    }

    pub fn count_back(&mut self) {
        let played = self.replay.played();
        match self.scene() {
            Scene::Resting(None) | Scene::Counting { hop: 0, .. } => self.pause_after(played),
            Scene::Resting(Some(turn)) => self.pause_on_hop(played - 1, self.count(turn).hops),
            Scene::Counting { hop, .. } => self.pause_on_hop(played, hop - 1),
            Scene::Leaving(turn, _) => self.pause_on_hop(played, self.count(turn).hops),
        }
    }

    fn pause_on_hop(&mut self, played: usize, hop: u64) {
        self.pause_after(played);
        self.shown = self.coming().map_or(0.0, |turn| self.count(turn).share_at(hop));
    }

    /// Goes to the start, and stays paused or playing.
    pub fn rewind(&mut self) {
        if self.is_paused() { self.pause_after(0) } else { self.restart() }
    }

    fn restart(&mut self) {
        self.pause_after(0);
        self.play();
    }

    pub fn play(&mut self) {
        self.set_motion(Motion::Playing);
    }

    pub fn play_one_turn(&mut self) {
        self.set_motion(Motion::OneTurn);
    }

    pub fn play_or_pause(&mut self) {
        if self.replay.is_over() {
            self.restart();
        } else if self.is_paused() {
            self.play();
        } else {
            self.set_motion(Motion::Paused);
        }
    }

    pub fn change_speed(&mut self, by: isize) {
        self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1);
    }

    /// A rush shows whole turns, so it stops between two.
    fn set_motion(&mut self, motion: Motion) {
        if self.is_rushing() {
            self.shown = 0.0;
        }
        self.motion = motion;
        self.wait = 0.0;
    }

    /// The turn that is under way or next to begin.
    fn coming(&self) -> Option<Turn> {
        self.replay.turn(self.replay.played() + 1)
    }
}
