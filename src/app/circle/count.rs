//! The timing of one fully animated turn: a pause, then the count hop by hop, and then the removed
//! player's exit.

use crate::left_out::{Rule, Turn};

// In seconds.
const REST: f64 = 0.7;
const HOP: f64 = 0.3;
const LONGEST_COUNT: f64 = 2.4;
const LEAVING: f64 = 0.7;

/// If a count needs at most this many hops from player to player, all are animated, even if they go
/// right round the circle. A longer count skips its complete laps.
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
    /// The removed player is leaving the circle. The number is the animation's progress, from 0 to
    /// 1.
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

    /// The step to show when the fraction `share` of the turn has passed.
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

    /// The fraction of the turn that has passed when the counting marker has made `hop` hops and is
    /// halfway through its pause there.
    pub fn share_at(self, hop: u64) -> f64 {
        let counting = self.seconds() * (hop as f64 + 0.5) / self.beats();
        (REST + counting) / self.turn_seconds()
    }

    /// The number of positions that the marker stops at. It starts on the player whose turn it is,
    /// so there is one more position than there are hops.
    fn beats(self) -> f64 {
        (self.hops + 1) as f64
    }

    fn seconds(self) -> f64 {
        (HOP * self.beats()).min(LONGEST_COUNT)
    }
}
