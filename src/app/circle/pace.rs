//! How long each turn is on show. A game starts slowly enough to learn the rule, quickens in the
//! middle, and ends slowly again.

use super::count::Count;
use crate::left_out::Replay;

/// How many turns are shown in full at the start, and at the end.
const OPENING: usize = 3;
const CLOSING: usize = 5;

/// A class of this size takes this many seconds.
const CLASS: f64 = 30.0;
const SECONDS_FOR_CLASS: f64 = 57.0;
/// What each doubling of the circle adds, up to the longest that any game takes.
const SECONDS_FOR_DOUBLING: f64 = 11.0;
const LONGEST: f64 = 87.0;

/// Slowing down gets this many times the seconds that quickening gets, since by then each player
/// can be seen.
const SLOWING: f64 = 2.0;

/// A middle turn gets time in inverse proportion to its distance from either end. So getting from
/// 10 standing to 100 takes as long as from 100 to 1,000, and the pace never jumps.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// How many turns the middle has.
    middle: usize,
    /// The seconds of a middle turn whose weight is 1.
    unit: f64,
}

impl Pace {
    pub fn of(replay: &Replay) -> Self {
        let middle = replay.length().saturating_sub(OPENING + CLOSING);
        let ends = (1..=OPENING).chain(OPENING + middle + 1..=replay.length());
        let for_ends: f64 = ends.map(|turn| in_full(turn, replay)).sum();
        let doublings = libm::log2(replay.size() as f64 / CLASS);
        let for_game = (SECONDS_FOR_CLASS + SECONDS_FOR_DOUBLING * doublings).min(LONGEST);
        let all_weights = (1.0 + SLOWING) * harmonic(middle.max(1));
        Self { middle, unit: (for_game - for_ends) / all_weights }
    }

    /// How long `turn` is on show at the usual speed.
    pub fn seconds(self, turn: usize, replay: &Replay) -> f64 {
        if turn <= OPENING || turn > OPENING + self.middle {
            return in_full(turn, replay);
        }
        let from_start = turn - OPENING;
        let to_end = self.middle + 1 - from_start;
        let share = self.unit * (1.0 / from_start as f64 + SLOWING / to_end as f64);
        // Most turns of a large circle get less than any turn takes, and need not be looked up.
        if share < Count::SHORTEST_TURN { share } else { share.min(in_full(turn, replay)) }
    }
}

/// How long `turn` takes when nothing is hurried.
pub fn in_full(turn: usize, replay: &Replay) -> f64 {
    replay.turn(turn).map_or(0.0, |turn| Count::of(turn, replay.game().rule()).turn_seconds())
}

/// Close to 1 + 1/2 + … + 1/n.
fn harmonic(n: usize) -> f64 {
    const EULER_GAMMA: f64 = 0.577;
    libm::log(n as f64 + 0.5) + EULER_GAMMA
}
