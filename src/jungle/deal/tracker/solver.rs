//! The Tracker solver: takes the numbers of the visited squares, and returns safe steps. It records
//! a proof for each square that it settles, from which hints are built.
//!
//! The method is constraint propagation with a worklist. Each number is a constraint (a `Clue`),
//! which is queued again whenever one of its neighbours is settled. The worklist keeps the work
//! local, so a whole island takes time linear in its size. The solver tries single clues first,
//! then pairs, then triples, because a step is graded by how many clues it has to combine.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::clue::{Clue, Forced, bit};
use crate::jungle::deal::grade::Grade;
use crate::jungle::model::{Evidence, Fact, Grid, Position};

#[derive(Clone, Copy, Default)]
struct SquareState {
    fact: Option<Fact>,
    /// The index in `proofs` of the proof of `fact`. `None` if the fact was given, not deduced.
    proof: Option<u32>,
    /// `Some` if and only if the square's number has been revealed.
    clue: Option<Clue>,
    /// For each grade, whether the clue is in that grade's worklist.
    queued: [bool; 3],
}

/// A group of clues that together settled some squares. It holds copies of the clues, taken just
/// before those squares were settled.
#[derive(Clone, Copy)]
pub struct Proof {
    /// The sequence number of this proof, counting from 0.
    pub order: u32,
    pub grade: Grade,
    /// Only the first `grade.numbers_at_once()` clues are used. The rest are padding.
    clues: [Clue; 3],
}

impl Proof {
    pub fn clues(&self) -> &[Clue] {
        &self.clues[..self.grade.numbers_at_once()]
    }
}

/// A square that is proved safe and one step from a visited one.
#[derive(Clone, Copy)]
pub struct SafeStep {
    pub to: Position,
    /// The hardest reasoning needed to find this step.
    pub grade: Grade,
}

pub struct TrackerSolver {
    boat: Position,
    squares: Grid<SquareState>,
    /// One worklist for each grade: the clues that have changed since they were last tried at that
    /// grade.
    worklists: [VecDeque<Position>; 3],
    /// Safe squares one step from a visited one, nearest the boat first.
    reachable: BinaryHeap<Reverse<(u32, Position)>>,
    proofs: Vec<Proof>,
}

impl TrackerSolver {
    pub fn new(boat: Position) -> Self {
        let mut solver = Self {
            boat,
            squares: Grid::new(boat.radius()),
            worklists: Default::default(),
            reachable: BinaryHeap::new(),
            proofs: Vec::new(),
        };
        solver.learn(boat, Fact::Safe, None);
        solver
    }

    /// Creates a solver that starts from everything in `evidence`, plus the extra known `hazards`.
    pub fn reading(evidence: &Evidence, hazards: impl IntoIterator<Item = Position>) -> Self {
        let boat = evidence.boat();
        let mut solver = Self::new(boat);
        for at in hazards {
            solver.learn(at, Fact::Hazard, None);
        }
        for at in evidence.squares() {
            let Some(square) = solver.squares.get_mut(at) else { continue };
            square.fact = evidence.fact(at).or(square.fact);
            square.clue = evidence.number(at).map(|number| Clue { at, number, lacks: 0, open: 0 });
        }

        // On a long walk, most numbers have no unknown neighbour and can prove nothing. Skip those
        // numbers, leaving each with the empty clue that the loop above gave it.
        let is_of_interest = |near: Position| evidence.fact(near).is_none() || near == boat;
        let mut numbers: Vec<_> = evidence
            .numbers()
            .filter(|(at, _)| at.neighbours().into_iter().any(is_of_interest))
            .collect();
        // Clues queued first are used in proofs first. Zeros give the simplest proofs, and clues
        // near the boat give the most useful ones.
        numbers.sort_by_key(|&(at, number)| (number > 0, at.distance(boat)));
        for (at, number) in numbers {
            solver.visit(at, number);
        }
        solver
    }

    /// Records a step onto `at`, and the number revealed there.
    pub fn visit(&mut self, at: Position, number: u8) {
        self.learn(at, Fact::Safe, None);
        let known = |near: Position| {
            let is_sea = near.radius() > self.boat.radius();
            if is_sea { Some(Fact::Safe) } else { self.fact(near) }
        };
        self.store(Clue::read(at, number, known));
        for side in at.sides() {
            self.note_if_reachable(side);
        }
    }

    /// The safe step nearest the boat. Clues are combined, up to the grade `limit`, only when
    /// single clues give no step.
    pub fn next_step(&mut self, limit: Grade) -> Option<SafeStep> {
        let mut grade = Grade::Easy;
        loop {
            while self.deduce(Grade::Easy) {}
            if let Some(to) = self.pop_reachable() {
                return Some(SafeStep { to, grade });
            }
            grade = grade.max(self.deduce_simplest(limit)?);
        }
    }

