//! The deepest reasoning there is: a search for any layout of hazards that fits the evidence.
//!
//! A square is proved safe exactly when no layout covers it.

use super::wilds::Body;
use super::{Evidence, Fact, Grid, Position};

/// Bounds the time of one search. A unit is one look at a number.
const MOST_WORK: u32 = 50_000;
/// The work that a choice counts as, which bounds the depth of the recursion too.
const WORK_PER_CHOICE: u32 = 20;

struct CutShort;

impl Evidence {
    /// Whether some layout that fits has a hazard on `at`. A search that is cut short says no.
    pub(super) fn may_hide_hazard(&self, at: Position) -> bool {
        match self.fact(at) {
            Some(fact) => fact == Fact::Hazard,
            None => {
                let mut search = Search::new(self);
                search.fits_with_hazard_on(at, &search.first_numbers()).unwrap_or(false)
            }
        }
    }

    /// The covered squares of one layout that gives every number, besides those that were met.
    pub fn layout(&self) -> Option<Vec<Position>> {
        let mut search = Search::new(self);
        let fits = search.fits(&self.numbers().map(|(at, _)| at).collect::<Vec<_>>()).unwrap_or(false);
        fits.then(|| search.order.iter().copied().filter(|&at| search.fact(at) == Some(Fact::Hazard)).collect())
    }
}

struct Search<'a> {
    evidence: &'a Evidence,
    supposed: Grid<Option<Fact>>,
    /// The squares of `supposed`, so that the latest can be taken back.
    order: Vec<Position>,
    work_left: u32,
}

impl<'a> Search<'a> {
    fn new(evidence: &'a Evidence) -> Self {
        Self { evidence, supposed: Grid::new(evidence.boat().ring()), order: Vec::new(), work_left: MOST_WORK }
    }

    /// A body can spoil a number that it does not touch, so with shapes every number counts. Without
    /// them, a number that no supposed square touches is met by the hazards as they really lie.
    fn first_numbers(&self) -> Vec<Position> {
        self.evidence.terrain().map_or_else(Vec::new, |_| self.evidence.numbers().map(|(at, _)| at).collect())
    }

    fn fact(&self, at: Position) -> Option<Fact> {
        self.supposed.get(at).or_else(|| self.evidence.fact(at))
    }

    /// Whether the open squares round `numbers` can be settled so that all of them are right.
    fn fits(&mut self, numbers: &[Position]) -> Result<bool, CutShort> {
        self.work_left = self.work_left.checked_sub(WORK_PER_CHOICE + numbers.len() as u32).ok_or(CutShort)?;
        let (mut unsettled, mut tightest) = (Vec::new(), None);
        for &at in numbers {
            let facts = at.neighbours().map(|near| (near, self.fact(near)));
            let open = facts.iter().filter(|(_, fact)| fact.is_none()).count();
            let placed = facts.iter().filter(|(_, fact)| *fact == Some(Fact::Hazard)).count();
            let lacks = usize::from(self.evidence.number(at).unwrap_or(0)).checked_sub(placed);
            let Some(lacks) = lacks.filter(|&lacks| lacks <= open) else { return Ok(false) };
            if let Some(&(square, _)) = facts.iter().find(|(_, fact)| fact.is_none()) {
                unsettled.push(at);
                let choice = (lacks.min(open - lacks), open, lacks, square);
                tightest = Some(tightest.map_or(choice, |tightest| choice.min(tightest)));
            }
        }
        let Some((_, open, lacks, square)) = tightest else { return Ok(true) };
        Ok(lacks > 0 && self.fits_with_hazard_on(square, &unsettled)?
            || lacks < open && self.fits_with([(square, Fact::Safe)].into_iter(), &unsettled)?)
    }

    fn fits_with_hazard_on(&mut self, at: Position, numbers: &[Position]) -> Result<bool, CutShort> {
        let Some(terrain) = self.evidence.terrain() else {
            return self.fits_with([(at, Fact::Hazard)].into_iter(), numbers);
        };
        for body in terrain.bodies_through(at) {
            let covered = body.squares().map(|at| (at, Fact::Hazard));
            if self.has_room_for(body)
                && self.fits_with(covered.chain(body.ring().map(|at| (at, Fact::Safe))), numbers)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn has_room_for(&self, body: Body) -> bool {
        body.squares().all(|at| self.fact(at).is_none()) && body.ring().all(|at| self.fact(at) != Some(Fact::Hazard))
    }

    /// Supposes `facts`, and keeps them only if the rest fits.
    fn fits_with(
        &mut self,
        facts: impl Iterator<Item = (Position, Fact)>,
        numbers: &[Position],
    ) -> Result<bool, CutShort> {
        let (kept, mut numbers) = (self.order.len(), numbers.to_vec());
        for (at, fact) in facts {
            if self.fact(at).is_none() {
                self.supposed.set(at, Some(fact));
                self.order.push(at);
                for near in at.neighbours() {
                    if self.evidence.number(near).is_some() && !numbers.contains(&near) {
                        numbers.push(near);
                    }
                }
            }
        }
        let fits = self.fits(&numbers)?;
        if !fits {
            self.order.drain(kept..).for_each(|at| self.supposed.set(at, None));
        }
        Ok(fits)
    }
}
