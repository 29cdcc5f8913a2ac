//! Grades a Tracker island by walking it.

use super::solver::TrackerSolver;
use crate::jungle::deal::grade::{Grade, Needs};
use crate::jungle::model::{Grid, Island, Position};

/// What the way to the boat takes of plain numbers, whatever else the island shows.
pub fn needs_of_numbers(island: &Island) -> Needs {
    let walk = TrackerWalk::across(island, Grade::Hard);
    match walk.distance_left {
        0 => Needs::Numbers(walk.hardest()),
        _ => Needs::MoreThan { numbers: Grade::Hard.numbers_at_once() },
    }
}

/// The walk of a solver that always takes the proven square nearest the boat.
pub struct TrackerWalk {
    /// The squares after the start, each with the reasoning that it took.
    pub squares: Vec<(Position, Grade)>,
    /// How near the boat it came.
    pub distance_left: u32,
}

impl TrackerWalk {
    pub fn across(island: &Island, limit: Grade) -> Self {
        let boat = island.boat();
        let mut walk = Self { squares: Vec::new(), distance_left: Position::START.distance(boat) };
        let mut solver = TrackerSolver::new(boat);
        solver.visit(Position::START, island.number(Position::START));
        while walk.distance_left > 0
            && let Some((at, grade)) = solver.next_square(limit)
        {
            walk.squares.push((at, grade));
            walk.distance_left = walk.distance_left.min(at.distance(boat));
            solver.visit(at, island.number(at));
        }
        walk
    }

    fn hardest(&self) -> Grade {
        self.squares.iter().map(|&(_, grade)| grade).max().unwrap_or(Grade::Easy)
    }
}

pub fn is_crossed_by_zeros(island: &Island) -> bool {
    cleared_by_zeros(island).get(island.boat())
}

/// The squares that can be walked by stepping only beside zeros.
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
        for near in at.neighbours() {
            if island.number(at) == 0 {
                clear.set(near, true);
            }
            if clear.get(near)
                && !visited.get(near)
                && near.sides().into_iter().any(|side| visited.get(side))
            {
                reached.push(near);
            }
        }
    }
    visited
}
