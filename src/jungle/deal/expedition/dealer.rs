//! Deals expeditions that can be charted by short arguments, and take many of them.
//!
//! Without mist an island takes almost no thought, and with all that can be spared it is a chore. So the
//! dealer starts from any bodies, and keeps each small change to them or to the mist that loses no thought.

use super::charting::Charting;
use crate::jungle::deal::arguments::Method;
use crate::jungle::deal::grade::Grade;
use crate::jungle::deal::wilds::landscape::landscape;
use crate::jungle::model::{Ground, Hazard, Island, Place, Places, Position, Squares};
use crate::random::Random;

const LANDSCAPES: usize = 200;
/// Sets the three grades, and the other kinds, on different streams for one seed.
const STREAM: u64 = 0x4578_7065_6400_0000;

// What a draft's shortcomings cost, against 1 for each square of mist too many.
const COST_PER_UNCHARTED_SQUARE: usize = 3;
const COST_PER_MISSING_THOUGHT: usize = 4;
const COST_PER_MISSING_HAZARD: usize = 12;

pub struct Plan {
    pub grade: Grade,
    pub radius: i32,
    /// So many thoughts must take each of these methods, or a harder one.
    pub thoughts: &'static [(Method, usize)],
    /// Of the safe squares. A square that is proved and then gives no number is a small let-down.
    pub max_mist_percent: usize,
    /// A landscape is given up after this many changes without gain.
    pub patience: usize,
}

impl Island {
    /// An expedition of this grade, the same for a seed on every platform.
    ///
    /// The search is bounded, so it could come up empty, though no seed is known for which it does.
    pub fn graded_expedition(grade: Grade, seed: u64) -> Option<Self> {
        Plan::of(grade).deal(&mut Random::new(seed ^ (STREAM + ((grade as u64) << 16))))
    }
}

#[derive(Clone, Copy, Default)]
struct LayoutDraft {
    hazards: Squares,
    mist: Squares,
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
                thoughts: &[(Strike, 8)],
                max_mist_percent: 33,
                patience: 150,
            },
            Grade::Tricky => Self {
                grade,
                radius: 4,
                thoughts: &[(Strike, 11), (Ways, 6)],
                max_mist_percent: 40,
                patience: 150,
            },
            Grade::Hard => Self {
                grade,
                radius: 5,
                thoughts: &[(Strike, 18), (Share, 3)],
                max_mist_percent: 50,
                patience: 200,
            },
        }
    }

    pub fn deal(&self, rng: &mut Random) -> Option<Island> {
        (0..LANDSCAPES).find_map(|_| {
            let terrain = landscape(self.radius, &Ground::ALL, rng);
            let land: Squares = Position::START.block(self.radius).collect();
            let boat = rng.take(&mut land.iter().filter(|at| at.radius() == self.radius).collect());
            let LayoutDraft { hazards, mist } =
                Site { plan: self, places: Places::on(&terrain, self.radius), boat, land }
                    .improve(rng)?;
            let ground = |at| terrain.ground(at).unwrap_or(Ground::Grass);
            let mut hazards: Vec<_> = hazards.iter().map(|at| (ground(at).hazard(), at)).collect();
            hazards.sort_by_key(|&(hazard, _)| hazard as usize);
            Island::expedition(boat, ground, hazards, &Vec::from_iter(mist.iter())).ok()
        })
    }
}

impl Site<'_> {
    fn improve(&self, rng: &mut Random) -> Option<LayoutDraft> {
        let everywhere =
            self.filled(LayoutDraft::default(), self.places.all().iter().collect(), rng);
        let (mut best, mut changes_without_gain) = (everywhere, 0);
        let (mut least, mut uncharted) = self.judge(best);
        while least > 0 {
            if changes_without_gain == self.plan.patience {
                return None;
            }
            changes_without_gain += 1;
            let draft = self.changed(best, uncharted, rng);
            let (cost, left) = self.judge(draft);
            if cost <= least {
                changes_without_gain *= usize::from(cost == least);
                (best, least, uncharted) = (draft, cost, left);
            }
        }
        Some(best)
    }

    /// Its cost, which is zero for a finished island, and the safe squares that cannot be reached by argument.
    fn judge(&self, draft: LayoutDraft) -> (usize, Squares) {
        let charting =
            Charting::of(&self.places, self.boat, draft.hazards, draft.mist, self.plan.grade);
        let safe = self.land - draft.hazards;
        let thoughts = self
            .plan
            .thoughts
            .iter()
            .map(|&(method, wanted)| wanted.saturating_sub(charting.thoughts_from(method)));
        let is_missing =
            |&hazard: &Hazard| !self.bodies(draft).any(|place| place.body.hazard() == hazard);
        let cost = COST_PER_UNCHARTED_SQUARE * (safe - charting.walked).len()
            + COST_PER_MISSING_THOUGHT * thoughts.sum::<usize>()
            + COST_PER_MISSING_HAZARD * Hazard::ALL.into_iter().filter(is_missing).count()
            + draft.mist.len().saturating_sub(safe.len() * self.plan.max_mist_percent / 100);
        (cost, safe - charting.walked)
    }

    fn bodies(&self, draft: LayoutDraft) -> impl Iterator<Item = &Place> {
        self.places.all().iter().filter(move |place| (place.covers - draft.hazards).is_empty())
    }

    /// Lays the bodies near one square again, or turns the mist on or off for a few squares. Where charting
    /// got stuck, the change is made there.
    fn changed(&self, mut draft: LayoutDraft, uncharted: Squares, rng: &mut Random) -> LayoutDraft {
        let any_of = |squares: Squares, rng: &mut Random| {
            squares.iter().nth(rng.index(squares.len())).unwrap_or(self.boat)
        };
        if rng.index(3) == 0 || !uncharted.is_empty() && rng.index(2) == 0 {
            let at = any_of(if uncharted.is_empty() { self.land } else { uncharted }, rng);
            let near: Squares = at.block(1).collect();
            let lifted = self
                .bodies(draft)
                .filter(|place| place.covers.meets(&near))
                .fold(near, |lifted, place| lifted | place.covers);
            draft.hazards = draft.hazards - lifted;
            return self.filled(
                draft,
                self.places.all().iter().filter(|place| place.covers.meets(&lifted)).collect(),
                rng,
            );
        }
        for _ in 0..=rng.index(3) {
            let at =
                Squares::of(any_of(self.land - draft.hazards - Squares::of(Position::START), rng));
            draft.mist = (draft.mist | at) - (draft.mist & at);
        }
        draft
    }

    /// Adds bodies on these places, in any order, until none fits.
    fn filled(
        &self,
        mut draft: LayoutDraft,
        mut untried: Vec<&Place>,
        rng: &mut Random,
    ) -> LayoutDraft {
        let free: Squares = Position::START.block(1).chain([self.boat]).collect();
        while !untried.is_empty() {
            let place = rng.take(&mut untried);
            if !place.covers.meets(&free) && !place.facts().settled().meets(&draft.hazards) {
                draft.hazards = draft.hazards | place.covers;
            }
        }
        LayoutDraft { mist: draft.mist - draft.hazards, ..draft }
    }
}
