//! The deepest reasoning there is: a search for any layout of hazards that fits the evidence.

use std::cmp::Reverse;

use crate::jungle::model::{Body, Evidence, Fact, Grid, Position};

/// How much work a search may do. The unit is one look at a number.
#[derive(Clone, Copy)]
pub struct Budget {
    /// The work allowed for each try. One that runs out has made its choices in a poor order, so
    /// the next begins with the numbers that gave it trouble.
    pub tries: &'static [u32],
    /// What each choice costs besides its looks, which also bounds the depth of the recursion.
    pub work_per_choice: u32,
}

/// A try has run out of work.
struct CutShort;

/// What a number still asks of the squares round it.
#[derive(Clone, Copy)]
struct Need {
    at: Position,
    /// A bit for each unsettled square, in the order of [`Position::neighbours`].
    open: u8,
    /// Hazards still to come, or below zero if there are too many.
    lacks: i8,
}

impl Need {
    /// How many open squares it has.
    fn room(self) -> i8 {
        self.open.count_ones() as i8
    }

    fn can_be_met(self) -> bool {
        (0..=self.room()).contains(&self.lacks)
    }

    /// The number of its hazards or of its safe squares that are still to come, whichever is less.
    /// At zero it leaves no choice.
    fn freedom(self) -> i8 {
        self.lacks.min(self.room() - self.lacks)
    }

    fn first_open_square(self) -> Position {
        self.at.neighbours()[self.open.trailing_zeros() as usize]
    }
}

pub struct Search<'a> {
    budget: Budget,
    evidence: &'a Evidence,
    supposed: Grid<Option<Fact>>,
    /// The squares of `supposed`, so that the latest can be taken back.
    order: Vec<Position>,
    /// How often each number could not be met.
    failures: Grid<u8>,
    /// The numbers that failed for the first time in this try.
    troublesome: Vec<Position>,
    work_left: u32,
}

impl<'a> Search<'a> {
    pub fn new(evidence: &'a Evidence, budget: Budget) -> Self {
        let radius = evidence.boat().radius();
        Self {
            budget,
            evidence,
            supposed: Grid::new(radius),
            order: Vec::new(),
            failures: Grid::new(radius),
            troublesome: Vec::new(),
            work_left: 0,
        }
    }

    /// The covered squares of one layout that gives every number, besides those that were met.
    /// `None` if there is no such layout, or the budget runs out.
    pub fn layout(mut self) -> Option<Vec<Position>> {
        let numbers = self.evidence.numbers().map(|(at, _)| at).collect();
        self.run(numbers, Self::fits).then(|| self.covered())
    }

    /// The same for a layout with a hazard on `at`, which need give only these numbers and any that
    /// it touches.
    pub fn layout_covering(
        mut self,
        at: Position,
        numbers: Vec<Position>,
    ) -> Option<Vec<Position>> {
        let fits = self.run(numbers, |search, needs| search.fits_with_hazard_on(at, needs));
        fits.then(|| self.covered())
    }

    fn covered(&self) -> Vec<Position> {
        self.order.iter().copied().filter(|&at| self.fact(at) == Some(Fact::Hazard)).collect()
    }

    /// Tries `fits` on `numbers` until a try gives an answer. If none does, the answer is no.
    fn run(
        &mut self,
        mut numbers: Vec<Position>,
        fits: impl Fn(&mut Self, &[Need]) -> Result<bool, CutShort>,
    ) -> bool {
        for &work in self.budget.tries {
            self.take_back_to(0);
            self.troublesome.retain(|at| !numbers.contains(at));
            numbers.append(&mut self.troublesome);
            self.work_left = work;
            let needs: Vec<_> = numbers.iter().map(|&at| self.need(at)).collect();
            if let Ok(answer) = fits(self, &needs) {
                return answer;
            }
        }
        false
    }

    fn blame(&mut self, number: Position) {
        let failures = self.failures.get(number);
        if failures == 0 {
            self.troublesome.push(number);
        }
        self.failures.set(number, failures.saturating_add(1));
    }

