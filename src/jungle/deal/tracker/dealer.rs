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
        deal_tracker(grade, seed, || true)
    }
}

/// Gives up early once the island is no longer wanted.
pub fn deal_tracker(grade: Grade, seed: u64, is_wanted: impl Fn() -> bool) -> Option<Island> {
    // Each grade has its own stream, so that one seed does not give three related islands.
    let stream = (grade.numbers_at_once() as u64) << 62;
    let mut rng = Random::new(seed ^ stream);
    (0..DEALS).take_while(|_| is_wanted()).find_map(|_| repair(deal(&mut rng), grade, &mut rng))
}

fn deal(rng: &mut Random) -> Island {
    let boat = shore_square(RADIUS, rng);
    let is_allowed = |&at: &Position| Misplaced::find(Kind::Tracker, boat, at).is_none();
    let mut squares = Position::START.block(RADIUS).filter(is_allowed).collect();
    let mut hazards = Vec::new();
    for hazard in Hazard::ALL.into_iter().cycle().take(HAZARDS) {
        hazards.push((hazard, rng.take(&mut squares)));
    }
    Island::tracker(boat, hazards).expect("only allowed squares were dealt")
}

fn repair(island: Island, grade: Grade, rng: &mut Random) -> Option<Island> {
    let mut best = ScoredIsland::judge(island, grade);
    for _ in 0..REPAIRS {
        if let Some(island) = best.with_one_hazard_moved(rng) {
            let candidate = ScoredIsland::judge(island, grade);
            if candidate.cost <= best.cost {
                best = candidate;
            }
        }
        if best.cost == 0 {
            return earns_grade(&best.island, grade).then_some(best.island);
        }
    }
    None
}

fn earns_grade(island: &Island, grade: Grade) -> bool {
    !is_crossed_by_zeros(island) && needs_of_numbers(island) == Needs::Numbers(grade)
}

struct ScoredIsland {
    island: Island,
    walk: TrackerWalk,
    /// Distance left, reasoning missing and squares too many, weighted. Zero is a finished island.
    cost: usize,
}

impl ScoredIsland {
    fn judge(island: Island, grade: Grade) -> Self {
        let walk = TrackerWalk::across(&island, grade);
        let missing_steps = match grade {
            Grade::Easy => missing_easy_steps(&island, &walk),
            Grade::Tricky => TRICKY_STEPS.saturating_sub(walk.steps_of(Grade::Tricky)),
            Grade::Hard => HARD_STEP_WORTH * HARD_STEPS.saturating_sub(walk.steps_of(Grade::Hard)),
        };
        let squares_too_many = walk.steps.len().saturating_sub(SHORT_WALK);
        let cost = COST_PER_SQUARE_SHORT_OF_BOAT * walk.distance_left as usize
            + COST_PER_MISSING_STEP * missing_steps
            + squares_too_many;
        Self { island, walk, cost }
    }

    /// Takes a hazard away from a square near the walk, or brings one to it.
    fn with_one_hazard_moved(&self, rng: &mut Random) -> Option<Island> {
        let walked = self.walk.steps[rng.index(self.walk.steps.len())].to;
        let near = walked.offset(rng.within(-2..=2), rng.within(-2..=2));
        let mut hazards = self.island.hazards().to_vec();
        let (moved, to) = match hazards.iter().position(|&(_, at)| at == near) {
            Some(index) => (index, any_square(rng)),
            None => (rng.index(hazards.len()), near),
        };
        if self.island.is_covered(to) {
            return None;
        }
        let (_, square) = &mut hazards[moved];
        *square = to;
        Island::tracker(self.island.boat(), hazards).ok()
    }
}

fn any_square(rng: &mut Random) -> Position {
    Position::new(rng.within(-RADIUS..=RADIUS), rng.within(-RADIUS..=RADIUS))
}

/// A step counts only if no zero gives it away. A boat that zeros alone lead to is one more miss.
fn missing_easy_steps(island: &Island, walk: &TrackerWalk) -> usize {
    let cleared = cleared_by_zeros(island);
    let is_beside_zero =
        |at: Position| at.neighbours().iter().any(|&near| island.number(near) == 0);
    let earned = walk.steps.iter().filter(|step| !cleared.get(step.to) && !is_beside_zero(step.to));
    let missing = EASY_STEPS.saturating_sub(earned.count());
    if cleared.get(island.boat()) { missing + 1 } else { missing }
}
