//! The Wilds dealer: takes a grade and a seed, and returns an island of that grade with a short
//! walk to the boat.
//!
//! The method is a beam search over the numbers. A *draft* is a partial walk by the solver. The
//! dealer extends a draft by choosing the number on the solver's next square, and prefers numbers
//! that leave few safe steps. It keeps the cheapest drafts for which `Search` can find a matching
//! layout of bodies. When a draft reaches the boat, its layout becomes the island. If every draft
//! fails, the dealer restarts on new terrain.
//!
//! The numbers are chosen before the bodies because random bodies make a poor puzzle: their shapes
//! prove so many squares safe that the walk is long and takes little thought.

use std::ops::RangeInclusive;

use super::landscape::landscape;
use super::solver::{WildsWalk, needs_of_shapes};
use super::technique::Technique;
use crate::jungle::deal::grade::{Grade, Needs};
use crate::jungle::deal::search::{Budget, Search};
use crate::jungle::deal::tracker::{is_crossed_by_zeros, needs_of_numbers};
use crate::jungle::deal::ways::Number;
use crate::jungle::model::{Evidence, Facts, Ground, Island, Kind, Places, Position, Terrain};
use crate::random::Random;

const MAX_LANDSCAPES: usize = 2000;
const BEAM_WIDTH: usize = 3;
pub const LAYOUT_BUDGET: Budget =
    Budget { tries: &[1000, 2000, 4000, 8000, 12_000, 20_000], work_per_choice: 20 };
/// The minimum distance from the start to the boat. A nearer boat makes the game too short.
const MIN_DISTANCE: u32 = 7;
/// Mixed into the seed together with the grade, so that one seed gives unrelated random sequences
/// for each grade and each kind of island.
const SEED_SALT: u64 = 0x5769_6c64_7300_0000;

// The weights of the cost function. A little random noise is added, so that the islands vary.
const COST_PER_MISSING_DEDUCTION: usize = 27;
const COST_PER_SAFE_STEP: usize = 6;
const COST_PER_SQUARE_FROM_IDEAL: usize = 4;
const MAX_COST_NOISE: usize = 3;

// If a walk proves too many squares safe too early, the rest of it seldom needs a deduction. So
// until the walk has enough deductions, the number of squares proved safe is capped at a base
// allowance plus an allowance for each deduction so far.
const BASE_SAFE_SQUARES: usize = 16;
const SAFE_SQUARES_PER_DEDUCTION: usize = 6;

/// The dealer's parameters for one grade.
pub struct Recipe {
    pub radius: i32,
    pub grounds: &'static [Ground],
    /// The solver techniques that are hard enough for a use of one to count as a deduction.
    pub hard: RangeInclusive<Technique>,
    /// How many deductions the walk must need.
    pub deductions: RangeInclusive<usize>,
    pub max_squares: usize,
}

impl Island {
    /// A Wilds island of this grade. A seed gives the same island on every platform.
    ///
    /// Returns `None` if the search reaches its work limit. No known seed causes this.
    pub fn graded_wilds(grade: Grade, seed: u64) -> Option<Self> {
        deal_wilds(grade, seed, || true)
    }
}

/// Returns `None` if the work limit is reached, or if `is_wanted` returns `false` to cancel.
pub fn deal_wilds(grade: Grade, seed: u64, is_wanted: impl Fn() -> bool) -> Option<Island> {
    let recipe = Recipe::of(grade);
    let salt = SEED_SALT + ((grade as u64) << 16);
    let mut rng = Random::new(seed ^ salt);
    (0..MAX_LANDSCAPES)
        .take_while(|_| is_wanted())
        .filter_map(|_| recipe.deal(&mut rng))
        .find(|island| meets_grade(island, grade))
}

/// Checks the conditions that the beam search does not guarantee. The island must not be solvable
/// from the numbers alone, and an easy island must need [`Technique::OneNumber`].
fn meets_grade(island: &Island, grade: Grade) -> bool {
    let numbers_are_enough = needs_of_numbers(island).grade().is_some();
    if numbers_are_enough {
        return false;
    }
    match grade {
        Grade::Easy => {
            !is_crossed_by_zeros(island) && needs_of_shapes(island) == Needs::OneNumberAndShapes
        }
        Grade::Tricky | Grade::Hard => true,
    }
}

/// A state of the beam search: the numbers chosen so far, and the solver's walk over them.
#[derive(Clone)]
struct NumberDraft<'a> {
    evidence: Evidence,
    walk: WildsWalk<'a>,
    /// The square whose number is to be chosen next.
    next: Position,
    /// The smallest distance to the boat that the walk has reached, counting `next`.
    distance_left: u32,
}

impl Recipe {
    pub fn of(grade: Grade) -> Self {
        use Ground::{Forest, Grass, Marsh, Rock};
        match grade {
            Grade::Easy => Self {
                radius: 5,
                grounds: &Ground::ALL,
                hard: Technique::Shapes..=Technique::OneNumber,
                deductions: 4..=8,
                max_squares: 28,
            },
            Grade::Tricky => Self {
                radius: 5,
                grounds: &Ground::ALL,
                hard: Technique::TwoNumbers..=Technique::TwoNumbers,
                deductions: 2..=Needs::HARD_TIMES - 1,
                max_squares: 30,
            },
            Grade::Hard => Self {
                radius: 7,
                // Forest and grass get less weight. They hold lions and elephants, whose shapes
                // hardly ever make the player combine two numbers.
                grounds: &[Forest, Grass, Marsh, Marsh, Rock, Rock],
                hard: Technique::TwoNumbers..=Technique::TwoNumbers,
                deductions: Needs::HARD_TIMES..=8,
                max_squares: 50,
            },
        }
    }

