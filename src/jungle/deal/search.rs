//! A backtracking search for a layout of hazards that is consistent with the evidence.
//!
//! The input is the evidence and a work budget, and optionally a square that must hold a hazard.
//! The output is the hazard squares of one such layout, if the search finds any.
//!
//! Each number is a constraint on its eight neighbours. The search picks a constraint, assumes a
//! hazard (or a whole body) on one of its open squares, and recurses. If that fails, it undoes the
//! assumption and tries the square as safe. Unlike the solvers, which know only a fixed set of
//! techniques, the search is complete: with enough budget it finds a layout whenever one exists.
//!
//! A poor order of choices can waste the whole budget. So the search restarts when a try runs out
//! of work, and branches earlier on the constraints that have failed most often.

use std::cmp::Reverse;

use crate::jungle::model::{Body, Evidence, Fact, Grid, Position};

/// How much work a search may do. One unit of work is one check of one constraint.
#[derive(Clone, Copy)]
pub struct Budget {
    /// The work limit of each try, in order. When a try reaches its limit, the search restarts with
    /// the next limit and gives priority to the constraints that have failed so far.
    pub tries: &'static [u32],
    /// The fixed cost of each node of the search tree, on top of its constraint checks. This cost
    /// also bounds the depth of the recursion.
    pub work_per_choice: u32,
}

/// The current try has reached its work limit.
struct OutOfWork;

/// The constraint from the number on `at`: exactly `lacks` of its `open` neighbours hold hazards.
#[derive(Clone, Copy)]
struct Constraint {
    at: Position,
    /// A bitset of the unsettled neighbours, in the order of [`Position::neighbours`].
    open: u8,
    /// How many hazards remain to be placed. Negative if the number already has too many.
    lacks: i8,
}

impl Constraint {
    fn open_count(self) -> i8 {
        self.open.count_ones() as i8
    }

    fn can_be_met(self) -> bool {
        (0..=self.open_count()).contains(&self.lacks)
    }

    /// The number of hazards still to be placed or the number of safe squares, whichever is
    /// smaller. At zero, the unsettled neighbours must be all safe or all hazards.
    fn slack(self) -> i8 {
        self.lacks.min(self.open_count() - self.lacks)
    }

    fn first_open_square(self) -> Position {
        self.at.neighbours()[self.open.trailing_zeros() as usize]
    }
}

pub struct Search<'a> {
    budget: Budget,
    evidence: &'a Evidence,
    assumed: Grid<Option<Fact>>,
    /// The undo stack for backtracking: the squares set in `assumed`, oldest first.
    trail: Vec<Position>,
    /// How often each number's constraint has failed, over all tries.
    failures: Grid<u8>,
    /// The numbered squares whose constraints failed for the first time since the last restart.
    /// After the next restart, those constraints are checked from the beginning.
    newly_failed: Vec<Position>,
    work_left: u32,
}

impl<'a> Search<'a> {
    pub fn new(evidence: &'a Evidence, budget: Budget) -> Self {
        let radius = evidence.boat().radius();
        Self {
            budget,
            evidence,
            assumed: Grid::new(radius),
            trail: Vec::new(),
            failures: Grid::new(radius),
            newly_failed: Vec::new(),
            work_left: 0,
        }
    }

    /// Finds a layout that satisfies every number, and returns its hazard squares, leaving out the
    /// hazards already in the evidence. `None` if there is no such layout, or the budget runs out.
    pub fn layout(mut self) -> Option<Vec<Position>> {
        let numbers = self.evidence.numbers().map(|(at, _)| at).collect();
        self.run(numbers, Self::fits).then(|| self.covered())
    }

    /// Like [`Self::layout`], but the layout must have a hazard on `at`. It has to satisfy only
    /// `numbers`, plus any number next to a square that the search assumes to be safe or a hazard.
    pub fn layout_covering(
        mut self,
        at: Position,
        numbers: Vec<Position>,
    ) -> Option<Vec<Position>> {
        let fits =
            self.run(numbers, |search, constraints| search.fits_with_hazard_on(at, constraints));
        fits.then(|| self.covered())
    }

    fn covered(&self) -> Vec<Position> {
        self.trail.iter().copied().filter(|&at| self.fact(at) == Some(Fact::Hazard)).collect()
    }

    /// The restart loop: runs `fits` on the constraints of `numbers`, once for each limit in the
    /// budget, until a try finishes. Returns `false` if every try runs out of work.
    fn run(
        &mut self,
        mut numbers: Vec<Position>,
        fits: impl Fn(&mut Self, &[Constraint]) -> Result<bool, OutOfWork>,
    ) -> bool {
        for &work in self.budget.tries {
            self.backtrack_to(0);
            self.newly_failed.retain(|at| !numbers.contains(at));
            numbers.append(&mut self.newly_failed);
            self.work_left = work;
            let constraints: Vec<_> = numbers.iter().map(|&at| self.constraint(at)).collect();
            if let Ok(answer) = fits(self, &constraints) {
                return answer;
            }
        }
        false
    }

