//! The deepest reasoning there is: a search for any layout of hazards that fits the evidence.

use std::cmp::Reverse;

use crate::jungle::model::{Body, Evidence, Fact, Grid, Position};

/// How much work a search may take, in looks at a number.
#[derive(Clone, Copy)]
pub struct Budget {
    /// A try that bogs down has made its choices in a poor order, and the next begins with the numbers
    /// that gave it trouble.
    pub tries: &'static [u32],
    /// This bounds the depth of the recursion too.
    pub work_per_choice: u32,
}

struct CutShort;

/// What a number still asks of the squares round it.
#[derive(Clone, Copy)]
struct Need {
    at: Position,
    /// A bit for each unsettled neighbour.
    open: u8,
    /// Hazards still to come, or below zero if there are too many.
    lacks: i8,
}

pub struct Search<'a> {
    budget: Budget,
    evidence: &'a Evidence,
    supposed: Grid<Option<Fact>>,
    /// The squares of `supposed`, so that the latest can be taken back.
    order: Vec<Position>,
    /// How often each number could not be met.
    failures: Grid<u8>,
    troublesome: Vec<Position>,
    work_left: u32,
}

impl<'a> Search<'a> {
    pub fn new(evidence: &'a Evidence, budget: Budget) -> Self {
        let (supposed, failures) =
            (Grid::new(evidence.boat().radius()), Grid::new(evidence.boat().radius()));
        Self {
            budget,
            evidence,
            supposed,
            order: Vec::new(),
            failures,
            troublesome: Vec::new(),
            work_left: 0,
        }
    }

    /// The covered squares of one layout that gives every number, besides those that were met.
    pub fn layout(mut self) -> Option<Vec<Position>> {
        let fits = self.run(self.evidence.numbers().map(|(at, _)| at).collect(), Self::fits);
        fits.then(|| {
            self.order.iter().copied().filter(|&at| self.fact(at) == Some(Fact::Hazard)).collect()
        })
    }

    /// Whether a layout with a hazard on `at` gives these numbers, and any that it touches.
    pub fn finds_hazard_on(mut self, at: Position, numbers: Vec<Position>) -> bool {
        self.run(numbers, |search, needs| search.fits_with_hazard_on(at, needs))
    }

    fn run(
        &mut self,
        mut numbers: Vec<Position>,
        fits: impl Fn(&mut Self, &[Need]) -> Result<bool, CutShort>,
    ) -> bool {
        let verdict = self.budget.tries.iter().find_map(|&work| {
            self.take_back_to(0);
            self.troublesome.retain(|at| !numbers.contains(at));
            numbers.append(&mut self.troublesome);
            self.work_left = work;
            let needs: Vec<_> = numbers.iter().map(|&at| self.need(at)).collect();
            fits(self, &needs).ok()
        });
        verdict.unwrap_or(false)
    }

    fn blame(&mut self, number: Position) {
        self.troublesome.extend((self.failures.get(number) == 0).then_some(number));
        self.failures.set(number, self.failures.get(number).saturating_add(1));
    }

    fn take_back_to(&mut self, kept: usize) {
        self.order.drain(kept..).for_each(|at| self.supposed.set(at, None));
    }

    fn fact(&self, at: Position) -> Option<Fact> {
        self.supposed.get(at).or_else(|| self.evidence.fact(at))
    }

    fn need(&self, at: Position) -> Need {
        let facts = at.neighbours().map(|near| self.fact(near));
        let placed = facts.iter().filter(|&&fact| fact == Some(Fact::Hazard)).count();
        let open = facts.iter().rfold(0, |open, fact| open << 1 | u8::from(fact.is_none()));
        Need { at, open, lacks: self.evidence.number(at).unwrap_or(0) as i8 - placed as i8 }
    }

    /// Whether the open squares can be settled so that all `needs` are met.
    fn fits(&mut self, needs: &[Need]) -> Result<bool, CutShort> {
        self.work_left = self
            .work_left
            .checked_sub(self.budget.work_per_choice + needs.len() as u32)
            .ok_or(CutShort)?;
        let open = |need: &Need| need.open.count_ones() as i8;
        if let Some(need) = needs.iter().find(|need| !(0..=open(need)).contains(&need.lacks)) {
            self.blame(need.at);
            return Ok(false);
        }
        let unmet: Vec<_> = needs.iter().copied().filter(|need| need.open != 0).collect();
        let tightness = |need: &&Need| {
            let freedom = need.lacks.min(open(need) - need.lacks);
            (freedom > 0, Reverse(self.failures.get(need.at)), freedom, open(need), need.lacks)
        };
        let Some(need) = unmet.iter().min_by_key(tightness) else { return Ok(true) };
        let square = need.at.neighbours()[need.open.trailing_zeros() as usize];
        let fits = need.lacks > 0 && self.fits_with_hazard_on(square, &unmet)?
            || need.lacks < open(need)
                && self.fits_with([(square, Fact::Safe)].into_iter(), &unmet)?;
        // With shapes, a number can fail with no count being wrong: no body fits where it must.
        if !fits && need.lacks == open(need) {
            self.blame(need.at);
        }
        Ok(fits)
    }

    fn fits_with_hazard_on(&mut self, at: Position, needs: &[Need]) -> Result<bool, CutShort> {
        let Some(terrain) = self.evidence.terrain() else {
            return self.fits_with([(at, Fact::Hazard)].into_iter(), needs);
        };
        for body in terrain.bodies_through(at) {
            let facts = body
                .squares()
                .map(|at| (at, Fact::Hazard))
                .chain(body.border().map(|at| (at, Fact::Safe)));
            if self.has_room_for(body) && self.fits_with(facts, needs)? {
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
        facts: impl Iterator<Item = (Position, Fact)>,
        needs: &[Need],
    ) -> Result<bool, CutShort> {
        let (kept, mut needs) = (self.order.len(), needs.to_vec());
        facts.for_each(|(at, fact)| self.suppose(at, fact, &mut needs));
        let fits = self.fits(&needs)?;
        if !fits {
            self.take_back_to(kept);
        }
        Ok(fits)
    }

    fn suppose(&mut self, at: Position, fact: Fact, needs: &mut Vec<Need>) {
        if self.fact(at).is_some() {
            return;
        }
        self.supposed.set(at, Some(fact));
        self.order.push(at);
        // From a neighbour, `at` lies the opposite way, which is as far from the other end of the list.
        for (bit, near) in (0..8)
            .rev()
            .zip(at.neighbours())
            .filter(|&(_, near)| self.evidence.number(near).is_some())
        {
            match needs.iter_mut().find(|need| need.at == near) {
                Some(need) => {
                    need.open &= !(1 << bit);
                    need.lacks -= i8::from(fact == Fact::Hazard);
                }
                None => needs.push(self.need(near)),
            }
        }
    }
}
