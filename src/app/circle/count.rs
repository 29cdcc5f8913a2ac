//! One turn in full: a rest, a count hop by hop, and the leaving of the removed player.

use crate::left_out::{Rule, Turn};

// In seconds.
const REST: f64 = 0.7;
const HOP: f64 = 0.3;
const LONGEST_COUNT: f64 = 2.4;
const LEAVING: f64 = 0.7;

/// Up to this count, going round again is worth watching.
const MOST_HOPS_WITH_LAPS: u64 = 9;

/// How a turn's count is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    pub skipped_laps: u64,
    pub hops: u64,
}

/// How far a turn has got.
pub enum Step {
    Rest,
    /// The marker has made this many hops.
    Hop(u64),
    /// The removed player is this far, from 0 to 1, out of the circle.
    Leaving(f64),
}

impl Count {
    /// The seconds of a turn with no hops.
    pub const SHORTEST_TURN: f64 = REST + HOP + LEAVING;

    pub fn of(turn: Turn, rule: Rule) -> Self {
        let places = rule.places(turn.number).unsigned_abs();
        let standing = turn.standing as u64;
        if places <= MOST_HOPS_WITH_LAPS {
            Self { skipped_laps: 0, hops: places }
        } else {
            Self { skipped_laps: places / standing, hops: places % standing }
        }
    }

    pub fn turn_seconds(self) -> f64 {
        REST + self.seconds() + LEAVING
    }

    /// The step that is on show when this share of the turn has passed.
    pub fn step_at(self, share: f64) -> Step {
        let counting = share * self.turn_seconds() - REST;
        if counting < 0.0 {
            Step::Rest
        } else if counting < self.seconds() {
            let beat = self.beats() * counting / self.seconds();
            Step::Hop((beat as u64).min(self.hops))
        } else {
            Step::Leaving((counting - self.seconds()) / LEAVING)
        }
    }

    /// The share of the turn that has passed at the middle of this hop's beat.
    pub fn share_at(self, hop: u64) -> f64 {
        let counting = self.seconds() * (hop as f64 + 0.5) / self.beats();
        (REST + counting) / self.turn_seconds()
    }

    /// The marker starts on the actor, so there is one beat more than there are hops.
    fn beats(self) -> f64 {
        (self.hops + 1) as f64
    }

    fn seconds(self) -> f64 {
        (HOP * self.beats()).min(LONGEST_COUNT)
    }
}
