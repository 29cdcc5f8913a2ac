//! Plays a recorded game against the clock: what is on show at each moment of each turn.

use std::time::Duration;

use crate::left_out::{Replay, Rule, Turn};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speed {
    /// Every hop is shown, at this multiple of the usual pace.
    Animated(f64),
    TurnsPerSecond(u32),
}

const SPEEDS: [Speed; 13] = [
    Speed::Animated(0.5),
    Speed::Animated(1.0),
    Speed::Animated(2.0),
    Speed::Animated(4.0),
    Speed::Animated(8.0),
    Speed::TurnsPerSecond(10),
    Speed::TurnsPerSecond(30),
    Speed::TurnsPerSecond(100),
    Speed::TurnsPerSecond(300),
    Speed::TurnsPerSecond(1000),
    Speed::TurnsPerSecond(5000),
    Speed::TurnsPerSecond(20_000),
    Speed::TurnsPerSecond(200_000),
];
/// An index into [`SPEEDS`].
const USUAL_SPEED: usize = 1;
/// A turn that no game reaches.
const TO_THE_END: usize = usize::MAX;

// The parts of a turn at the usual pace, in seconds.
const REST: f64 = 0.7;
const HOP: f64 = 0.3;
const MAX_COUNTING: f64 = 2.4;
const LEAVING: f64 = 0.7;

/// Up to this count, going round again is worth watching.
const MAX_HOPS_WITH_LAPS: u64 = 9;

/// How a turn's count is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    pub skipped_laps: u64,
    pub hops: u64,
}

impl Count {
    pub fn of(turn: Turn, rule: Rule) -> Self {
        let places = rule.places(turn.number).unsigned_abs();
        let standing = turn.standing as u64;
        if places <= MAX_HOPS_WITH_LAPS {
            Self { skipped_laps: 0, hops: places }
        } else {
            Self { skipped_laps: places / standing, hops: places % standing }
        }
    }

    /// The marker starts on the actor, so there is one beat more than there are hops.
    fn beats(self) -> f64 {
        (self.hops + 1) as f64
    }

    fn seconds(self) -> f64 {
        (HOP * self.beats()).min(MAX_COUNTING)
    }

    /// How many hops the marker has made, this many seconds into the count.
    fn hop_at(self, seconds: f64) -> u64 {
        let beat = self.beats() * seconds / self.seconds();
        (beat as u64).min(self.hops)
    }

    /// The time into the turn at the middle of this hop's beat.
    fn time_of(self, hop: u64) -> f64 {
        REST + self.seconds() * (hop as f64 + 0.5) / self.beats()
    }
}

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

#[derive(Debug)]
pub struct Playback {
    replay: Replay,
    /// The turn after which it stops by itself. `None` while it is paused.
    plays_until: Option<usize>,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// How far the coming turn has got: in seconds at the usual pace, or in turns while counts are
    /// not shown.
    clock: f64,
}

impl Playback {
    pub fn new(replay: Replay) -> Self {
        Self { replay, plays_until: Some(TO_THE_END), speed: USUAL_SPEED, clock: 0.0 }
    }

    /// Takes another game. It plays from its start, unless the old one
    /// was paused part-way: then it stands at the same turn, to compare.
    pub fn replace(&mut self, replay: Replay) {
        let old = std::mem::replace(&mut self.replay, replay);
        if self.is_paused() && !old.is_over() {
            self.pause_after(old.played());
        } else {
            self.restart();
        }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn speed(&self) -> Speed {
        SPEEDS[self.speed]
    }

    pub fn is_paused(&self) -> bool {
        self.plays_until.is_none()
    }

    pub fn is_playing(&self) -> bool {
        !self.is_paused() && !self.replay.is_over()
    }

    pub fn count(&self, turn: Turn) -> Count {
        Count::of(turn, self.replay.game().rule())
    }

    /// At a high speed only whole turns are shown.
    fn shows_counts(&self) -> bool {
        self.is_paused() || matches!(self.speed(), Speed::Animated(_))
    }

    pub fn scene(&self) -> Scene {
        let has_begun = self.shows_counts() && self.clock >= REST;
        match self.coming() {
            Some(turn) if has_begun => self.scene_in(turn, self.clock - REST),
            _ => Scene::Resting(self.replay.turn(self.replay.played())),
        }
    }

    /// The scene this many seconds after the count of `turn` began.
    fn scene_in(&self, turn: Turn, seconds: f64) -> Scene {
        let count = self.count(turn);
        if seconds >= count.seconds() {
            return Scene::Leaving(turn, (seconds - count.seconds()) / LEAVING);
        }
        let hop = count.hop_at(seconds);
        let marker = self.replay.ahead_of(turn.actor, hop as i64 * turn.number.signum());
        let hops_left = count.hops - hop;
        let counted = turn.number.unsigned_abs() - hops_left;
        Scene::Counting { turn, hop, marker, counted }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        let Some(until) = self.plays_until else { return };
        if self.replay.is_over() {
            return;
        }
        match self.speed() {
            Speed::Animated(pace) => self.advance_by_seconds(elapsed.as_secs_f64() * pace),
            Speed::TurnsPerSecond(rate) => {
                self.advance_by_turns(elapsed.as_secs_f64() * f64::from(rate));
            }
        }
        if self.replay.played() >= until {
            self.pause_after(until);
        }
    }

    fn advance_by_seconds(&mut self, seconds: f64) {
        self.clock += seconds;
        while let Some(turn) = self.coming() {
            let length = REST + self.count(turn).seconds() + LEAVING;
            if self.clock < length {
                break;
            }
            self.clock -= length;
            self.replay.seek(self.replay.played() + 1);
        }
    }

    fn advance_by_turns(&mut self, turns: f64) {
        self.clock += turns;
        let whole_turns = self.clock as usize;
        self.replay.seek(self.replay.played().saturating_add(whole_turns));
        self.clock = self.clock.fract();
    }

    pub fn pause_after(&mut self, turn: usize) {
        self.replay.seek(turn);
        self.plays_until = None;
        self.clock = 0.0;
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
        self.clock = self.coming().map_or(0.0, |turn| self.count(turn).time_of(hop));
    }

    /// Goes to the start, and stays paused or playing.
    pub fn rewind(&mut self) {
        if self.is_paused() { self.pause_after(0) } else { self.restart() }
    }

    fn restart(&mut self) {
        self.pause_after(0);
        self.play_until(TO_THE_END);
    }

    pub fn play_until(&mut self, turn: usize) {
        self.set_motion(Some(turn), self.speed);
    }

    pub fn play_or_pause(&mut self) {
        if self.replay.is_over() {
            self.restart();
        } else if self.is_paused() {
            self.play_until(TO_THE_END);
        } else {
            self.set_motion(None, self.speed);
        }
    }

    pub fn change_speed(&mut self, by: isize) {
        let speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1);
        self.set_motion(self.plays_until, speed);
    }

    /// If the change gives the clock another unit, the turn under way starts again.
    fn set_motion(&mut self, plays_until: Option<usize>, speed: usize) {
        let showed_counts = self.shows_counts();
        self.plays_until = plays_until;
        self.speed = speed;
        if self.shows_counts() != showed_counts {
            self.clock = 0.0;
        }
    }

    /// The turn that is under way or next to begin.
    fn coming(&self) -> Option<Turn> {
        self.replay.turn(self.replay.played() + 1)
    }
}
