//! Plays a recorded game against the clock: what is on show at each moment of each turn.

use std::time::Duration;

use crate::left_out::{Replay, Rule, Turn};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speed {
    /// Every hop is shown, at this multiple of the usual pace.
    Animated(f64),
    TurnsPerSecond(u32),
}

const SPEEDS: [Speed; 13] = {
    use Speed::{Animated, TurnsPerSecond as Rate};
    [
        Animated(0.5),
        Animated(1.0),
        Animated(2.0),
        Animated(4.0),
        Animated(8.0),
        Rate(10),
        Rate(30),
        Rate(100),
        Rate(300),
        Rate(1000),
        Rate(5000),
        Rate(20_000),
        Rate(200_000),
    ]
};
const USUAL_SPEED: usize = 1;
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
        let (places, standing) = (rule.places(turn.number).unsigned_abs(), turn.standing as u64);
        let skipped_laps = if places <= MAX_HOPS_WITH_LAPS { 0 } else { places / standing };
        Self { skipped_laps, hops: places - skipped_laps * standing }
    }

    /// The marker starts on the actor, which takes a beat too.
    fn seconds(self) -> f64 {
        (HOP * (self.hops + 1) as f64).min(MAX_COUNTING)
    }

    /// The time into the turn at which the marker is well on this hop.
    fn time_of(self, hop: u64) -> f64 {
        REST + self.seconds() * (hop as f64 + 0.5) / (self.hops + 1) as f64
    }
}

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
    speed: usize,
    /// How far the coming turn has got: in seconds at the usual pace, or in turns while counts are not shown.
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
            self.pause_after(old.played())
        } else {
            self.restart()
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

    fn shows_counts(&self) -> bool {
        self.is_paused() || matches!(self.speed(), Speed::Animated(_))
    }

    pub fn scene(&self) -> Scene {
        let Some(turn) = self.coming().filter(|_| self.shows_counts() && self.clock >= REST) else {
            return Scene::Resting(self.replay.turn(self.replay.played()));
        };
        let (count, since_rest) = (self.count(turn), self.clock - REST);
        if since_rest >= count.seconds() {
            return Scene::Leaving(turn, (since_rest - count.seconds()) / LEAVING);
        }
        let hop = (((count.hops + 1) as f64 * since_rest / count.seconds()) as u64).min(count.hops);
        let marker = self.replay.ahead_of(turn.actor, hop as i64 * turn.number.signum());
        Scene::Counting {
            turn,
            hop,
            marker,
            counted: turn.number.unsigned_abs() - count.hops + hop,
        }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        let Some(until) = self.plays_until.filter(|_| self.is_playing()) else { return };
        match self.speed() {
            Speed::Animated(pace) => {
                self.clock += elapsed.as_secs_f64() * pace;
                while let Some(length) =
                    self.coming().map(|turn| REST + self.count(turn).seconds() + LEAVING)
                    && length <= self.clock
                {
                    self.clock -= length;
                    self.replay.seek(self.replay.played() + 1);
                }
            }
            Speed::TurnsPerSecond(rate) => {
                let turns = self.clock + elapsed.as_secs_f64() * f64::from(rate);
                self.replay.seek(self.replay.played().saturating_add(turns as usize));
                self.clock = turns.fract();
            }
        }
        if self.replay.played() >= until {
            self.pause_after(until);
        }
    }

    pub fn pause_after(&mut self, turn: usize) {
        self.replay.seek(turn);
        (self.plays_until, self.clock) = (None, 0.0);
    }

    /// Goes back to the start of the turn under way or, between turns, of the last one.
    pub fn step_back(&mut self) {
        let resting = matches!(self.scene(), Scene::Resting(_));
        self.pause_after(self.replay.played().saturating_sub(resting.into()));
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
        self.keeping_time(|playback| playback.plays_until = Some(turn));
    }

    pub fn play_or_pause(&mut self) {
        match self.plays_until {
            _ if self.replay.is_over() => self.restart(),
            Some(_) => self.keeping_time(|playback| playback.plays_until = None),
            None => self.play_until(TO_THE_END),
        }
    }

    pub fn change_speed(&mut self, by: isize) {
        self.keeping_time(|playback| {
            playback.speed = playback.speed.saturating_add_signed(by).min(SPEEDS.len() - 1)
        });
    }

    /// The clock starts the turn again if `change` gives it another unit.
    fn keeping_time(&mut self, change: impl FnOnce(&mut Self)) {
        let showed_counts = self.shows_counts();
        change(self);
        if self.shows_counts() != showed_counts {
            self.clock = 0.0;
        }
    }

    fn coming(&self) -> Option<Turn> {
        self.replay.turn(self.replay.played() + 1)
    }
}
