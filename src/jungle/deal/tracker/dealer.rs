//! Deals Tracker islands that earn their grade and make a short game.
//!
//! A random deal that happens to need hard reasoning is a slog, since all its easy ground must be
//! used up first. So a deal is repaired instead: one hazard near the solver's walk is moved, and
//! the change stays unless the island got worse.

use super::crossing::{TrackerWalk, cleared_by_zeros, is_crossed_by_zeros, needs_of_numbers};
use crate::jungle::deal::classic::{RADIUS, shore_square};
use crate::jungle::deal::grade::{Grade, Needs};
use crate::jungle::model::{Hazard, Island, Kind, Misplaced, Position};
use crate::random::Random;

const HAZARDS: usize = 110;
const DEALS: usize = 40;
const REPAIRS: usize = 800;
/// The most squares that the solver may need.
const SHORT_WALK: usize = 56;
/// How many steps of an easy, a tricky and a hard island must take the reasoning of its grade.
const EASY_STEPS: usize = 8;
const TRICKY_STEPS: usize = 4;
const HARD_STEPS: usize = 2;
/// What a shortcoming costs, against 1 for each square too many. Hard steps are the rarest.
const COST_PER_SQUARE_SHORT_OF_BOAT: usize = 6;
const COST_PER_MISSING_STEP: usize = 4;
const HARD_STEP_WORTH: usize = 3;

impl Island {
    /// A 21×21 Tracker island of exactly this grade, the same for a seed on every platform.
    ///
    /// The search is bounded, so it could come up empty, though no seed is known for which it does.
    pub fn graded(grade: Grade, seed: u64) -> Option<Self> {
        // Each grade has its own stream, so that one seed does not give three related islands.
        let mut rng = Random::new(seed ^ (grade.numbers_at_once() as u64) << 62);
        (0..DEALS).find_map(|_| repair(deal(&mut rng), grade, &mut rng))
    }
}

fn deal(rng: &mut Random) -> Island {
    let boat = shore_square(RADIUS, rng);
    let allowed = |&at: &Position| Misplaced::find(Kind::Tracker, boat, at).is_none();
    let mut squares = Position::START.block(RADIUS).filter(allowed).collect();
    let hazards = Hazard::ALL
        .into_iter()
        .cycle()
        .take(HAZARDS)
        .map(|hazard| (hazard, rng.take(&mut squares)));
    Island::tracker(boat, hazards.collect()).expect("only allowed squares were dealt")
}

fn repair(island: Island, grade: Grade, rng: &mut Random) -> Option<Island> {
    let mut best = Candidate::judge(island, grade);
    for _ in 0..REPAIRS {
        if let Some(island) = best.with_one_hazard_moved(rng) {
            let candidate = Candidate::judge(island, grade);
            if candidate.cost <= best.cost {
                best = candidate;
            }
        }
        if best.cost == 0 {
            return (!is_crossed_by_zeros(&best.island)
                && needs_of_numbers(&best.island) == Needs::Numbers(grade))
            .then_some(best.island);
        }
    }
    None
}

struct Candidate {
    island: Island,
    walk: TrackerWalk,
    /// Distance left, thought missing and squares too many, weighted. Zero is a finished island.
    cost: usize,
}

impl Candidate {
    fn judge(island: Island, grade: Grade) -> Self {
        let walk = TrackerWalk::across(&island, grade);
        let needing = |grade| walk.squares.iter().filter(|&&(_, needed)| needed == grade).count();
        let thought_missing = match grade {
            Grade::Easy => {
                let free = cleared_by_zeros(&island);
                let beside_zero =
                    |at: Position| at.neighbours().into_iter().any(|near| island.number(near) == 0);
                let earned =
                    walk.squares.iter().filter(|&&(at, _)| !free.get(at) && !beside_zero(at));
                EASY_STEPS.saturating_sub(earned.count()) + usize::from(free.get(island.boat()))
            }
            Grade::Tricky => TRICKY_STEPS.saturating_sub(needing(Grade::Tricky)),
            Grade::Hard => HARD_STEP_WORTH * HARD_STEPS.saturating_sub(needing(Grade::Hard)),
        };
        let too_many = walk.squares.len().saturating_sub(SHORT_WALK);
        let cost = COST_PER_SQUARE_SHORT_OF_BOAT * walk.distance_left as usize
            + COST_PER_MISSING_STEP * thought_missing
            + too_many;
        Self { island, walk, cost }
    }

    /// Takes a hazard away from a square near the walk, or brings one to it.
    fn with_one_hazard_moved(&self, rng: &mut Random) -> Option<Island> {
        let (walked, _) = self.walk.squares[rng.index(self.walk.squares.len())];
        let near = walked.offset(rng.within(-2..=2), rng.within(-2..=2));
        let mut hazards = self.island.hazards().to_vec();
        let (moved, to) = match hazards.iter().position(|&(_, at)| at == near) {
            Some(moved) => {
                (moved, Position::new(rng.within(-RADIUS..=RADIUS), rng.within(-RADIUS..=RADIUS)))
            }
            None => (rng.index(hazards.len()), near),
        };
        if self.island.is_consumed(to).is_some() {
            return None;
        }
        hazards[moved].1 = to;
        Island::tracker(self.island.boat(), hazards).ok()
    }
}
