//! Animates a recorded game: works out what to show at each moment of each turn.

use std::time::Duration;

use super::count::{Count, Step};
use super::pace::{Pace, in_full};
use crate::left_out::{Replay, Turn};

/// Multiples of the usual speed.
const SPEEDS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
/// An index into [`SPEEDS`].
const USUAL_SPEED: usize = 2;

/// How many seconds a new circle waits before it plays, so that the user can look at it.
const START_DELAY: f64 = 2.5;
/// A turn shorter than this many seconds is too fast to follow, so its count is not shown.
const SHORTEST_COUNTED_TURN: f64 = 0.35;

/// What is on show at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scene {
    /// Between turns. The screen describes the previous turn, if any, and highlights the player who
    /// acts next.
    Resting(Option<Turn>),
    /// The counting marker has made `hop` hops and is on the player `marker`. The count has reached
    /// `counted`.
    Counting { turn: Turn, hop: u64, marker: usize, counted: u64 },
    /// The removed player is leaving the circle. The number is the animation's progress, from 0 to
    /// 1.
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

    /// The player whom the count has reached, in the turn on show.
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
    /// The seconds left before a new circle starts to play.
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
            wait: START_DELAY,
        }
    }

    /// Switches to another replay. If the old game was paused part-way, the new one pauses at the
    /// same turn, for comparison. If the old game had ended, the new one pauses at its start, so
    /// that the user can make a prediction. Otherwise it plays from the start.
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

    /// The speed, as a multiple of the usual speed.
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

    /// Whether the turns go by too quickly to be animated one by one.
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

    /// The turn whose count should be drawn, and the player whom the count has reached. A user who
    /// steps through turns by hand sees no animation, so the last count stays visible while the
    /// game is paused.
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

        // Count the elapsed turns first, so that the replay only has to seek once.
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

    /// Goes back to the start of the current turn. Between turns, goes back to the start of the
    /// previous turn.
    pub fn step_back(&mut self) {
        let played = self.replay.played();
        match self.scene() {
            Scene::Resting(_) => self.pause_after(played.saturating_sub(1)),
            Scene::Counting { .. } | Scene::Leaving(..) => self.pause_after(played),
        }
    }

    /// Moves the marker on by one player. If the count is complete, removes the marked player
    /// instead.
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

    /// Pauses or plays. If the turns were going by too quickly to be animated, the screen showed
    /// none of the current turn, so that turn goes back to its start.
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