    fn take_back_to(&mut self, kept: usize) {
        for at in self.order.drain(kept..) {
            self.supposed.set(at, None);
        }
    }

    fn fact(&self, at: Position) -> Option<Fact> {
        self.supposed.get(at).or_else(|| self.evidence.fact(at))
    }

    fn need(&self, at: Position) -> Need {
        let shows = self.evidence.number(at).unwrap_or(0);
        let mut need = Need { at, open: 0, lacks: shows as i8 };
        for (bit, near) in at.neighbours().into_iter().enumerate() {
            match self.fact(near) {
                None => need.open |= 1 << bit,
                Some(Fact::Hazard) => need.lacks -= 1,
                Some(Fact::Safe) => {}
            }
        }
        need
    }

    /// Whether the open squares can be settled so that all `needs` are met.
    fn fits(&mut self, needs: &[Need]) -> Result<bool, CutShort> {
        let work = self.budget.work_per_choice + needs.len() as u32;
        self.work_left = self.work_left.checked_sub(work).ok_or(CutShort)?;
        if let Some(broken) = needs.iter().find(|need| !need.can_be_met()) {
            self.blame(broken.at);
            return Ok(false);
        }

        let unmet: Vec<_> = needs.iter().copied().filter(|need| need.open != 0).collect();
        let Some(need) = self.most_pressing(&unmet) else { return Ok(true) };
        let square = need.first_open_square();
        if need.lacks > 0 && self.fits_with_hazard_on(square, &unmet)? {
            return Ok(true);
        }
        if need.lacks < need.room() {
            return self.fits_with([(square, Fact::Safe)], &unmet);
        }
        // With shapes, a number can fail with no count being wrong: no body fits where it must.
        self.blame(need.at);
        Ok(false)
    }

    /// A need that leaves no choice comes first, then one that often fails, then the tightest.
    fn most_pressing(&self, needs: &[Need]) -> Option<Need> {
        needs.iter().copied().min_by_key(|need| {
            let has_choice = need.freedom() > 0;
            let failures = self.failures.get(need.at);
            (has_choice, Reverse(failures), need.freedom(), need.room(), need.lacks)
        })
    }

    fn fits_with_hazard_on(&mut self, at: Position, needs: &[Need]) -> Result<bool, CutShort> {
        let Some(terrain) = self.evidence.terrain() else {
            return self.fits_with([(at, Fact::Hazard)], needs);
        };
        for body in terrain.bodies_through(at) {
            let covered = body.squares().map(|at| (at, Fact::Hazard));
            let border = body.border().map(|at| (at, Fact::Safe));
            if self.has_room_for(body) && self.fits_with(covered.chain(border), needs)? {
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

    /// Supposes `facts`, and keeps them only if the rest fits.
    fn fits_with(
        &mut self,
        facts: impl IntoIterator<Item = (Position, Fact)>,
        needs: &[Need],
    ) -> Result<bool, CutShort> {
        let kept = self.order.len();
        let mut needs = needs.to_vec();
        for (at, fact) in facts {
            self.suppose(at, fact, &mut needs);
        }
        let fits = self.fits(&needs)?;
        if !fits {
            self.take_back_to(kept);
        }
        Ok(fits)
    }

    /// Settles a square that is open. Each number beside it is updated in `needs`, or joins them.
    fn suppose(&mut self, at: Position, fact: Fact, needs: &mut Vec<Need>) {
        if self.fact(at).is_some() {
            return;
        }
        self.supposed.set(at, Some(fact));
        self.order.push(at);
        for (index, near) in at.neighbours().into_iter().enumerate() {
            if self.evidence.number(near).is_none() {
                continue;
            }
            let Some(need) = needs.iter_mut().find(|need| need.at == near) else {
                needs.push(self.need(near));
                continue;
            };
            // Opposite neighbours are equally far from the two ends of the list, so this is the
            // bit that `at` has among the neighbours of `near`.
            let bit = 7 - index;
            need.open &= !(1 << bit);
            if fact == Fact::Hazard {
                need.lacks -= 1;
            }
        }
    }
}
