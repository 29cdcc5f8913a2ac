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
        let side = 2 * self.radius + 1;
        (at.radius() <= self.radius)
            .then(|| ((at.y + self.radius) * side + at.x + self.radius) as usize)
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
    while let Some(mut at) = queue.pop_front() {
        if at == to {
            let mut steps = Vec::new();
            while let Some(direction) = entered_by.get(at) {
                steps.push(direction);
                at = at.step(direction.opposite());
            }
            steps.reverse();
            return Some(steps);
        }
        for direction in Direction::ALL {
            let next = at.step(direction);
            if let Some(entry @ None) = entered_by.get_mut(next)
                && next != from
                && (next == to || passable(next))
            {
                *entry = Some(direction);
                queue.push_back(next);
            }
        }
    }
    None
}
