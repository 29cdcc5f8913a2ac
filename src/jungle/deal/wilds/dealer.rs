//! Deals Wilds islands that earn their grade and make a short game.
//!
//! On a random island the shapes prove so much that the walk is long and takes little thought. So
//! the numbers come first and the bodies last: the dealer follows the solver's walk, and chooses
//! each number that it uncovers so as to leave it few easy steps. Several such drafts grow side by
//! side, and only those that some layout of bodies fits are kept.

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

const LANDSCAPES: usize = 2000;
const DRAFTS: usize = 3;
pub const LAYOUT_BUDGET: Budget =
    Budget { tries: &[1000, 2000, 4000, 8000, 12_000, 20_000], work_per_choice: 20 };
/// A boat that is nearer makes a game that is over before it has begun.
const MIN_DISTANCE: u32 = 7;
/// Sets the three grades, and Tracker's, on different streams for one seed.
const STREAM: u64 = 0x5769_6c64_7300_0000;

// What a draft's shortcomings cost. A little chance is added, so that the islands differ.
const COST_PER_MISSING_DEDUCTION: usize = 27;
const COST_PER_FREE_STEP: usize = 6;
const COST_PER_SQUARE_OFF_PACE: usize = 4;
const MAX_COST_OF_CHANCE: usize = 3;

// A draft may prove so many squares safe, and so many more for each deduction. One that proves more
// is running away, and seldom stops to think again.
const SQUARES_BEFORE_DEDUCTION: usize = 16;
const SQUARES_PER_DEDUCTION: usize = 6;

pub struct Recipe {
    pub radius: i32,
    pub grounds: &'static [Ground],
    /// The techniques that count as a deduction.
    pub hard: RangeInclusive<Technique>,
    /// How often a `hard` technique must be needed.
    pub deductions: RangeInclusive<usize>,
    pub max_squares: usize,
}

impl Island {
    /// A Wilds island of this grade, the same for a seed on every platform.
    ///
    /// The search is bounded, so it could come up empty, though no seed is known for which it does.
    pub fn graded_wilds(grade: Grade, seed: u64) -> Option<Self> {
        deal_wilds(grade, seed, || true)
    }
}

/// Gives up early once the island is no longer wanted.
pub fn deal_wilds(grade: Grade, seed: u64, is_wanted: impl Fn() -> bool) -> Option<Island> {
    let recipe = Recipe::of(grade);
    let stream = STREAM + ((grade as u64) << 16);
    let mut rng = Random::new(seed ^ stream);
    (0..LANDSCAPES)
        .take_while(|_| is_wanted())
        .filter_map(|_| recipe.deal(&mut rng))
        .find(|island| earns_grade(island, grade))
}

/// Checks what the recipe does not make sure of.
fn earns_grade(island: &Island, grade: Grade) -> bool {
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

/// The numbers chosen so far, and where they have led the solver.
#[derive(Clone)]
struct NumberDraft<'a> {
    evidence: Evidence,
    walk: WildsWalk<'a>,
    /// The square whose number is to be chosen next.
    next: Position,
    /// How near the boat it has come.
    short_of_boat: u32,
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
                // Lions and elephants hardly ever call for two numbers.
                grounds: &[Forest, Grass, Marsh, Marsh, Rock, Rock],
                hard: Technique::TwoNumbers..=Technique::TwoNumbers,
                deductions: Needs::HARD_TIMES..=8,
                max_squares: 50,
            },
        }
    }

    /// Grows drafts on one new landscape. `None` if none of them reaches the boat.
    fn deal(&self, rng: &mut Random) -> Option<Island> {
        let terrain = landscape(self.radius, self.grounds, rng);
        let boat = self.boat(rng);
        let places = Places::on(&terrain, self.radius);
        let empty = NumberDraft {
            evidence: Evidence::new(Kind::Wilds, boat, Some(terrain.clone())),
            walk: WildsWalk::new(&places, boat, self.hard.clone()),
            next: Position::START,
            short_of_boat: Position::START.distance(boat),
        };

        let mut drafts = vec![empty.showing(0)?];
        while !drafts.is_empty() {
            let longer = self.one_number_longer(&drafts, &places, rng);
            drafts.clear();
            for draft in longer {
                let Some(covered) = Search::new(&draft.evidence, LAYOUT_BUDGET).layout() else {
                    continue;
                };
                if draft.next == boat {
                    return populate(&terrain, &places, &draft.evidence, covered, rng);
                }
                drafts.push(draft);
                if drafts.len() == DRAFTS {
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

    /// Each draft that is worth making from one of `drafts` and one more number, the best first.
    fn one_number_longer<'a>(
        &self,
        drafts: &[NumberDraft<'a>],
        places: &Places,
        rng: &mut Random,
    ) -> Vec<NumberDraft<'a>> {
        let mut costed = Vec::new();
        for draft in drafts {
            for shows in draft.likely_numbers(places) {
                if let Some(longer) = draft.showing(shows)
                    && let Some(cost) = self.cost(&longer, rng)
                {
                    costed.push((cost, longer));
                }
            }
        }
        costed.sort_by_key(|&(cost, _)| cost);
        costed.into_iter().map(|(_, draft)| draft).collect()
    }

    /// `None` for a draft that is not worth going on with.
    fn cost(&self, draft: &NumberDraft, rng: &mut Random) -> Option<usize> {
        let solver = &draft.walk.solver;
        let deductions = draft.walk.deductions;
        let short_of_boat = draft.short_of_boat as usize;
        let missing = self.deductions.start().saturating_sub(deductions);

        let max_safe = SQUARES_BEFORE_DEDUCTION + SQUARES_PER_DEDUCTION * deductions;
        let is_running_away = missing > 0 && solver.known().safe.len() > max_safe;
        let is_too_long = solver.squares_walked() + short_of_boat > self.max_squares;
        if is_running_away || is_too_long || deductions > *self.deductions.end() {
            return None;
        }
        if short_of_boat == 0 {
            return if missing == 0 { Some(0) } else { None };
        }

        // The deductions that are missing must come before the boat, so they need room.
        let room_needed = missing * 3 / 2;
        let cost = COST_PER_MISSING_DEDUCTION * missing
            + COST_PER_FREE_STEP * solver.safe_steps().len()
            + COST_PER_SQUARE_OFF_PACE * short_of_boat.abs_diff(room_needed);
        Some(cost + rng.index(MAX_COST_OF_CHANCE + 1))
    }
}

impl NumberDraft<'_> {
    /// The numbers that the next square could show, going by what is known round it.
    fn likely_numbers(&self, places: &Places) -> RangeInclusive<u8> {
        /// Larger numbers give too much away to be worth trying.
        const MAX_NEW_HAZARDS: usize = 3;
        let around = places.around(self.next);
        let known = self.walk.solver.known();
        let found = (around & known.hazards).len();
        let open = (around - known.settled()).len();
        let most = found + open.min(MAX_NEW_HAZARDS);
        found as u8..=most as u8
    }

    /// The draft in which the next square shows this number. `None` if the number contradicts the
    /// others, or leaves the solver stuck.
    fn showing(&self, shows: u8) -> Option<Self> {
        let mut walk = self.walk.clone();
        let Ok(Some(next)) = walk.step(Number { at: self.next, shows }) else { return None };
        let mut evidence = self.evidence.clone();
        evidence.see_number(self.next, shows);
        let short_of_boat = self.short_of_boat.min(next.distance(evidence.boat()));
        Some(Self { evidence, walk, next, short_of_boat })
    }
}

/// Adds bodies to `covered` wherever they change no number of `evidence`, until none fits.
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
