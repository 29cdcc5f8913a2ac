//! The expedition dealer: takes a grade and a seed, and returns an island that can be charted with
//! short arguments, but needs many of them.
//!
//! The method is hill climbing with random restarts. The dealer starts from random bodies and no
//! mist. It makes a small random change to the bodies or the mist, charts the result, and keeps the
//! change unless the cost rises. It finishes at cost zero, and restarts on new terrain if the cost
//! stops falling.
//!
//! The mist is tuned by search because both extremes play badly. With no mist an island takes
//! almost no thought, and with as much mist as still leaves it solvable it is a chore.

use super::charting::Charting;
use crate::jungle::deal::arguments::Method;
use crate::jungle::deal::classic::shore_square;
use crate::jungle::deal::grade::Grade;
use crate::jungle::deal::wilds::landscape::landscape;
use crate::jungle::model::{Ground, Hazard, Island, Place, Places, Position, Squares};
use crate::random::Random;

const MAX_LANDSCAPES: usize = 200;
/// Mixed into the seed together with the grade, so that one seed gives unrelated random sequences
/// for each grade and each kind of island.
const SEED_SALT: u64 = 0x4578_7065_6400_0000;

// The weights of the cost function. Each square of mist over the limit costs 1.
const COST_PER_UNCHARTED_SQUARE: usize = 3;
const COST_PER_MISSING_DEDUCTION: usize = 4;
const COST_PER_MISSING_HAZARD: usize = 12;

/// The dealer's parameters for one grade.
pub struct Plan {
    pub grade: Grade,
    pub radius: i32,
    /// Each `(method, count)` requires at least `count` deductions of that method or a harder one.
    pub deductions: &'static [(Method, usize)],
    /// The largest percentage of the safe squares that may be in mist. It is kept low, because it
    /// is disappointing to prove a square safe and then find no number on it.
    pub max_mist_percent: usize,
    /// The dealer restarts on new terrain after this many changes in a row fail to lower the cost.
    pub patience: usize,
}

impl Island {
    /// An expedition of this grade. A seed gives the same island on every platform.
    ///
    /// Returns `None` if the search reaches its work limit. No known seed causes this.
    pub fn graded_expedition(grade: Grade, seed: u64) -> Option<Self> {
        deal_expedition(grade, seed, || true)
    }
}

/// Returns `None` if the work limit is reached, or if `is_wanted` returns `false` to cancel.
pub fn deal_expedition(grade: Grade, seed: u64, is_wanted: impl Fn() -> bool) -> Option<Island> {
    let salt = SEED_SALT + ((grade as u64) << 16);
    Plan::of(grade).deal(&mut Random::new(seed ^ salt), is_wanted)
}

/// A state of the hill climb: a candidate layout of hazards and mist.
#[derive(Clone, Copy, Default)]
struct LayoutDraft {
    hazards: Squares,
    mist: Squares,
}

/// A draft, with the result of charting it.
struct ScoredDraft {
    draft: LayoutDraft,
    /// Zero for a finished island.
    cost: usize,
    /// The safe squares that the simulated player could not reach by reasoning.
    uncharted: Squares,
}

/// The parts of an island that stay fixed during one hill climb.
struct Site<'a> {
    plan: &'a Plan,
    places: Places,
    boat: Position,
    land: Squares,
}

impl Plan {
    pub fn of(grade: Grade) -> Self {
        use Method::{Share, Strike, Ways};
        match grade {
            Grade::Easy => Self {
                grade,
                radius: 4,
                deductions: &[(Strike, 8)],
                max_mist_percent: 33,
                patience: 150,
            },
            Grade::Tricky => Self {
                grade,
                radius: 4,
                deductions: &[(Strike, 11), (Ways, 6)],
                max_mist_percent: 40,
                patience: 150,
            },
            Grade::Hard => Self {
                grade,
                radius: 5,
                deductions: &[(Strike, 18), (Share, 3)],
                max_mist_percent: 50,
                patience: 200,
            },
        }
    }

    pub fn deal(&self, rng: &mut Random, is_wanted: impl Fn() -> bool) -> Option<Island> {
        (0..MAX_LANDSCAPES)
            .take_while(|_| is_wanted())
            .find_map(|_| self.deal_on_new_landscape(rng))
    }

    fn deal_on_new_landscape(&self, rng: &mut Random) -> Option<Island> {
        let terrain = landscape(self.radius, &Ground::ALL, rng);
        let site = Site {
            plan: self,
            places: Places::on(&terrain, self.radius),
            boat: shore_square(self.radius, rng),
            land: Position::START.block(self.radius).collect(),
        };
        let draft = site.hill_climb(rng)?;
        let ground = |at| terrain.ground(at).unwrap_or(Ground::Grass);
        let hazards = terrain.hazards_on(draft.hazards.iter());
        let mist: Vec<_> = draft.mist.iter().collect();
        Island::expedition(site.boat, ground, hazards, &mist).ok()
    }
}

