//! Proves squares safe from the numbers that it is shown, using as few at once as it can.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::clue::{Clue, Forced, bit};
use crate::jungle::deal::grade::Grade;
use crate::jungle::model::{Evidence, Fact, Grid, Position};

#[derive(Clone, Copy, Default)]
struct Square {
    fact: Option<Fact>,
    /// The index of the deduction that gave the fact, unless it was simply seen.
    proof: Option<u32>,
    clue: Option<Clue>,
    /// By grade, whether the clue is in `unexamined`.
    queued: [bool; 3],
}

/// The clues of one deduction, as they stood when it was made.
#[derive(Clone, Copy)]
pub struct Deduction {
    clues: [Clue; 3],
    pub grade: Grade,
}

impl Deduction {
    pub fn clues(&self) -> &[Clue] {
        &self.clues[..self.grade.numbers_at_once()]
    }
}

pub struct TrackerSolver {
    boat: Position,
    squares: Grid<Square>,
    /// By grade, the clues that have changed since that many were last tried together with them.
    /// This keeps the work local, so that a whole island takes time linear in its size.
    unexamined: [VecDeque<Position>; 3],
    /// Safe squares one step from a visited one, nearest the boat first.
    reachable: BinaryHeap<Reverse<(u32, Position)>>,
    deductions: Vec<Deduction>,
}

impl TrackerSolver {
    pub fn new(boat: Position) -> Self {
        let mut solver = Self {
            boat,
            squares: Grid::new(boat.radius()),
            unexamined: Default::default(),
            reachable: BinaryHeap::new(),
            deductions: Vec::new(),
        };
        solver.learn(boat, Fact::Safe, None);
        solver
    }

    /// A solver that knows `evidence`, and where some more hazards are.
    pub fn reading(evidence: &Evidence, hazards: impl Iterator<Item = Position>) -> Self {
        let mut solver = Self::new(evidence.boat());
        hazards.for_each(|at| solver.learn(at, Fact::Hazard, None));
        let mut numbers = Vec::new();
        for at in evidence.squares() {
            let Some(square) = solver.squares.get_mut(at) else { continue };
            square.fact = evidence.fact(at).or(square.fact);
            let Some(number) = evidence.number(at) else { continue };
            // Most numbers of a long walk have nothing left to say.
            square.clue = Some(Clue { at, number, lacks: 0, open: 0 });
            if at
                .neighbours()
                .into_iter()
                .any(|near| evidence.fact(near).is_none() || near == evidence.boat())
            {
                numbers.push((at, number));
            }
        }
        // Zeros make the plainest reasons, and reasons near the boat the most useful ones.
        numbers.sort_by_key(|&(at, number)| (number > 0, at.distance(evidence.boat())));
        numbers.into_iter().for_each(|(at, number)| solver.visit(at, number));
        solver
    }

    /// Shows the solver the number of a square that was stood on.
    pub fn visit(&mut self, at: Position, number: u8) {
        self.learn(at, Fact::Safe, None);
        let known = |near: Position| {
            if near.radius() > self.boat.radius() { Some(Fact::Safe) } else { self.fact(near) }
        };
        self.store(Clue::read(at, number, known));
        at.sides().into_iter().for_each(|side| self.offer(side));
    }

    /// The proven square nearest the boat that is one step from a visited one, and the grade of
    /// reasoning that it took. Numbers are combined only when single ones give nowhere to go.
    pub fn next_square(&mut self, limit: Grade) -> Option<(Position, Grade)> {
        let mut needed = Grade::Easy;
        loop {
            while self.deduce(Grade::Easy) {}
            while let Some(Reverse((_, at))) = self.reachable.pop() {
                if self.squares.get(at).clue.is_none() {
                    return Some((at, needed));
                }
            }
            needed = needed.max(self.deduce_simplest(limit)?);
        }
    }

    /// Proves all that `limit` can, and gives the safe steps that it has not given before.
    pub fn new_safe_steps(&mut self, limit: Grade) -> Vec<Position> {
        while self.deduce_simplest(limit).is_some() {}
        let steps = std::mem::take(&mut self.reachable).into_sorted_vec().into_iter().rev();
        steps.map(|Reverse((_, at))| at).filter(|&at| self.squares.get(at).clue.is_none()).collect()
    }

