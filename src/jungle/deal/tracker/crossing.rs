//! Grades an island by simulating a player who uses only the numbers. The input is an island, and
//! the output is the steps taken, with the grade of reasoning that each one needed.
//!
//! The walk is greedy: it always takes the proved step nearest the boat. The solver combines
//! numbers only when simpler reasoning gives no step, so the hardest step gives the island's grade.
//! A separate flood fill detects islands that need no deduction at all.

use super::solver::{SafeStep, TrackerSolver};
use crate::jungle::deal::grade::{Grade, Needs};
use crate::jungle::model::{Grid, Island, Position};

/// The reasoning needed to reach the boat from the numbers alone, ignoring shapes.
pub fn needs_of_numbers(island: &Island) -> Needs {
    let walk = TrackerWalk::across(island, Grade::Hard);
    match walk.distance_left {
        0 => Needs::Numbers(walk.hardest()),
        _ => Needs::MoreThan { numbers: Grade::Hard.numbers_at_once() },
    }
}

/// The walk of a solver that always takes the proven square nearest the boat.
pub struct TrackerWalk {
    /// The steps taken, in order. The start is not included.
    pub steps: Vec<SafeStep>,
    /// The smallest distance to the boat that the walk reached. Zero if it arrived.
    pub distance_left: u32,
}

impl TrackerWalk {
    pub fn across(island: &Island, limit: Grade) -> Self {
        let boat = island.boat();
        let mut walk = Self { steps: Vec::new(), distance_left: Position::START.distance(boat) };
        let mut solver = TrackerSolver::new(boat);
        solver.visit(Position::START, island.number(Position::START));
        while walk.distance_left > 0
            && let Some(step) = solver.next_step(limit)
        {
            walk.steps.push(step);
            walk.distance_left = walk.distance_left.min(step.to.distance(boat));
            solver.visit(step.to, island.number(step.to));
        }
        walk
    }

    /// How many steps needed reasoning of exactly this grade.
    pub fn steps_of(&self, grade: Grade) -> usize {
        self.steps.iter().filter(|step| step.grade == grade).count()
    }

    fn hardest(&self) -> Grade {
        self.steps.iter().map(|step| step.grade).max().unwrap_or(Grade::Easy)
    }
}

pub fn is_crossed_by_zeros(island: &Island) -> bool {
    cleared_by_zeros(island).get(island.boat())
}

/// The squares that a player can reach with no deduction. This is a flood fill from the start. It
/// may enter a square only if that square is the boat or touches a visited zero.
pub fn cleared_by_zeros(island: &Island) -> Grid<bool> {
    let mut visited = Grid::new(island.radius());
    let mut clear = Grid::new(island.radius());
    clear.set(island.boat(), true);
    let mut reached = vec![Position::START];
    while let Some(at) = reached.pop() {
        if visited.get(at) {
            continue;
        }
        visited.set(at, true);
        let is_zero = island.number(at) == 0;
        let has_way_in = |near: Position| near.sides().into_iter().any(|side| visited.get(side));
        for near in at.neighbours() {
            if is_zero {
                clear.set(near, true);
            }
            if clear.get(near) && !visited.get(near) && has_way_in(near) {
                reached.push(near);
            }
        }
    }
    visited
}
