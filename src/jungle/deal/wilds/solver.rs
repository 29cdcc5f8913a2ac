//! The Wilds solver: takes the possible places and the numbers revealed so far, and proves squares
//! safe or hazardous.
//!
//! The method is constraint propagation with four techniques of increasing difficulty. The solver
//! applies the easiest technique that proves something new, and repeats until nothing changes. It
//! tries the easiest first because an island is graded by the hardest technique that it needs.
//! `WildsWalk` drives the solver towards the boat and counts the deductions.

use std::ops::RangeInclusive;

use super::technique::{Contradiction, Deduction, Technique};
use crate::jungle::deal::grade::{Grade, Needs};
use crate::jungle::deal::ways::Number;
use crate::jungle::model::{Facts, Island, Kind, Places, Position, Squares};

/// A number that may still prove something new.
#[derive(Clone, Copy)]
struct ActiveNumber {
    number: Number,
    /// The value of [`Options::count`] when this number was last tried alone.
    tried_alone: Option<usize>,
    /// The value of [`Options::count`] when this number was last tried in pairs.
    tried_paired: Option<usize>,
}

/// A summary of the places still possible next to a number.
struct Options {
    /// A change detector: the count of possible places next to the number, plus the count of its
    /// neighbours that are not known hazards. This sum falls whenever the arrangements of bodies
    /// that satisfy the number change. While it stays the same, the number need not be tried again.
    count: usize,
    /// Every square that a body next to the number could cover or border.
    zone: Facts,
}

#[derive(Clone)]
pub struct WildsSolver<'a> {
    places: &'a Places,
    boat: Position,
    known: Facts,
    visited: Squares,
    /// The squares one step from a visited one.
    reach: Squares,
    /// The squares that touch a visited one, at a side or a corner.
    sight: Squares,
    /// The hazard squares with only one possible place, so that their whole body is known.
    pinned: Squares,
    numbers: Vec<ActiveNumber>,
}

impl<'a> WildsSolver<'a> {
    pub fn new(places: &'a Places, boat: Position) -> Self {
        Self {
            places,
            boat,
            known: Facts::all_safe(Squares::of(boat)),
            visited: Squares::default(),
            reach: Squares::default(),
            sight: Squares::default(),
            pinned: Squares::default(),
            numbers: Vec::new(),
        }
    }

    pub fn visit(&mut self, number: Number) {
        self.known.safe.insert(number.at);
        self.visited.insert(number.at);
        self.reach |= Squares::from_iter(number.at.sides());
        self.sight |= self.places.around(number.at);
        self.numbers.push(ActiveNumber { number, tried_alone: None, tried_paired: None });
    }

    pub fn known(&self) -> &Facts {
        &self.known
    }

    /// The unvisited squares that are proved safe and one step from a visited one.
    pub fn safe_steps(&self) -> Squares {
        (self.known.safe & self.reach) - self.visited
    }

    pub fn squares_walked(&self) -> usize {
        self.visited.len()
    }

    pub fn step_nearest_boat(&self) -> Option<Position> {
        self.safe_steps().iter().min_by_key(|at| at.distance(self.boat))
    }

    /// Applies the techniques up to `limit` until they prove nothing new. The result does not
    /// depend on the order in which they are applied.
    pub fn exhaust(&mut self, limit: Technique) -> Result<(), Contradiction> {
        while self.use_easiest(Technique::Counting..=limit)? {}
        Ok(())
    }