    fn record_failure(&mut self, number: Position) {
        let failures = self.failures.get(number);
        if failures == 0 {
            self.newly_failed.push(number);
        }
        self.failures.set(number, failures.saturating_add(1));
    }

    fn backtrack_to(&mut self, kept: usize) {
        for at in self.trail.drain(kept..) {
            self.assumed.set(at, None);
        }
    }

    fn fact(&self, at: Position) -> Option<Fact> {
        self.assumed.get(at).or_else(|| self.evidence.fact(at))
    }

    fn constraint(&self, at: Position) -> Constraint {
        let shows = self.evidence.number(at).unwrap_or(0);
        let mut constraint = Constraint { at, open: 0, lacks: shows as i8 };
        for (bit, near) in at.neighbours().into_iter().enumerate() {
            match self.fact(near) {
                None => constraint.open |= 1 << bit,
                Some(Fact::Hazard) => constraint.lacks -= 1,
                Some(Fact::Safe) => {}
            }
        }
        constraint
    }

    /// The recursive step: whether the open squares can be settled to satisfy all `constraints`.
    fn fits(&mut self, constraints: &[Constraint]) -> Result<bool, OutOfWork> {
        let work = self.budget.work_per_choice + constraints.len() as u32;
        self.work_left = self.work_left.checked_sub(work).ok_or(OutOfWork)?;
        if let Some(broken) = constraints.iter().find(|constraint| !constraint.can_be_met()) {
            self.record_failure(broken.at);
            return Ok(false);
        }

        let unmet: Vec<_> =
            constraints.iter().copied().filter(|constraint| constraint.open != 0).collect();
        let Some(constraint) = self.choose_constraint(&unmet) else { return Ok(true) };
        let square = constraint.first_open_square();
        if constraint.lacks > 0 && self.fits_with_hazard_on(square, &unmet)? {
            return Ok(true);
        }
        if constraint.lacks < constraint.open_count() {
            return self.fits_with([(square, Fact::Safe)], &unmet);
        }
        // The constraint needs a hazard on this square, but placing one failed. Record that here:
        // if no body fitted on the square, the search never recursed, so nothing else recorded it.
        self.record_failure(constraint.at);
        Ok(false)
    }

    /// Chooses the constraint to branch on. Forced constraints come first, then those that have
    /// failed most often, then those with the least slack.
    fn choose_constraint(&self, constraints: &[Constraint]) -> Option<Constraint> {
        constraints.iter().copied().min_by_key(|constraint| {
            let has_choice = constraint.slack() > 0;
            let failures = self.failures.get(constraint.at);
            (
                has_choice,
                Reverse(failures),
                constraint.slack(),
                constraint.open_count(),
                constraint.lacks,
            )
        })
    }

    fn fits_with_hazard_on(
        &mut self,
        at: Position,
        constraints: &[Constraint],
    ) -> Result<bool, OutOfWork> {
        let Some(terrain) = self.evidence.terrain() else {
            return self.fits_with([(at, Fact::Hazard)], constraints);
        };
        for body in terrain.bodies_through(at) {
            let covered = body.squares().map(|at| (at, Fact::Hazard));
            let border = body.border().map(|at| (at, Fact::Safe));
            if self.has_room_for(body) && self.fits_with(covered.chain(border), constraints)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn has_room_for(&self, body: Body) -> bool {
        let is_by_hazard = |at: Position| {
            at.neighbours().iter().any(|&near| self.fact(near) == Some(Fact::Hazard))
        };
        body.squares().all(|at| self.fact(at).is_none()) && !body.squares().any(is_by_hazard)
    }

    /// Assumes `facts` and continues the search. Undoes them if they lead to no layout.
    fn fits_with(
        &mut self,
        facts: impl IntoIterator<Item = (Position, Fact)>,
        constraints: &[Constraint],
    ) -> Result<bool, OutOfWork> {
        let kept = self.trail.len();
        let mut constraints = constraints.to_vec();
        for (at, fact) in facts {
            self.assume(at, fact, &mut constraints);
        }
        let fits = self.fits(&constraints)?;
        if !fits {
            self.backtrack_to(kept);
        }
        Ok(fits)
    }

    /// Assumes `fact` for `at`, unless the square is already settled. Updates the constraint of
    /// each neighbouring number, or adds that constraint to `constraints` if it is missing.
    fn assume(&mut self, at: Position, fact: Fact, constraints: &mut Vec<Constraint>) {
        if self.fact(at).is_some() {
            return;
        }
        self.assumed.set(at, Some(fact));
        self.trail.push(at);
        for (index, near) in at.neighbours().into_iter().enumerate() {
            if self.evidence.number(near).is_none() {
                continue;
            }
            let Some(constraint) = constraints.iter_mut().find(|other| other.at == near) else {
                constraints.push(self.constraint(near));
                continue;
            };
            // `neighbours` lists opposite directions at mirrored indices. So if `near` is neighbour
            // `index` of `at`, then `at` is neighbour `7 - index` of `near`.
            let bit = 7 - index;
            constraint.open &= !(1 << bit);
            if fact == Fact::Hazard {
                constraint.lacks -= 1;
            }
        }
    }
}
