//! Proves squares safe from the numbers and the shapes, with the easiest technique that serves.

use std::ops::RangeInclusive;

use super::technique::{Contradiction, Deduction, Technique};
use crate::jungle::deal::grade::{Grade, Needs};
use crate::jungle::deal::ways::Number;
use crate::jungle::model::{Facts, Island, Kind, Places, Position, Squares};

/// A number that may still have something to say.
#[derive(Clone, Copy)]
struct LiveNumber {
    number: Number,
    /// [`Options::count`] when it was last tried alone.
    tried_alone: Option<usize>,
    /// [`Options::count`] when it was last tried with every other number.
    tried_paired: Option<usize>,
}

/// What is still possible round a number.
struct Options {
    /// It falls whenever the ways to give the number change, and only then is a new try worth it.
    count: usize,
    /// All that a body beside the number could cover or touch.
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
    /// The hazards whose body is known whole.
    pinned: Squares,
    numbers: Vec<LiveNumber>,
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
        self.numbers.push(LiveNumber { number, tried_alone: None, tried_paired: None });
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

    /// Proves all that techniques up to `limit` can, which does not depend on their order.
    pub fn exhaust(&mut self, limit: Technique) -> Result<(), Contradiction> {
        while self.use_easiest(Technique::Counting..=limit)? {}
        Ok(())
    }

    /// One round of the easiest of `techniques` that proves anything. Says whether one did.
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
        self.numbers.retain(|live| !self.places.around(live.number.at).is_subset(&done));
        Ok(())
    }

    fn fit_shapes(&mut self) -> Result<(), Contradiction> {
        for at in (self.known.hazards - self.pinned).iter() {
            self.apply(Deduction::RoundHazard(at))?;
            if self.places.possible_through(at, &self.known).count() == 1 {
                self.pinned.insert(at);
            }
        }
        // Squares out of sight can wait. To prove that no body fits on one rules out nothing more.
        for at in (self.sight - self.known.settled()).iter() {
            self.apply(Deduction::NoPlace(at))?;
        }
        Ok(())
    }

    /// Stops at the first news, so that easier techniques get to use it.
    fn try_numbers(&mut self) -> Result<(), Contradiction> {
        let before = self.known;
        for index in 0..self.numbers.len() {
            let LiveNumber { number, tried_alone, .. } = self.numbers[index];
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

    /// Tries every pair on the same facts, so that the rounds needed do not depend on their order.
    fn try_pairs(&mut self) -> Result<(), Contradiction> {
        let options: Vec<_> = self.numbers.iter().map(|live| self.options(live.number)).collect();
        let before = self.known;
        for (first, second) in self.pairs_to_try(&options) {
            let proved = Deduction::WaysOfTwo(first, second).proves(self.places, &before)?;
            self.learn(proved)?;
        }
        for (live, options) in self.numbers.iter_mut().zip(options) {
            live.tried_paired = Some(options.count);
        }
        Ok(())
    }

    /// The pairs whose bodies could meet, and of which one has changed since the last try.
    /// `options` are those of each number in turn.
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
        // Numbers that stand close make the proofs that people see.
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

/// The walk of a solver that uses the `hard` techniques only when no easier one gives a step.
#[derive(Clone)]
pub struct WildsWalk<'a> {
    pub solver: WildsSolver<'a>,
    hard: RangeInclusive<Technique>,
    /// How often it has used them. With two numbers, no player can do with fewer.
    pub deductions: usize,
}

impl<'a> WildsWalk<'a> {
    pub fn new(places: &'a Places, boat: Position, hard: RangeInclusive<Technique>) -> Self {
        Self { solver: WildsSolver::new(places, boat), hard, deductions: 0 }
    }

    /// Stands on a number, and gives the square to go to next unless it is stuck.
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
            // Each round of pairs is sure to be needed. A round of an easier technique may not be,
            // so all of those up to the next step count as one deduction.
            if least_hard == Technique::TwoNumbers || !has_deduction {
                self.deductions += 1;
            }
            has_deduction = true;
        }
    }

    /// Gives the squares walked before the boat, if it is reached.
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

/// The easiest technique that is enough to reach the boat.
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
