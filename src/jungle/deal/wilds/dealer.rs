//! Deals Wilds islands that earn their grade and make a short game.
//!
//! On a random island the shapes prove so much that the walk is long and takes little thought. So the
//! numbers come first and the bodies last: the dealer follows the solver's walk, and chooses each
//! number that it uncovers so as to leave it little to do but think. Several such drafts grow side by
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

/// What a draft's shortcomings cost. Chance makes the islands differ.
const COST_PER_MISSING_THOUGHT: usize = 27;
const COST_PER_FREE_STEP: usize = 6;
const COST_PER_SQUARE_OFF_PACE: usize = 4;
const MAX_COST_OF_CHANCE: usize = 3;
/// A draft that has proved more squares safe than this is running away, and seldom stops to think again.
const SQUARES_BEFORE_THOUGHT: usize = 16;
const SQUARES_PER_THOUGHT: usize = 6;

pub struct Recipe {
    pub radius: i32,
    pub grounds: &'static [Ground],
    pub hard: RangeInclusive<Technique>,
    /// How often a `hard` technique must be needed.
    pub thoughts: RangeInclusive<usize>,
    pub max_squares: usize,
}

impl Island {
    /// A Wilds island of this grade, the same for a seed on every platform.
    ///
    /// The search is bounded, so it could come up empty, though no seed is known for which it does.
    pub fn graded_wilds(grade: Grade, seed: u64) -> Option<Self> {
        let (recipe, mut rng) =
            (Recipe::of(grade), Random::new(seed ^ (STREAM + ((grade as u64) << 16))));
        let earns_grade = |island: &Self| {
            let needs_shapes = needs_of_numbers(island).grade().is_none();
            needs_shapes
                && (grade > Grade::Easy
                    || !is_crossed_by_zeros(island)
                        && needs_of_shapes(island) == Needs::OneNumberAndShapes)
        };
        (0..LANDSCAPES).find_map(|_| recipe.attempt(&mut rng).filter(earns_grade))
    }
}

/// The numbers chosen so far, and where they have led the solver.
#[derive(Clone)]
struct NumberDraft<'a> {
    evidence: Evidence,
    walk: WildsWalk<'a>,
    next: Position,
    /// How near the boat it has come.
    short_of_boat: u32,
}

impl Recipe {
    pub fn of(grade: Grade) -> Self {
        use Ground::{Forest, Grass, Marsh, Rock};
        let (grounds, pairs) = (&Ground::ALL, Technique::TwoNumbers..=Technique::TwoNumbers);
        match grade {
            Grade::Easy => Self {
                radius: 5,
                grounds,
                hard: Technique::Shapes..=Technique::OneNumber,
                thoughts: 4..=8,
                max_squares: 28,
            },
            Grade::Tricky => Self {
                radius: 5,
                grounds,
                hard: pairs,
                thoughts: 2..=Needs::HARD_TIMES - 1,
                max_squares: 30,
            },
            // Lions and elephants hardly ever call for two numbers.
            Grade::Hard => {
                let grounds = &[Forest, Grass, Marsh, Marsh, Rock, Rock];
                Self {
                    radius: 7,
                    grounds,
                    hard: pairs,
                    thoughts: Needs::HARD_TIMES..=8,
                    max_squares: 50,
                }
            }
        }
    }

    pub fn attempt(&self, rng: &mut Random) -> Option<Island> {
        let terrain = landscape(self.radius, self.grounds, rng);
        let is_mooring = |at: &Position| {
            at.radius() == self.radius && at.distance(Position::START) >= MIN_DISTANCE
        };
        let boat = rng.take(&mut Position::START.block(self.radius).filter(is_mooring).collect());
        let places = Places::on(&terrain, self.radius);
        let (evidence, walk) = (
            Evidence::new(Kind::Wilds, boat, Some(terrain.clone())),
            WildsWalk::new(&places, boat, self.hard.clone()),
        );
        let empty = NumberDraft {
            evidence,
            walk,
            next: Position::START,
            short_of_boat: Position::START.distance(boat),
        };

        let mut drafts = vec![empty.showing(0)?];
        while !drafts.is_empty() {
            let longer = drafts.iter().flat_map(|draft| {
                draft.likely_numbers(&places).filter_map(|shows| draft.showing(shows))
            });
            let mut longer: Vec<_> =
                longer.filter_map(|draft| Some((self.cost(&draft, rng)?, draft))).collect();
            longer.sort_by_key(|&(cost, _)| cost);
            drafts.clear();
            for (draft, covered) in longer
                .into_iter()
                .filter_map(|(_, draft)| {
                    Search::new(&draft.evidence, LAYOUT_BUDGET)
                        .layout()
                        .map(|covered| (draft, covered))
                })
                .take(DRAFTS)
            {
                if draft.next == boat {
                    return populate(&terrain, &places, &draft.evidence, covered, rng);
                }
                drafts.push(draft);
            }
        }
        None
    }

    /// `None` for a draft that is not worth going on with.
    fn cost(&self, draft: &NumberDraft, rng: &mut Random) -> Option<usize> {
        let (solver, thoughts, short_of_boat) =
            (&draft.walk.solver, draft.walk.thoughts, draft.short_of_boat as usize);
        let missing = self.thoughts.start().saturating_sub(thoughts);
        let is_running_away = missing > 0
            && solver.known().safe.len() > SQUARES_BEFORE_THOUGHT + SQUARES_PER_THOUGHT * thoughts;
        if is_running_away || solver.squares_walked() + short_of_boat > self.max_squares {
            return None;
        }
        if short_of_boat == 0 || thoughts > *self.thoughts.end() {
            return self.thoughts.contains(&thoughts).then_some(0);
        }
        // A draft that comes to the boat with thoughts missing is lost, so it must leave room for them.
        let off_pace = short_of_boat.abs_diff(missing * 3 / 2);
        let cost = COST_PER_MISSING_THOUGHT * missing
            + COST_PER_FREE_STEP * solver.safe_steps().len()
            + COST_PER_SQUARE_OFF_PACE * off_pace;
        Some(cost + rng.index(MAX_COST_OF_CHANCE + 1))
    }
}

impl NumberDraft<'_> {
    /// The numbers that the next square could show, going by what is known round it.
    fn likely_numbers(&self, places: &Places) -> RangeInclusive<u8> {
        /// Larger numbers give too much away to be worth trying.
        const MAX_NEW_HAZARDS: usize = 3;
        let (around, known) = (places.around(self.next), self.walk.solver.known());
        let (found, open) = ((around & known.hazards).len(), (around - known.settled()).len());
        found as u8..=(found + open.min(MAX_NEW_HAZARDS)) as u8
    }

    /// The draft in which the next square shows this number, unless that leaves the solver stuck.
    fn showing(&self, shows: u8) -> Option<Self> {
        let mut walk = self.walk.clone();
        let next = walk.step(Number { at: self.next, shows }).ok()??;
        let mut evidence = self.evidence.clone();
        evidence.see_number(self.next, shows);
        Some(Self {
            short_of_boat: self.short_of_boat.min(next.distance(evidence.boat())),
            evidence,
            walk,
            next,
        })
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
            taken.hazards = taken.hazards | place.covers;
        }
    }
    let hazards = taken.hazards.iter().filter_map(|at| Some((terrain.ground(at)?.hazard(), at)));
    let mut hazards: Vec<_> = hazards.collect();
    hazards.sort_by_key(|&(hazard, _)| hazard as usize);
    Island::on_terrain(evidence.boat(), terrain.clone(), hazards).ok()
}