    /// Runs the beam search on one new landscape. `None` if no draft reaches the boat.
    fn deal(&self, rng: &mut Random) -> Option<Island> {
        let terrain = landscape(self.radius, self.grounds, rng);
        let boat = self.boat(rng);
        let places = Places::on(&terrain, self.radius);
        let empty = NumberDraft {
            evidence: Evidence::new(Kind::Wilds, boat, Some(terrain.clone())),
            walk: WildsWalk::new(&places, boat, self.hard.clone()),
            next: Position::START,
            distance_left: Position::START.distance(boat),
        };

        let mut drafts = vec![empty.with_number(0)?];
        while !drafts.is_empty() {
            let longer = self.successors(&drafts, &places, rng);
            drafts.clear();
            for draft in longer {
                let Some(covered) = Search::new(&draft.evidence, LAYOUT_BUDGET).layout() else {
                    continue;
                };
                if draft.next == boat {
                    return populate(&terrain, &places, &draft.evidence, covered, rng);
                }
                drafts.push(draft);
                if drafts.len() == BEAM_WIDTH {
                    break;
                }
            }
        }
        None
    }

    fn boat(&self, rng: &mut Random) -> Position {
        let shore = Position::START.block(self.radius).filter(|at| at.radius() == self.radius);
        let mut far_shore =
            shore.filter(|at| at.distance(Position::START) >= MIN_DISTANCE).collect();
        rng.take(&mut far_shore)
    }

    /// Extends each of `drafts` with each candidate number, and returns the results, cheapest
    /// first. Results that `with_number` or `cost` rejects are left out.
    fn successors<'a>(
        &self,
        drafts: &[NumberDraft<'a>],
        places: &Places,
        rng: &mut Random,
    ) -> Vec<NumberDraft<'a>> {
        let mut costed = Vec::new();
        for draft in drafts {
            for shows in draft.candidate_numbers(places) {
                if let Some(longer) = draft.with_number(shows)
                    && let Some(cost) = self.cost(&longer, rng)
                {
                    costed.push((cost, longer));
                }
            }
        }
        costed.sort_by_key(|&(cost, _)| cost);
        costed.into_iter().map(|(_, draft)| draft).collect()
    }

    /// The heuristic cost of a draft, where lower is better. `None` if the draft should be pruned.
    fn cost(&self, draft: &NumberDraft, rng: &mut Random) -> Option<usize> {
        let solver = &draft.walk.solver;
        let deductions = draft.walk.deductions;
        let distance_left = draft.distance_left as usize;
        let missing = self.deductions.start().saturating_sub(deductions);

        let max_safe = BASE_SAFE_SQUARES + SAFE_SQUARES_PER_DEDUCTION * deductions;
        let proves_too_much = missing > 0 && solver.known().safe.len() > max_safe;
        let is_too_long = solver.squares_walked() + distance_left > self.max_squares;
        if proves_too_much || is_too_long || deductions > *self.deductions.end() {
            return None;
        }
        if distance_left == 0 {
            return if missing == 0 { Some(0) } else { None };
        }

        // The walk needs room for its `missing` deductions before it reaches the boat. Ideally it
        // is still about 1.5 squares from the boat for each of them.
        let ideal_distance = missing * 3 / 2;
        let cost = COST_PER_MISSING_DEDUCTION * missing
            + COST_PER_SAFE_STEP * solver.safe_steps().len()
            + COST_PER_SQUARE_FROM_IDEAL * distance_left.abs_diff(ideal_distance);
        Some(cost + rng.index(MAX_COST_NOISE + 1))
    }
}

impl NumberDraft<'_> {
    /// The numbers to try on the next square, given what is known about its neighbours.
    fn candidate_numbers(&self, places: &Places) -> RangeInclusive<u8> {
        /// A number that adds more hazards than this reveals too much to be worth trying.
        const MAX_NEW_HAZARDS: usize = 3;
        let around = places.around(self.next);
        let known = self.walk.solver.known();
        let found = (around & known.hazards).len();
        let open = (around - known.settled()).len();
        let most = found + open.min(MAX_NEW_HAZARDS);
        found as u8..=most as u8
    }

    /// A copy of this draft in which the next square has the number `shows`. `None` if that number
    /// contradicts the earlier ones, or leaves the solver stuck.
    fn with_number(&self, shows: u8) -> Option<Self> {
        let mut walk = self.walk.clone();
        let Ok(Some(next)) = walk.step(Number { at: self.next, shows }) else { return None };
        let mut evidence = self.evidence.clone();
        evidence.see_number(self.next, shows);
        let distance_left = self.distance_left.min(next.distance(evidence.boat()));
        Some(Self { evidence, walk, next, distance_left })
    }
}

/// Builds the finished island. Starts from the hazard squares in `covered`, and adds random bodies
/// until no more fit. An added body never changes a number in `evidence`.
fn populate(
    terrain: &Terrain,
    places: &Places,
    evidence: &Evidence,
    covered: Vec<Position>,
    rng: &mut Random,
) -> Option<Island> {
    let counted = evidence.numbers().flat_map(|(at, _)| at.block(1));
    let mut taken = Facts {
        safe: counted.chain([evidence.boat()]).collect(),
        hazards: covered.into_iter().collect(),
    };
    let mut untried: Vec<_> = places.all().iter().collect();
    while !untried.is_empty() {
        let place = rng.take(&mut untried);
        if place.is_possible(&taken) && !place.covers.meets(&taken.hazards) {
            taken.hazards |= place.covers;
        }
    }
    let hazards = terrain.hazards_on(taken.hazards.iter());
    Island::on_terrain(evidence.boat(), terrain.clone(), hazards).ok()
}