impl Site<'_> {
    fn hill_climb(&self, rng: &mut Random) -> Option<LayoutDraft> {
        let everywhere = self.places.all().iter().collect();
        let mut best = self.score(self.filled(LayoutDraft::default(), everywhere, rng));
        let mut changes_without_gain = 0;
        while best.cost > 0 {
            if changes_without_gain == self.plan.patience {
                return None;
            }
            let mutated = self.score(self.mutated(&best, rng));
            if mutated.cost < best.cost {
                changes_without_gain = 0;
            } else {
                changes_without_gain += 1;
            }
            if mutated.cost <= best.cost {
                best = mutated;
            }
        }
        Some(best.draft)
    }

    fn score(&self, draft: LayoutDraft) -> ScoredDraft {
        let charting =
            Charting::of(&self.places, self.boat, draft.hazards, draft.mist, self.plan.grade);
        let safe = self.land - draft.hazards;
        let uncharted = safe - charting.walked;

        let mut missing_deductions = 0;
        for &(method, wanted) in self.plan.deductions {
            missing_deductions += wanted.saturating_sub(charting.deductions_at_least(method));
        }
        let has = |hazard| self.bodies(draft).any(|place| place.body.hazard() == hazard);
        let missing_hazards = Hazard::ALL.into_iter().filter(|&hazard| !has(hazard)).count();
        let max_mist = safe.len() * self.plan.max_mist_percent / 100;

        let cost = COST_PER_UNCHARTED_SQUARE * uncharted.len()
            + COST_PER_MISSING_DEDUCTION * missing_deductions
            + COST_PER_MISSING_HAZARD * missing_hazards
            + draft.mist.len().saturating_sub(max_mist);
        ScoredDraft { draft, cost, uncharted }
    }

    fn bodies(&self, draft: LayoutDraft) -> impl Iterator<Item = &Place> {
        self.places.all().iter().filter(move |place| place.covers.is_subset(&draft.hazards))
    }

    /// Makes one random change to the bodies or the mist. If the charting got stuck, a change to
    /// the bodies is more likely, and is made at one of the uncharted squares.
    fn mutated(&self, scored: &ScoredDraft, rng: &mut Random) -> LayoutDraft {
        let is_stuck = !scored.uncharted.is_empty();
        let moves_bodies = rng.index(3) == 0 || (is_stuck && rng.index(2) == 0);
        if moves_bodies {
            let squares = if is_stuck { scored.uncharted } else { self.land };
            let at = self.random_square(squares, rng);
            self.with_bodies_replaced(scored.draft, at, rng)
        } else {
            self.with_mist_changed(scored.draft, rng)
        }
    }

    /// Removes the bodies on and next to `at`, and refills the gap with random bodies.
    fn with_bodies_replaced(
        &self,
        mut draft: LayoutDraft,
        at: Position,
        rng: &mut Random,
    ) -> LayoutDraft {
        let near: Squares = at.block(1).collect();
        let mut gap = near;
        for place in self.bodies(draft).filter(|place| place.covers.meets(&near)) {
            gap |= place.covers;
        }
        draft.hazards -= gap;
        let in_gap = self.places.all().iter().filter(|place| place.covers.meets(&gap));
        self.filled(draft, in_gap.collect(), rng)
    }

    /// Turns the mist on or off for one, two or three squares.
    fn with_mist_changed(&self, mut draft: LayoutDraft, rng: &mut Random) -> LayoutDraft {
        let may_be_misty = self.land - draft.hazards - Squares::of(Position::START);
        let changes = 1 + rng.index(3);
        for _ in 0..changes {
            draft.mist.toggle(self.random_square(may_be_misty, rng));
        }
        draft
    }

    fn random_square(&self, squares: Squares, rng: &mut Random) -> Position {
        squares.iter().nth(rng.index(squares.len())).unwrap_or(self.boat)
    }

    /// Tries the places in `untried` in random order, and adds a body on each one where it fits.
    fn filled(
        &self,
        mut draft: LayoutDraft,
        mut untried: Vec<&Place>,
        rng: &mut Random,
    ) -> LayoutDraft {
        let kept_clear: Squares = Position::START.block(1).chain([self.boat]).collect();
        while !untried.is_empty() {
            let place = rng.take(&mut untried);
            let meets_a_body = (place.covers | place.touches).meets(&draft.hazards);
            if !meets_a_body && !place.covers.meets(&kept_clear) {
                draft.hazards |= place.covers;
            }
        }
        draft.mist -= draft.hazards;
        draft
    }
}
