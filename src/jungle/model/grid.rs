//! A value for each square of an island, and ways across it.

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

    /// The sea holds the default value.
    pub fn get(&self, at: Position) -> T {
        self.index(at).map_or_else(T::default, |index| self.squares[index])
    }

    pub fn get_mut(&mut self, at: Position) -> Option<&mut T> {
        self.index(at).map(|index| &mut self.squares[index])
    }

    /// Does nothing at sea.
    pub fn set(&mut self, at: Position, value: T) {
        if let Some(square) = self.get_mut(at) {
            *square = value;
        }
    }
}

/// A shortest walk on the island from `from` to `to`, whose squares between are all `passable`.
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

/// Follows `entered_by` back from `to`, as far as the square that no step entered.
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
