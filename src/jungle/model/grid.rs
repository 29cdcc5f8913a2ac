//! A grid with one value for each square of an island, and path finding.

use std::collections::VecDeque;

use super::position::{Direction, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    radius: i32,
    squares: Vec<T>,
}

impl<T: Copy + Default> Grid<T> {
    pub fn new(radius: i32) -> Self {
        let side = 2 * radius as usize + 1;
        Self { radius, squares: vec![T::default(); side * side] }
    }

    fn index(&self, at: Position) -> Option<usize> {
        if at.radius() > self.radius {
            return None;
        }
        let side = 2 * self.radius + 1;
        let row = at.y + self.radius;
        let column = at.x + self.radius;
        Some((row * side + column) as usize)
    }

    /// Returns the default value if `at` is off the island.
    pub fn get(&self, at: Position) -> T {
        self.index(at).map_or_else(T::default, |index| self.squares[index])
    }

    pub fn get_mut(&mut self, at: Position) -> Option<&mut T> {
        self.index(at).map(|index| &mut self.squares[index])
    }

    /// Does nothing if `at` is off the island.
    pub fn set(&mut self, at: Position, value: T) {
        if let Some(square) = self.get_mut(at) {
            *square = value;
        }
    }
}

/// Finds a shortest path from `from` to `to` by breadth-first search. The path stays on the island,
/// and every square except its two ends must be `passable`.
pub fn route(
    radius: i32,
    from: Position,
    to: Position,
    passable: impl Fn(Position) -> bool,
) -> Option<Vec<Direction>> {
    let mut entered_by: Grid<Option<Direction>> = Grid::new(radius);
    let mut queue = VecDeque::from([from]);
    while let Some(at) = queue.pop_front() {
        if at == to {
            return Some(steps_to(to, &entered_by));
        }
        for direction in Direction::ALL {
            let next = at.step(direction);
            let Some(entry) = entered_by.get_mut(next) else { continue };
            let is_new = entry.is_none() && next != from;
            if is_new && (next == to || passable(next)) {
                *entry = Some(direction);
                queue.push_back(next);
            }
        }
    }
    None
}

/// Reconstructs the path by following `entered_by` back from `to` to the start of the search.
fn steps_to(to: Position, entered_by: &Grid<Option<Direction>>) -> Vec<Direction> {
    let mut steps = Vec::new();
    let mut at = to;
    while let Some(direction) = entered_by.get(at) {
        steps.push(direction);
        at = at.step(direction.opposite());
    }
    steps.reverse();
    steps
}