    /// Tries `techniques` from the easiest up, one round each, and stops at the first that proves
    /// something new. Returns whether any did.
    fn use_easiest(
        &mut self,
        techniques: RangeInclusive<Technique>,
    ) -> Result<bool, Contradiction> {
        let before = self.known;
        for technique in Technique::ALL {
            if !techniques.contains(&technique) {
                continue;
            }
            match technique {
                Technique::Counting => self.count()?,
                Technique::Shapes => self.fit_shapes()?,
                Technique::OneNumber => self.try_numbers()?,
                Technique::TwoNumbers => self.try_pairs()?,
            }
            if self.known != before {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn apply(&mut self, deduction: Deduction) -> Result<(), Contradiction> {
        self.learn(deduction.proves(self.places, &self.known)?)
    }

    fn learn(&mut self, proved: Facts) -> Result<(), Contradiction> {
        self.known.add(&proved);
        if self.known.safe.meets(&self.known.hazards) { Err(Contradiction) } else { Ok(()) }
    }

    fn count(&mut self) -> Result<(), Contradiction> {
        for index in 0..self.numbers.len() {
            self.apply(Deduction::Count(self.numbers[index].number))?;
        }
        let done = self.known.safe | self.pinned;
        self.numbers.retain(|active| !self.places.around(active.number.at).is_subset(&done));
        Ok(())
    }

    fn fit_shapes(&mut self) -> Result<(), Contradiction> {
        for at in (self.known.hazards - self.pinned).iter() {
            self.apply(Deduction::RoundHazard(at))?;
            if self.places.possible_through(at, &self.known).count() == 1 {
                self.pinned.insert(at);
            }
        }
        // Check only the squares that touch a visited one. A more distant square can wait: if no
        // body fits on it, marking it safe would not rule out any place that is still possible.
        for at in (self.sight - self.known.settled()).iter() {
            self.apply(Deduction::NoPlace(at))?;
        }
        Ok(())
    }

    /// Tries each number alone. Stops at the first new fact, so that easier techniques can use it.
    fn try_numbers(&mut self) -> Result<(), Contradiction> {
        let before = self.known;
        for index in 0..self.numbers.len() {
            let ActiveNumber { number, tried_alone, .. } = self.numbers[index];
            let count = self.options(number).count;
            if tried_alone == Some(count) {
                continue;
            }
            self.numbers[index].tried_alone = Some(count);
            self.apply(Deduction::Ways(number))?;
            if self.known != before {
                break;
            }
        }
        Ok(())
    }

    /// Tries the numbers in pairs. Every pair sees the same snapshot of the facts, so the count of
    /// rounds does not depend on the order of the pairs.
    fn try_pairs(&mut self) -> Result<(), Contradiction> {
        let options: Vec<_> =
            self.numbers.iter().map(|active| self.options(active.number)).collect();
        let before = self.known;
        for (first, second) in self.pairs_to_try(&options) {
            let proved = Deduction::WaysOfTwo(first, second).proves(self.places, &before)?;
            self.learn(proved)?;
        }
        for (active, options) in self.numbers.iter_mut().zip(options) {
            active.tried_paired = Some(options.count);
        }
        Ok(())
    }

    /// The pairs of numbers worth trying. A pair qualifies if a body next to one number could
    /// overlap or touch a body next to the other, and either number's options have changed since
    /// the last try. `options` is parallel to `self.numbers`.
    fn pairs_to_try(&self, options: &[Options]) -> Vec<(Number, Number)> {
        let has_changed =
            |index: usize| self.numbers[index].tried_paired != Some(options[index].count);
        let mut pairs = Vec::new();
        for second in 0..options.len() {
            for first in 0..second {
                let interact = options[first].zone.hazards.meets(&options[second].zone.settled());
                if interact && (has_changed(first) || has_changed(second)) {
                    pairs.push((self.numbers[first].number, self.numbers[second].number));
                }
            }
        }
        // Closest pairs first, as a person would try them. The order does not affect what is
        // proved.
        pairs.sort_by_key(|(first, second)| first.at.distance(second.at));
        pairs
    }

    fn options(&self, number: Number) -> Options {
        let mut count = (self.places.around(number.at) - self.known.hazards).len();
        let mut zone = Facts::default();
        for place in self.places.beside(number.at) {
            if place.is_possible(&self.known) {
                count += 1;
                zone.add(&place.facts());
            }
        }
        Options { count, zone }
    }
}

/// Walks the solver towards the boat. The `hard` techniques are used only when the easier ones give
/// no safe step.
#[derive(Clone)]
pub struct WildsWalk<'a> {
    pub solver: WildsSolver<'a>,
    hard: RangeInclusive<Technique>,
    /// How many times the walk has needed a `hard` technique. If `hard` is
    /// [`Technique::TwoNumbers`], no player could manage with fewer.
    pub deductions: usize,
}

impl<'a> WildsWalk<'a> {
    pub fn new(places: &'a Places, boat: Position, hard: RangeInclusive<Technique>) -> Self {
        Self { solver: WildsSolver::new(places, boat), hard, deductions: 0 }
    }

    /// Visits the square of `number`, and returns the safe step nearest the boat. `None` if the
    /// solver is stuck.
    pub fn step(&mut self, number: Number) -> Result<Option<Position>, Contradiction> {
        self.solver.visit(number);
        let least_hard = *self.hard.start();
        let mut has_deduction = false;
        loop {
            self.solver.exhaust(least_hard.easier())?;
            if let Some(next) = self.solver.step_nearest_boat() {
                return Ok(Some(next));
            }
            if !self.solver.use_easiest(self.hard.clone())? {
                return Ok(None);
            }
            // Each pass of `TwoNumbers` counts as a deduction, because the walk cannot go on
            // without it. A pass of an easier technique may not have been needed, so those passes
            // count as only one deduction per step.
            if least_hard == Technique::TwoNumbers || !has_deduction {
                self.deductions += 1;
            }
            has_deduction = true;
        }
    }

    /// Walks `island` from the start to the boat. Returns how many squares were visited before the
    /// boat, or `None` if the solver gets stuck.
    pub fn cross(&mut self, island: &Island) -> Option<usize> {
        let mut at = Position::START;
        while at != island.boat() {
            let number = Number { at, shows: island.number(at) };
            let Ok(Some(next)) = self.step(number) else { return None };
            at = next;
        }
        Some(self.solver.squares_walked())
    }
}

/// Grades a Wilds island: finds the easiest technique with which the solver reaches the boat.
pub fn needs_of_shapes(island: &Island) -> Needs {
    let too_hard = Needs::MoreThan { numbers: Kind::Wilds.numbers_at_once() };
    let Some(terrain) = island.terrain() else { return too_hard };
    let places = Places::on(terrain, island.radius());
    for technique in Technique::ALL {
        let mut walk = WildsWalk::new(&places, island.boat(), technique..=technique);
        if walk.cross(island).is_some() {
            return match technique {
                Technique::Counting => Needs::Numbers(Grade::Easy),
                Technique::Shapes => Needs::Shapes,
                Technique::OneNumber => Needs::OneNumberAndShapes,
                Technique::TwoNumbers => Needs::TwoNumbersAndShapes { times: walk.deductions },
            };
        }
    }
    too_hard
}
