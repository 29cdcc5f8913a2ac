//! Plays a recorded game against the clock: what is on show at each moment of each turn.

use std::time::Duration;

use crate::left_out::{Replay, Turn};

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

// The parts of a turn at the usual pace, in seconds.
const REST: f64 = 0.7;
const HOP: f64 = 0.3;
const MOST_COUNTING: f64 = 2.4;
const LEAVING: f64 = 0.7;

/// Up to this count, going round again is worth watching.
const MOST_HOPS_WITH_LAPS: u64 = 9;

/// How a turn's count is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    pub skipped_laps: u64,
    pub hops: u64,
}

impl Count {
    pub fn of(turn: Turn) -> Self {
        let (places, standing) = (turn.number.unsigned_abs(), turn.standing as u64);
        let skipped_laps = if places <= MOST_HOPS_WITH_LAPS { 0 } else { places / standing };
        Self { skipped_laps, hops: places - skipped_laps * standing }
    }

    /// The marker starts on the actor, which takes a beat too.
    fn seconds(self) -> f64 {
        (HOP * (self.hops + 1) as f64).min(MOST_COUNTING)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scene {
    /// Between turns: the last one, if any, is told and the next actor is lit.
    Resting(Option<Turn>),
    /// The marker is on this player, having counted this far.
    Counting { turn: Turn, marker: usize, counted: u64 },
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
    paused: bool,
    speed: usize,
    /// How far the coming turn has got: in seconds at the usual pace if animated, else in turns.
    clock: f64,
}

impl Playback {
    pub(super) fn new(replay: Replay) -> Self {
        Self { replay, paused: false, speed: USUAL_SPEED, clock: 0.0 }
    }

    /// Takes another game and gives back the old one. It plays from its start, unless the old one
    /// was paused part-way: then it stands at the same turn, to compare.
    pub(super) fn replace(&mut self, replay: Replay) -> Replay {
        let old = std::mem::replace(&mut self.replay, replay);
        if self.paused && !old.is_over() {
            self.pause_after(old.played())
        } else {
            self.restart()
        }
        old
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn speed(&self) -> Speed {
        SPEEDS[self.speed]
    }

    pub fn is_playing(&self) -> bool {
        !self.paused && !self.replay.is_over()
    }

    pub fn scene(&self) -> Scene {
        let resting = Scene::Resting(self.replay.turn(self.replay.played()));
        let (Speed::Animated(_), Some(turn)) = (self.speed(), self.coming()) else { return resting };
        let (count, since_rest) = (Count::of(turn), self.clock - REST);
        if since_rest < 0.0 {
            return resting;
        }
        if since_rest >= count.seconds() {
            return Scene::Leaving(turn, (since_rest - count.seconds()) / LEAVING);
        }
        let hop = (((count.hops + 1) as f64 * since_rest / count.seconds()) as u64).min(count.hops);
        let marker = self.replay.ahead_of(turn.actor, hop as i64 * turn.number.signum());
        Scene::Counting { turn, marker, counted: turn.number.unsigned_abs() - count.hops + hop }
    }

    pub(super) fn advance(&mut self, elapsed: Duration) {
        if !self.is_playing() {
            return;
        }
        match self.speed() {
            Speed::Animated(pace) => {
                self.clock += elapsed.as_secs_f64() * pace;
                let length = |turn| REST + Count::of(turn).seconds() + LEAVING;
                while let Some(length) = self.coming().map(length).filter(|&length| length <= self.clock) {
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
    }

    pub(super) fn pause_after(&mut self, turn: usize) {
        self.replay.seek(turn);
        (self.paused, self.clock) = (true, 0.0);
    }

    /// Goes back to the start of the turn under way or, between turns, of the last one.
    pub(super) fn step_back(&mut self) {
        let resting = matches!(self.scene(), Scene::Resting(_));
        self.pause_after(self.replay.played().saturating_sub(resting.into()));
    }

    pub(super) fn restart(&mut self) {
        self.pause_after(0);
        self.paused = false;
    }

    pub(super) fn play_or_pause(&mut self) {
        if self.replay.is_over() { self.restart() } else { self.paused = !self.paused }
    }

    pub(super) fn change_speed(&mut self, by: isize) {
        let before = self.speed();
        self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1);
        if std::mem::discriminant(&before) != std::mem::discriminant(&self.speed()) {
            self.clock = 0.0;
        }
    }

    fn coming(&self) -> Option<Turn> {
        self.replay.turn(self.replay.played() + 1)
    }
}
