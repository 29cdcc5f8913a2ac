//! Jumping: one or two keys move the cursor to an undecided square, which is one that is neither
//! marked nor known. A jump uses only what the board shows, so it does not reveal which squares can
//! be proved safe.

use crate::app::keys::JUMP_LETTERS;
use crate::jungle::{Position, Walk};

/// A jump considers only this many of the nearest squares. On a huge island, the rest are off the
/// screen.
const MAX_SQUARES: usize = 60;

/// The squares that the cursor can jump to: those that adjoin walked ground and are neither marked
/// nor known. Any action other than a jump discards this.
#[derive(Debug)]
pub struct Jump {
    /// Clockwise round the island. Never empty.
    squares: Vec<Position>,
    /// The index of the square that has been jumped to.
    current: usize,
    letters: Vec<(char, Position)>,
}

impl Jump {
    /// Jumps to the nearest undecided square other than `from`, unless `from` is the only one.
    pub fn to_nearest(walk: &Walk, from: Position) -> Option<Self> {
        let is_undecided = |&at: &Position| walk.is_next_step(at) && walk.belief(at).is_none();
        let mut squares: Vec<_> = walk.view().evidence().squares().filter(is_undecided).collect();
        squares.sort_by_key(|&at| (at == from, at.distance(from)));
        squares.truncate(MAX_SQUARES);
        let nearest = *squares.first()?;

        squares.sort_by(|&one, &other| bearing(one).total_cmp(&bearing(other)));
        let current = squares.iter().position(|&at| at == nearest)?;
        let spread = spread_out(&squares, nearest, JUMP_LETTERS.len());
        let lettered = squares.iter().copied().filter(|at| spread.contains(at));
        let letters = JUMP_LETTERS.chars().zip(lettered).collect();
        Some(Self { squares, current, letters })
    }

    /// Goes on to the next square, clockwise.
    pub fn onward(self) -> Self {
        Self { current: (self.current + 1) % self.squares.len(), ..self }
    }

    pub fn square(&self) -> Position {
        self.squares[self.current]
    }

    /// The squares that can be reached by typing a letter.
    pub fn letters(&self) -> &[(char, Position)] {
        &self.letters
    }

    pub fn lettered(&self, wanted: char) -> Option<Position> {
        self.letters.iter().find(|&&(letter, _)| letter == wanted).map(|&(_, at)| at)
    }
}

/// The angle of `at` around the start square. It increases clockwise from the South.
fn bearing(at: Position) -> f64 {
    libm::atan2(at.x.into(), at.y.into())
}

/// Chooses up to `count` of `squares` by farthest-point sampling: each is as far as possible from
/// `cursor` and from the earlier choices. The chosen squares are labelled with letters, so every
/// square is near a label even if there are fewer letters than squares.
fn spread_out(squares: &[Position], cursor: Position, count: usize) -> Vec<Position> {
    let mut chosen = vec![cursor];
    for _ in 0..count {
        let gap = |at: &Position| chosen.iter().map(|&other| other.distance(*at)).min();
        let farthest = squares.iter().copied().filter(|at| !chosen.contains(at)).max_by_key(gap);
        chosen.extend(farthest);
    }
    chosen.split_off(1)
}
