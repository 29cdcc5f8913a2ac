//! The Tracker dealer: takes a grade and a seed, and returns an island of that grade with a short
//! walk to the boat.
//!
//! The method is hill climbing with random restarts. The dealer scatters hazards at random, and
//! then repairs the island: it moves one hazard to or from a square near the solver's walk, and
//! keeps the move unless the cost rises. It finishes at cost zero.
//!
//! Simply dealing until an island has the right grade would give tedious games. A random island may
//! need hard reasoning, but only after the player has walked all of its easy squares.

use super::crossing::{TrackerWalk, cleared_by_zeros, is_crossed_by_zeros, needs_of_numbers};
use crate::jungle::deal::classic::{RADIUS, shore_square};
use crate::jungle::deal::grade::{Grade, Needs};
use crate::jungle::model::{Hazard, Island, Kind, Misplaced, Position};
use crate::random::Random;

const HAZARDS: usize = 110;
const MAX_DEALS: usize = 40;
const MAX_REPAIRS: usize = 800;
/// The most steps that the solver may take to reach the boat.
const MAX_WALK_STEPS: usize = 56;
/// The minimum number of steps that must need reasoning of the island's own grade.
const EASY_STEPS: usize = 8;
const TRICKY_STEPS: usize = 4;
const HARD_STEPS: usize = 2;
/// The weights of the cost function. Each step over `MAX_WALK_STEPS` costs 1. A missing hard step
/// has extra weight, because hard steps are the rarest.
const COST_PER_SQUARE_SHORT_OF_BOAT: usize = 6;
const COST_PER_MISSING_STEP: usize = 4;
const HARD_STEP_WEIGHT: usize = 3;

impl Island {
    /// A 21×21 Tracker island of exactly this grade. A seed gives the same island on every
    /// platform.
    ///
    /// Returns `None` if the search reaches its work limit. No known seed causes this.
    pub fn graded(grade: Grade, seed: u64) -> Option<Self> {
        deal_tracker(grade, seed, || true)
    }
}

/// Returns `None` if the work limit is reached, or if `is_wanted` returns `false` to cancel.
pub fn deal_tracker(grade: Grade, seed: u64, is_wanted: impl Fn() -> bool) -> Option<Island> {
    // The grade is mixed into the seed, so that one seed does not give three related islands.
    let salt = (grade.numbers_at_once() as u64) << 62;
    let mut rng = Random::new(seed ^ salt);
    (0..MAX_DEALS).take_while(|_| is_wanted()).find_map(|_| repair(deal(&mut rng), grade, &mut rng))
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
    let mut best = ScoredIsland::score(island, grade);
    for _ in 0..MAX_REPAIRS {
        if let Some(island) = best.with_one_hazard_moved(rng) {
            let candidate = ScoredIsland::score(island, grade);
            if candidate.cost <= best.cost {
                best = candidate;
            }
        }
        if best.cost == 0 {
            return meets_grade(&best.island, grade).then_some(best.island);
        }
    }
    None
}

fn meets_grade(island: &Island, grade: Grade) -> bool {
    !is_crossed_by_zeros(island) && needs_of_numbers(island) == Needs::Numbers(grade)
}

struct ScoredIsland {
    island: Island,
    walk: TrackerWalk,
    /// Zero for a finished island. Otherwise a weighted sum of three faults: how far from the boat
    /// the walk stopped, how many more steps of the wanted grade it needs, and how many steps too
    /// long it is.
    cost: usize,
}

impl ScoredIsland {
    fn score(island: Island, grade: Grade) -> Self {
        let walk = TrackerWalk::across(&island, grade);
        let missing_steps = match grade {
            Grade::Easy => missing_easy_steps(&island, &walk),
            Grade::Tricky => TRICKY_STEPS.saturating_sub(walk.steps_of(Grade::Tricky)),
            Grade::Hard => HARD_STEP_WEIGHT * HARD_STEPS.saturating_sub(walk.steps_of(Grade::Hard)),
        };
        let squares_too_many = walk.steps.len().saturating_sub(MAX_WALK_STEPS);
        let cost = COST_PER_SQUARE_SHORT_OF_BOAT * walk.distance_left as usize
            + COST_PER_MISSING_STEP * missing_steps
            + squares_too_many;
        Self { island, walk, cost }
    }

    /// Picks a random square near the walk. If the square has a hazard, moves that hazard to a
    /// random square; otherwise moves a random hazard onto it. `None` if the move is not legal.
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

/// How many more steps the walk needs to reach `EASY_STEPS`. A step counts only if no zero reveals
/// its square as safe. Adds 1 if the player can reach the boat with no deduction at all.
fn missing_easy_steps(island: &Island, walk: &TrackerWalk) -> usize {
    let cleared = cleared_by_zeros(island);
    let is_beside_zero =
        |at: Position| at.neighbours().iter().any(|&near| island.number(near) == 0);
    let earned = walk.steps.iter().filter(|step| !cleared.get(step.to) && !is_beside_zero(step.to));
    let missing = EASY_STEPS.saturating_sub(earned.count());
    if cleared.get(island.boat()) { missing + 1 } else { missing }
}
