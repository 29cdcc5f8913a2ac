//! How long each turn is on show. A game starts slowly enough to learn the rule, quickens in the
//! middle, and ends slowly again.

use super::count::Count;
use crate::left_out::Replay;

/// How many turns are shown in full at the start, and at the end.
const OPENING: usize = 3;
const CLOSING: usize = 5;

/// The baseline: a game of `BASE_PLAYERS` players takes `BASE_SECONDS` seconds.
const BASE_PLAYERS: f64 = 30.0;
const BASE_SECONDS: f64 = 57.0;
/// The seconds added for each doubling of the number of players, up to a total of `MAX_SECONDS`.
const SECONDS_FOR_DOUBLING: f64 = 11.0;
const MAX_SECONDS: f64 = 87.0;

/// The middle turns first speed up and then slow down. The slowing down lasts this many times as
/// long as the speeding up, because late in a game individual players can be seen.
const SLOWING: f64 = 2.0;

/// The timing of the middle turns, which are all but the first and last few. The turn that is `a`
/// turns from the start of the middle and `b` from its end has the weight `1/a + SLOWING/b`, and
/// lasts in proportion. So going from 1,000 players to 100 takes as long as going from 100 to 10,
/// and the pace changes smoothly.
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
        let doublings = libm::log2(replay.size() as f64 / BASE_PLAYERS);
        let for_game = (BASE_SECONDS + SECONDS_FOR_DOUBLING * doublings).min(MAX_SECONDS);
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
        // No turn lasts longer than its full animation. Most turns of a large circle get less time
        // than even the shortest animation takes, so for those, skip looking up its length.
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