    /// Makes one deduction, of the lowest grade that has one.
    pub fn deduce_simplest(&mut self, limit: Grade) -> Option<Grade> {
        Grade::ALL.into_iter().find(|&grade| grade <= limit && self.deduce(grade))
    }

    pub fn fact(&self, at: Position) -> Option<Fact> {
        self.squares.get(at).fact
    }

    /// The deduction that settled `at`, with its place in the order in which they were made.
    pub fn proof(&self, at: Position) -> Option<(u32, &Deduction)> {
        self.squares.get(at).proof.map(|index| (index, &self.deductions[index as usize]))
    }

    fn deduce(&mut self, grade: Grade) -> bool {
        while let Some(at) = self.unexamined[grade as usize].pop_front() {
            let Some(square) = self.squares.get_mut(at) else { continue };
            square.queued[grade as usize] = false;
            let Some(clue) = square.clue.filter(|clue| clue.open != 0) else { continue };
            if let Some((deduction, forced)) = self.search(clue, grade) {
                // Its other groups are still untried.
                self.store(clue);
                self.apply(deduction, &forced);
                return true;
            }
        }
        false
    }

    /// Tries every linked group of the grade's size that has `first` in it.
    fn search(&self, first: Clue, grade: Grade) -> Option<(Deduction, Forced)> {
        let attempt = |clues| {
            let deduction = Deduction { clues, grade };
            let forced = Forced::by(deduction.clues());
            (!forced.is_empty()).then_some((deduction, forced))
        };
        match grade {
            Grade::Easy => attempt([first; 3]),
            Grade::Tricky => self.linked(first).find_map(|second| attempt([first, second, second])),
            Grade::Hard => self.linked(first).find_map(|second| {
                let by_first = self.linked(first).filter(|third| third.at > second.at);
                let by_second = self.linked(second).filter(|third| third.open & first.open == 0);
                by_first.chain(by_second).find_map(|third| attempt([first, second, third]))
            }),
        }
    }

    /// The other clues that share an open square with `clue`.
    fn linked(&self, clue: Clue) -> impl Iterator<Item = Clue> {
        let near = clue.at.block(2).filter_map(|at| self.squares.get(at).clue);
        near.filter(move |other| other.at != clue.at && other.open & clue.open != 0)
    }

    fn apply(&mut self, deduction: Deduction, forced: &Forced) {
        let proof = Some(self.deductions.len() as u32);
        self.deductions.push(deduction);
        for at in deduction.clues().iter().flat_map(|clue| clue.open_squares()) {
            if let Some(fact) = forced.fact(at) {
                self.learn(at, fact, proof);
            }
        }
    }

    fn learn(&mut self, at: Position, fact: Fact, proof: Option<u32>) {
        let Some(square) = self.squares.get_mut(at).filter(|square| square.fact.is_none()) else {
            return;
        };
        (square.fact, square.proof) = (Some(fact), proof);
        for near in at.neighbours() {
            if let Some(mut clue) = self.squares.get(near).clue {
                clue.open &= !bit(at);
                clue.lacks -= u8::from(fact == Fact::Hazard);
                self.store(clue);
            }
        }
        self.offer(at);
    }

    fn store(&mut self, clue: Clue) {
        let Some(square) = self.squares.get_mut(clue.at) else { return };
        square.clue = Some(clue);
        for (queued, queue) in square.queued.iter_mut().zip(&mut self.unexamined) {
            if clue.open != 0 && !std::mem::replace(queued, true) {
                queue.push_back(clue.at);
            }
        }
    }

    fn offer(&mut self, at: Position) {
        let visited = |at| self.squares.get(at).clue.is_some();
        if self.fact(at) == Some(Fact::Safe) && !visited(at) && at.sides().into_iter().any(visited)
        {
            self.reachable.push(Reverse((at.distance(self.boat), at)));
        }
    }
}
