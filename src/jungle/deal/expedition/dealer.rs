//! Deals expeditions that can be charted by short arguments, and take many of them.
//!
//! Without mist an island takes almost no thought, and with as much as it can bear it is a chore.
//! So the dealer starts from any bodies, and makes small changes to them or to the mist. It keeps
//! each change that does not make the island worse.

use super::charting::Charting;
use crate::jungle::deal::arguments::Method;
use crate::jungle::deal::classic::shore_square;
use crate::jungle::deal::grade::Grade;
use crate::jungle::deal::wilds::landscape::landscape;
use crate::jungle::model::{Ground, Hazard, Island, Place, Places, Position, Squares};
use crate::random::Random;

const LANDSCAPES: usize = 200;
/// Sets the three grades, and the other kinds, on different streams for one seed.
const STREAM: u64 = 0x4578_7065_6400_0000;

// What a draft's shortcomings cost, against 1 for each square of mist too many.
const COST_PER_UNCHARTED_SQUARE: usize = 3;
const COST_PER_MISSING_DEDUCTION: usize = 4;
const COST_PER_MISSING_HAZARD: usize = 12;

pub struct Plan {
    pub grade: Grade,
    pub radius: i32,
    /// So many deductions must take each of these methods, or a harder one.
    pub deductions: &'static [(Method, usize)],
    /// The share of the safe squares that may be in mist. It is kept low, because to prove a square
    /// and then find no number on it is a small let-down.
    pub max_mist_percent: usize,
    /// A landscape is given up after this many changes without gain.
    pub patience: usize,
}

impl Island {
    /// An expedition of this grade, the same for a seed on every platform.
    ///
    /// The search is bounded, so it could come up empty, though no seed is known for which it does.
    pub fn graded_expedition(grade: Grade, seed: u64) -> Option<Self> {
        deal_expedition(grade, seed, || true)
    }
}

/// Gives up early once the island is no longer wanted.
pub fn deal_expedition(grade: Grade, seed: u64, is_wanted: impl Fn() -> bool) -> Option<Island> {
    let stream = STREAM + ((grade as u64) << 16);
    Plan::of(grade).deal(&mut Random::new(seed ^ stream), is_wanted)
}

/// Where the bodies and the mist lie, for now.
#[derive(Clone, Copy, Default)]
struct LayoutDraft {
    hazards: Squares,
    mist: Squares,
}

/// A draft that has been charted.
struct Judged {
    draft: LayoutDraft,
    /// Zero for a finished island.
    cost: usize,
    /// The safe squares that no argument reaches.
    uncharted: Squares,
}

/// What stays the same while drafts are tried.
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
        (0..LANDSCAPES).take_while(|_| is_wanted()).find_map(|_| self.deal_on_new_landscape(rng))
    }

    fn deal_on_new_landscape(&self, rng: &mut Random) -> Option<Island> {
        let terrain = landscape(self.radius, &Ground::ALL, rng);
        let site = Site {
            plan: self,
            places: Places::on(&terrain, self.radius),
            boat: shore_square(self.radius, rng),
            land: Position::START.block(self.radius).collect(),
        };
        let draft = site.improve(rng)?;
        let ground = |at| terrain.ground(at).unwrap_or(Ground::Grass);
        let hazards = terrain.hazards_on(draft.hazards.iter());
        let mist: Vec<_> = draft.mist.iter().collect();
        Island::expedition(site.boat, ground, hazards, &mist).ok()
    }
}

impl Site<'_> {
    fn improve(&self, rng: &mut Random) -> Option<LayoutDraft> {
        let everywhere = self.places.all().iter().collect();
        let mut best = self.judge(self.filled(LayoutDraft::default(), everywhere, rng));
        let mut changes_without_gain = 0;
        while best.cost > 0 {
            if changes_without_gain == self.plan.patience {
                return None;
            }
            let changed = self.judge(self.changed(&best, rng));
            if changed.cost < best.cost {
                changes_without_gain = 0;
            } else {
                changes_without_gain += 1;
            }
            if changed.cost <= best.cost {
                best = changed;
            }
        }
        Some(best.draft)
    }

    fn judge(&self, draft: LayoutDraft) -> Judged {
        let charting =
            Charting::of(&self.places, self.boat, draft.hazards, draft.mist, self.plan.grade);
        let safe = self.land - draft.hazards;
        let uncharted = safe - charting.walked;

        let mut missing_deductions = 0;
        for &(method, wanted) in self.plan.deductions {
            missing_deductions += wanted.saturating_sub(charting.deductions_from(method));
        }
        let has = |hazard| self.bodies(draft).any(|place| place.body.hazard() == hazard);
        let missing_hazards = Hazard::ALL.into_iter().filter(|&hazard| !has(hazard)).count();
        let max_mist = safe.len() * self.plan.max_mist_percent / 100;

        let cost = COST_PER_UNCHARTED_SQUARE * uncharted.len()
            + COST_PER_MISSING_DEDUCTION * missing_deductions
            + COST_PER_MISSING_HAZARD * missing_hazards
            + draft.mist.len().saturating_sub(max_mist);
        Judged { draft, cost, uncharted }
    }

    fn bodies(&self, draft: LayoutDraft) -> impl Iterator<Item = &Place> {
        self.places.all().iter().filter(move |place| place.covers.is_subset(&draft.hazards))
    }

    /// Changes the bodies or the mist. If the charting got stuck, the bodies are the likelier
    /// choice, and they are changed where it did.
    fn changed(&self, judged: &Judged, rng: &mut Random) -> LayoutDraft {
        let is_stuck = !judged.uncharted.is_empty();
        let moves_bodies = rng.index(3) == 0 || (is_stuck && rng.index(2) == 0);
        if moves_bodies {
            let squares = if is_stuck { judged.uncharted } else { self.land };
            let at = self.any_of(squares, rng);
            self.with_bodies_laid_again(judged.draft, at, rng)
        } else {
            self.with_mist_changed(judged.draft, rng)
        }
    }

    /// Lifts the bodies on and beside `at`, and fills the gap at random.
    fn with_bodies_laid_again(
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
            draft.mist.toggle(self.any_of(may_be_misty, rng));
        }
        draft
    }

    fn any_of(&self, squares: Squares, rng: &mut Random) -> Position {
        squares.iter().nth(rng.index(squares.len())).unwrap_or(self.boat)
    }

    /// Adds bodies on these places, in random order, until none fits.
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