    /// Proves everything possible up to the grade `limit`, and returns the safe steps that have not
    /// been returned before.
    pub fn new_safe_steps(&mut self, limit: Grade) -> Vec<Position> {
        while self.deduce_simplest(limit).is_some() {}
        std::iter::from_fn(|| self.pop_reachable()).collect()
    }

    /// Makes one proof at the lowest possible grade, up to `limit`, and returns that grade.
    pub fn deduce_simplest(&mut self, limit: Grade) -> Option<Grade> {
        Grade::ALL.into_iter().find(|&grade| grade <= limit && self.deduce(grade))
    }

    pub fn fact(&self, at: Position) -> Option<Fact> {
        self.squares.get(at).fact
    }

    /// The proof that settled `at`. `None` if the square is open, or its fact was not deduced.
    pub fn proof(&self, at: Position) -> Option<&Proof> {
        self.squares.get(at).proof.map(|index| &self.proofs[index as usize])
    }

    fn is_visited(&self, at: Position) -> bool {
        self.squares.get(at).clue.is_some()
    }

    /// Pops the safe square nearest the boat, skipping any visited since they were pushed.
    fn pop_reachable(&mut self) -> Option<Position> {
        while let Some(Reverse((_, at))) = self.reachable.pop() {
            if !self.is_visited(at) {
                return Some(at);
            }
        }
        None
    }

    /// Makes one proof of this grade, if possible. Returns whether it did.
    fn deduce(&mut self, grade: Grade) -> bool {
        while let Some(at) = self.worklists[grade as usize].pop_front() {
            let Some(square) = self.squares.get_mut(at) else { continue };
            square.queued[grade as usize] = false;
            let Some(clue) = square.clue.filter(|clue| clue.open != 0) else { continue };
            if let Some((proof, forced)) = self.search(clue, grade) {
                // Queue the clue again. The search stopped at its first success, and the clue may
                // prove more in combination with other clues.
                self.store(clue);
                self.apply(proof, &forced);
                return true;
            }
        }
        false
    }

    /// Tries groups of overlapping clues that include `first`, and returns as soon as a group
    /// settles a square. `grade` sets the size of the groups: one, two or three clues.
    fn search(&self, first: Clue, grade: Grade) -> Option<(Proof, Forced)> {
        let try_group = |clues| {
            let proof = Proof { order: self.proofs.len() as u32, grade, clues };
            let forced = Forced::by(proof.clues());
            if forced.is_empty() { None } else { Some((proof, forced)) }
        };
        match grade {
            Grade::Easy => try_group([first; 3]),
            Grade::Tricky => {
                self.linked(first).find_map(|second| try_group([first, second, second]))
            }
            Grade::Hard => self.linked(first).find_map(|second| {
                // The two filters keep any group from being tried twice.
                let by_first = self.linked(first).filter(|third| third.at > second.at);
                let by_second = self.linked(second).filter(|third| !third.is_linked_to(first));
                by_first.chain(by_second).find_map(|third| try_group([first, second, third]))
            }),
        }
    }

    /// The other clues that share an open square with `clue`.
    fn linked(&self, clue: Clue) -> impl Iterator<Item = Clue> {
        let near = clue.at.block(2).filter_map(|at| self.squares.get(at).clue);
        near.filter(move |other| other.at != clue.at && other.is_linked_to(clue))
    }

    fn apply(&mut self, proof: Proof, forced: &Forced) {
        self.proofs.push(proof);
        for at in proof.clues().iter().flat_map(|clue| clue.open_squares()) {
            if let Some(fact) = forced.fact(at) {
                self.learn(at, fact, Some(proof.order));
            }
        }
    }

    /// Records `fact` for `at`, unless the square is already settled, and updates the neighbouring
    /// clues.
    fn learn(&mut self, at: Position, fact: Fact, proof: Option<u32>) {
        let Some(square) = self.squares.get_mut(at) else { return };
        if square.fact.is_some() {
            return;
        }
        square.fact = Some(fact);
        square.proof = proof;
        for near in at.neighbours() {
            let Some(mut clue) = self.squares.get(near).clue else { continue };
            clue.open &= !bit(at);
            if fact == Fact::Hazard {
                clue.lacks -= 1;
            }
            self.store(clue);
        }
        self.note_if_reachable(at);
    }

    /// Stores a new or changed clue. If the clue has open squares, adds it to every worklist.
    fn store(&mut self, clue: Clue) {
        let Some(square) = self.squares.get_mut(clue.at) else { return };
        square.clue = Some(clue);
        if clue.open == 0 {
            return;
        }
        for (is_queued, queue) in square.queued.iter_mut().zip(&mut self.worklists) {
            if !*is_queued {
                *is_queued = true;
                queue.push_back(clue.at);
            }
        }
    }

    fn note_if_reachable(&mut self, at: Position) {
        let is_new_and_safe = self.fact(at) == Some(Fact::Safe) && !self.is_visited(at);
        if is_new_and_safe && at.sides().into_iter().any(|side| self.is_visited(side)) {
            self.reachable.push(Reverse((at.distance(self.boat), at)));
        }
    }
}
