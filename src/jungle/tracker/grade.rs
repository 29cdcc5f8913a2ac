//! An island's grade is the hardest reasoning that the way to its boat needs.

use std::fmt;

use super::solver::Solver;
use crate::jungle::{Grid, Island, Position};

/// How many numbers must be taken together to escape a Tracker island.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// One number at a time is enough, and zeros alone are not.
    Easy,
    /// Two numbers together are enough, and one at a time is not.
    Tricky,
    /// Three numbers together are enough, and two are not.
    Hard,
}

impl Grade {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Tricky, Self::Hard];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Tricky => "tricky",
            Self::Hard => "hard",
        }
    }

    pub(super) fn numbers_at_once(self) -> usize {
        self as usize + 1
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Needs {
    ZerosAlone,
    Grade(Grade),
    /// It needs more than three numbers at once, or a guess.
    More,
}

impl Needs {
    pub fn of(island: &Island) -> Self {
        if zeros_suffice(island) {
            return Self::ZerosAlone;
        }
        let walk = SolverWalk::across(island, Grade::Hard);
        match walk.hardest() {
            grade if walk.distance_left == 0 => Self::Grade(grade),
            _ => Self::More,
        }
    }
}

/// The walk of a solver that always takes the proven square nearest the boat.
pub(super) struct SolverWalk {
    /// The squares after the start, each with the reasoning that it took.
    pub squares: Vec<(Position, Grade)>,
    /// How near the boat it came.
    pub distance_left: u32,
}

impl SolverWalk {
    pub fn across(island: &Island, limit: Grade) -> Self {
        let boat = island.boat();
        let mut walk = Self { squares: Vec::new(), distance_left: Position::START.distance(boat) };
        let mut solver = Solver::new(boat);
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

/// The squares that can be walked by stepping only beside zeros.
pub(super) fn cleared_by_zeros(island: &Island) -> Grid<bool> {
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
            if clear.get(near) && !visited.get(near) && near.sides().into_iter().any(|side| visited.get(side)) {
                reached.push(near);
            }
        }
    }
    visited
}

fn zeros_suffice(island: &Island) -> bool {
    cleared_by_zeros(island).get(island.boat())
}
