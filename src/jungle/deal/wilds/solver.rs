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
    /// Its [`WildsSolver::options`] when it was last tried alone, and with every other.
    tried_alone: Option<usize>,
    tried_paired: Option<usize>,
}

#[derive(Clone)]
pub struct WildsSolver<'a> {
    places: &'a Places,
    boat: Position,
    known: Facts,
    visited: Squares,
    /// The squares one step from a visited one, and those beside one in any way.
    reach: Squares,
    sight: Squares,
    /// The hazards whose body is known whole.
    pinned: Squares,
    clues: Vec<LiveNumber>,
}

impl<'a> WildsSolver<'a> {
    pub fn new(places: &'a Places, boat: Position) -> Self {
        let none = Squares::default();
        let known = Facts { safe: [boat].into_iter().collect(), hazards: none };
        Self {
            places,
            boat,
            known,
            visited: none,
            reach: none,
            sight: none,
            pinned: none,
            clues: Vec::new(),
        }
    }

    pub fn visit(&mut self, number: Number) {
        self.known.safe.insert(number.at);
        self.visited.insert(number.at);
        number.at.sides().into_iter().for_each(|side| self.reach.insert(side));
        self.sight = self.sight | self.places.around(number.at);
        self.clues.push(LiveNumber { number, tried_alone: None, tried_paired: None });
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

    /// Proves all that can be proved with techniques up to `limit`. The order does not change that.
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
        for technique in
            Technique::ALL.into_iter().filter(|technique| techniques.contains(technique))
        {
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
        for index in 0..self.clues.len() {
            self.apply(Deduction::Count(self.clues[index].number))?;
        }
        let done = self.known.safe | self.pinned;
        self.clues.retain(|clue| !(self.places.around(clue.number.at) - done).is_empty());
        Ok(())
    }

    fn fit_shapes(&mut self) -> Result<(), Contradiction> {
        for at in (self.known.hazards - self.pinned).iter() {
            self.apply(Deduction::RoundHazard(at))?;
            if self.places.through(at).filter(|place| place.is_possible(&self.known)).count() == 1 {
                self.pinned.insert(at);
            }
        }
        // A square out of sight that is in no place rules no place out, so it can wait.
        (self.sight - self.known.settled())
            .iter()
            .try_for_each(|at| self.apply(Deduction::NoPlace(at)))
    }

    /// Stops at the first news, so that easier techniques get to use it.
    fn try_numbers(&mut self) -> Result<(), Contradiction> {
        let before = self.known;
        for index in 0..self.clues.len() {
            let number = self.clues[index].number;
            let options = Some(self.options(number).0);
            if std::mem::replace(&mut self.clues[index].tried_alone, options) != options {
                self.apply(Deduction::Ways(number))?;
            }
            if self.known != before {
                break;
            }
        }
        Ok(())
    }

    /// Tries every pair on the same facts, so that the rounds needed do not depend on their order.
    fn try_pairs(&mut self) -> Result<(), Contradiction> {
        let options: Vec<_> = self.clues.iter().map(|clue| self.options(clue.number)).collect();
        let is_stale = |index: usize| self.clues[index].tried_paired != Some(options[index].0);
        let interact = |a: usize, b: usize| options[a].1.hazards.meets(&options[b].1.settled());
        let pairs = (0..options.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        let pairs = pairs.filter(|&(a, b)| (is_stale(a) || is_stale(b)) && interact(a, b));
        let mut pairs: Vec<_> =
            pairs.map(|(a, b)| (self.clues[a].number, self.clues[b].number)).collect();
        // Numbers that stand close make the proofs that people see.
        pairs.sort_by_key(|(a, b)| a.at.distance(b.at));
        let before = self.known;
        for deduction in
            pairs.into_iter().map(|(first, second)| Deduction::WaysOfTwo(first, second))
        {
            self.learn(deduction.proves(self.places, &before)?)?;
        }
        self.clues
            .iter_mut()
            .zip(options)
            .for_each(|(clue, (options, _))| clue.tried_paired = Some(options));
        Ok(())
    }

    /// A count that falls whenever the ways to give `number` change, and the squares that they affect.
    fn options(&self, number: Number) -> (usize, Facts) {
        let around = self.places.around(number.at);
        let places = self.places.beside(number.at).filter(|place| place.is_possible(&self.known));
        places.fold(
            ((around - self.known.hazards).len(), Facts::default()),
            |(count, zone), place| {
                (
                    count + 1,
                    Facts { safe: zone.safe | place.touches, hazards: zone.hazards | place.covers },
                )
            },
        )
    }
}

/// The walk of a solver that uses the `hard` techniques only when no easier one gives anywhere to go.
#[derive(Clone)]
pub struct WildsWalk<'a> {
    pub solver: WildsSolver<'a>,
    hard: RangeInclusive<Technique>,
    /// How often that was. With two numbers, no player can do with fewer.
    pub thoughts: usize,
}

impl<'a> WildsWalk<'a> {
    pub fn new(places: &'a Places, boat: Position, hard: RangeInclusive<Technique>) -> Self {
        Self { solver: WildsSolver::new(places, boat), hard, thoughts: 0 }
    }

    /// Stands on a number, and gives the square to go to next unless it is stuck.
    pub fn step(&mut self, number: Number) -> Result<Option<Position>, Contradiction> {
        self.solver.visit(number);
        let (easy, thoughts) = (self.hard.start().easier(), self.thoughts);
        loop {
            self.solver.exhaust(easy)?;
            let next = self.solver.step_nearest_boat();
            if next.is_some() || !self.solver.use_easiest(self.hard.clone())? {
                return Ok(next);
            }
            // Only a round of pairs is sure to be needed; lesser rounds up to the next step count as one.
            self.thoughts = 1 + if *self.hard.start() == Technique::TwoNumbers {
                self.thoughts
            } else {
                thoughts
            };
        }
    }

    /// Gives the squares walked before the boat, if it is reached.
    pub fn cross(&mut self, island: &Island) -> Option<usize> {
        let mut at = Position::START;
        while at != island.boat() {
            at = self.step(Number { at, shows: island.number(at) }).ok()??;
        }
        Some(self.solver.squares_walked())
    }
}

pub fn needs_of_shapes(island: &Island) -> Needs {
    let places = island.terrain().map(|terrain| Places::on(terrain, island.radius()));
    let with = |technique| {
        let mut walk = WildsWalk::new(places.as_ref()?, island.boat(), technique..=technique);
        walk.cross(island)?;
        Some(match technique {
            Technique::Counting => Needs::Numbers(Grade::Easy),
            Technique::Shapes => Needs::Shapes,
            Technique::OneNumber => Needs::OneNumberAndShapes,
            Technique::TwoNumbers => Needs::TwoNumbersAndShapes { times: walk.thoughts },
        })
    };
    Technique::ALL
        .into_iter()
        .find_map(with)
        .unwrap_or(Needs::MoreThan { numbers: Kind::Wilds.numbers_at_once() })
}
