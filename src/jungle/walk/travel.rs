//! Many steps for one key. Only the steps are logged, so these rules are free to improve.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Walk;
use super::log::Footing;
use super::reading::Tally;
use crate::jungle::model::{Direction, Fact, Position, route};

/// Bounds the work of one key on a vast island.
const MAX_STEPS_A_SWEEP: usize = 600;

/// How far away a step can free a square, by leaving no room for a body there.
const REACH_OF_A_STEP: i32 = 2;

/// Why the player did not move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Flag,
    /// One that was met, or that a hint has proved.
    Hazard,
    NoKnownWay,
    NothingFree,
}

/// What a sweep takes for safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trust {
    /// What is safe without any thought.
    Clear,
    /// Also the squares that hints have shown, and safe marks.
    Marks,
    /// Also all that follows at a glance from the flags: the other squares of a full number, and
    /// those that touch a whole body.
    Flags,
}

impl Walk {
    /// Goes to `to` over known ground. Only the last step can be into the unknown.
    pub fn travel(&mut self, to: Position) -> Result<(), Obstacle> {
        self.way_to(to)?.into_iter().for_each(|direction| _ = self.step(direction));
        Ok(())
    }

    /// Walks all the ground that `trust` frees, nearest the boat first, and then goes to the boat's
    /// side of that ground: to the new number nearest the boat that has something to say.
    pub fn sweep(&mut self, trust: Trust) -> Result<(), Obstacle> {
        let boat = self.view().boat();
        let rank = |at: Position| Reverse((at.distance(boat), at));
        if self.view().is_charted() {
            return self.travel(boat);
        }
        let mut free: BinaryHeap<_> = self
            .view()
            .evidence()
            .squares()
            .filter(|&at| self.is_free(at, trust))
            .map(rank)
            .collect();
        if free.is_empty() {
            return Err(Obstacle::NothingFree);
        }
        let (max_steps, scored_steps) =
            (self.view().steps() + MAX_STEPS_A_SWEEP, self.scored_steps.len());
        let mut found = Vec::new();
        while let Some(Reverse((_, to))) = free.pop() {
            if !self.is_free(to, trust) {
                continue;
            }
            for direction in self.way_to(to)? {
                let next = self.view().position().step(direction);
                let is_new = !self.view().evidence().is_walked(next);
                found.extend(is_new.then_some(next));
                // One key is one thought, however many squares follow from it.
                match (self.scored_steps.len() > scored_steps).then(|| self.footing(next)) {
                    None => self.step(direction),
                    Some(Footing::Proved) => self.step_on(direction, Footing::Plain),
                    Some(footing) => self.step_on(direction, footing),
                };
                free.extend(
                    next.block(REACH_OF_A_STEP)
                        .filter(|&at| is_new && self.is_free(at, trust))
                        .map(rank),
                );
            }
            if !self.view().is_walking() || self.view().steps() >= max_steps {
                return Ok(());
            }
        }
        let (places, here) = (self.places_to_think(), self.view().position());
        // Where the boat is no goal, the walker stays where the last of the new ground is.
        if self.view().kind().must_be_charted() {
            return Ok(());
        }
        let nearest = || places.iter().min_by_key(|at| at.distance(here));
        places
            .iter()
            .find(|at| found.contains(at))
            .or_else(nearest)
            .map_or(Ok(()), |&at| self.travel(at))
    }

    /// Whether `at` is safe beyond doubt: walked, the boat's, beside a zero, or shown by a hint.
    pub fn is_known_ground(&self, at: Position) -> bool {
        let evidence = self.view().evidence();
        evidence.fact(at).or(self.shown(at)) == Some(Fact::Safe) || self.view().is_clear(at)
    }

    /// Whether a sweep with `trust` would step on `at` from where the player has been.
    pub fn is_free(&self, at: Position, trust: Trust) -> bool {
        let follows =
            |near: Position| self.tally(near) == Some(Tally::Full) || self.body(near).is_some();
        let is_cramped = || {
            self.view().kind().must_be_charted()
                && self.view().evidence().has_no_place(at, |at| self.belief(at))
        };
        self.is_next_step(at)
            && match self.belief(at) {
                _ if trust == Trust::Clear => self.view().is_clear(at),
                Some(fact) => fact == Fact::Safe,
                None => {
                    trust == Trust::Flags
                        && (at.neighbours().into_iter().any(follows) || is_cramped())
                }
            }
    }

    /// Whether `at` is unvisited land, one step from a visited square.
    pub fn is_next_step(&self, at: Position) -> bool {
        let view = self.view();
        !view.evidence().is_walked(at) && view.is_land(at) && view.evidence().way_in(at).is_some()
    }

    fn places_to_think(&self) -> Vec<Position> {
        let numbers =
            self.view().evidence().numbers().filter(|&(_, number)| number > 0).map(|(at, _)| at);
        let mut places: Vec<_> =
            numbers.filter(|&at| self.tally(at) != Some(Tally::Spent)).collect();
        places.sort_by_key(|at| at.distance(self.view().boat()));
        places
    }

    fn way_to(&self, to: Position) -> Result<Vec<Direction>, Obstacle> {
        let view = self.view();
        if view.evidence().met(to).is_some() || self.shown(to) == Some(Fact::Hazard) {
            return Err(Obstacle::Hazard);
        }
        if self.belief(to) == Some(Fact::Hazard) {
            return Err(Obstacle::Flag);
        }
        let is_known = |at| match view.kind().is_puzzle() {
            true => view.evidence().is_walked(at) || at != view.boat() && self.is_known_ground(at),
            false => view.trail(at).contains(&true),
        };
        route(view.radius(), view.position(), to, is_known).ok_or(Obstacle::NoKnownWay)
    }
}
