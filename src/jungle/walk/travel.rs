//! Commands that take many steps for one key press: travelling to a square, and sweeping (walking
//! all the squares that are taken to be safe).
//!
//! The log records only the resulting steps, so these rules can change without breaking saves.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Walk;
use super::log::Footing;
use super::reading::Tally;
use crate::jungle::model::{Direction, Fact, Position, route};

/// Limits the work of one key press on a very large island.
const MAX_STEPS_PER_SWEEP: usize = 600;

/// The greatest distance at which one step can show other squares to be safe. Once a square is
/// walked, a body that would have covered it no longer fits on the squares nearby.
const REACH_OF_A_STEP: i32 = 2;

/// Why the player did not move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Flag,
    /// The target is a hazard that the player has stepped on, or that a hint has proved.
    Hazard,
    NoKnownWay,
    NothingFree,
    /// The marks are in conflict, so a sweep cannot trust any of them.
    Conflict,
}

/// Which squares a sweep treats as safe. Such squares are called *free*.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trust {
    /// Only the squares that are safe at a glance, such as those beside a zero.
    Clear,
    /// As `Clear`, plus the squares that hints have shown to be safe.
    Hints,
    /// As `Hints`, plus the safe marks and the squares that are safe if the flags are right. Those
    /// are the other neighbours of a number with all its hazards, and the border of a complete
    /// body.
    Marks,
    /// As `Clear`, plus the unflagged neighbours of the number on this square.
    Number(Position),
}

impl Walk {
    /// Walks to `to` over squares that are known to be safe. Only `to` itself may be unknown.
    pub fn travel(&mut self, to: Position) -> Result<(), Obstacle> {
        for direction in self.way_to(to)? {
            self.step(direction);
        }
        Ok(())
    }

    /// Walks every reachable square that `trust` treats as safe, nearest the boat first.
    pub fn sweep(&mut self, trust: Trust) -> Result<(), Obstacle> {
        let boat = self.view().boat();
        if self.view().is_charted() {
            return self.travel(boat);
        }
        if trust == Trust::Marks && self.has_conflict() {
            return Err(Obstacle::Conflict);
        }
        let nearest_boat_first = |at: Position| Reverse((at.distance(boat), at));
        let squares = self.view().evidence().squares();
        let mut free: BinaryHeap<_> =
            squares.filter(|&at| self.is_free(at, trust)).map(nearest_boat_first).collect();
        if free.is_empty() {
            return Err(Obstacle::NothingFree);
        }

        let max_steps = self.view().steps() + MAX_STEPS_PER_SWEEP;
        let scored_before = self.scored_steps.len();
        while let Some(Reverse((_, to))) = free.pop() {
            if !self.is_free(to, trust) {
                continue;
            }
            for direction in self.way_to(to)? {
                let next = self.view().position().step(direction);
                let is_new = !self.view().evidence().is_walked(next);
                // One key press scores at most one thought, however many squares it walks.
                if self.scored_steps.len() > scored_before {
                    self.step_in_same_thought(direction);
                } else {
                    self.step(direction);
                }
                if is_new && trust == Trust::Marks && self.has_conflict_near(next) {
                    return Ok(());
                }
                if is_new {
                    let freed = next.block(REACH_OF_A_STEP).filter(|&at| self.is_free(at, trust));
                    free.extend(freed.map(nearest_boat_first));
                }
            }
            if !self.view().is_walking() || self.view().steps() >= max_steps {
                break;
            }
        }
        Ok(())
    }

    /// Whether any square near `at` has a conflict. A sweep checks this after each new square,
    /// because a new number can contradict the marks that the sweep relies on.
    fn has_conflict_near(&self, at: Position) -> bool {
        at.block(REACH_OF_A_STEP).any(|near| self.conflict(near).is_some())
    }

    /// Takes a step without scoring it as a new proof: a proved step is logged as plain. A gamble
    /// is still scored.
    fn step_in_same_thought(&mut self, direction: Direction) {
        let to = self.view().position().step(direction);
        let footing = match self.footing(to) {
            Footing::Proved => Footing::Plain,
            footing => footing,
        };
        self.step_on(direction, footing);
    }

    /// Whether `at` is certainly safe: for example, it has been walked, holds the boat, is beside a
    /// zero, or was shown to be safe by a hint.
    pub fn is_known_ground(&self, at: Position) -> bool {
        let certain = self.view().evidence().fact(at).or(self.shown(at));
        certain == Some(Fact::Safe) || self.view().is_clear(at)
    }

    /// Whether a sweep may step on `at`: it is unvisited, one step from a visited square, and safe
    /// according to `trust`.
    pub fn is_free(&self, at: Position, trust: Trust) -> bool {
        if !self.is_next_step(at) {
            return false;
        }
        match trust {
            Trust::Clear => self.view().is_clear(at),
            Trust::Hints => self.is_known_ground(at),
            Trust::Number(number) => {
                let is_spared =
                    number.neighbours().contains(&at) && self.belief(at) != Some(Fact::Hazard);
                is_spared || self.view().is_clear(at)
            }
            Trust::Marks => match self.belief(at) {
                Some(fact) => fact == Fact::Safe,
                None => self.is_freed_by_flags(at),
            },
        }
    }

    fn is_freed_by_flags(&self, at: Position) -> bool {
        let view = self.view();
        let frees_its_neighbours =
            |near: Position| self.tally(near) == Some(Tally::Full) || self.body(near).is_some();
        if at.neighbours().into_iter().any(frees_its_neighbours) {
            return true;
        }
        view.kind().must_be_charted() && view.evidence().has_no_place(at, |at| self.belief(at))
    }

    /// Whether `at` is unvisited land, one step from a visited square.
    pub fn is_next_step(&self, at: Position) -> bool {
        self.view().evidence().is_next_step(at)
    }

    fn way_to(&self, to: Position) -> Result<Vec<Direction>, Obstacle> {
        let view = self.view();
        if view.evidence().met(to).is_some() || self.shown(to) == Some(Fact::Hazard) {
            return Err(Obstacle::Hazard);
        }
        if self.belief(to) == Some(Fact::Hazard) {
            return Err(Obstacle::Flag);
        }
        let way = route(view.radius(), view.position(), to, |at| self.may_pass_through(at));
        way.ok_or(Obstacle::NoKnownWay)
    }

    fn may_pass_through(&self, at: Position) -> bool {
        let view = self.view();
        if !view.kind().is_puzzle() {
            // A classic island gives no evidence, so only the trail shows where the player has
            // been.
            return view.trail(at).contains(&true);
        }
        // Stepping on the boat for the first time could end the walk, so a route never passes
        // through the boat's square until it has been walked.
        view.evidence().is_walked(at) || (at != view.boat() && self.is_known_ground(at))
    }
}
