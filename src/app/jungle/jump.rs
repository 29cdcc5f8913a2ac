//! Getting to an undecided square in a key or two. It goes by the board as it is shown, and so
//! tells nothing of where a proof is.

use crate::app::keys::JUMP_LETTERS;
use crate::jungle::{Position, Walk};

/// On a vast island, squares beyond the nearest few dozen are off the screen.
const MAX_SQUARES: usize = 60;

/// The undecided squares that the player could step on, while the last key was a jump.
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

/// The angle of `at` from the start, which grows clockwise from the South.
fn bearing(at: Position) -> f64 {
    libm::atan2(at.x.into(), at.y.into())
}

/// Up to `count` of `squares`, each as far as can be from `cursor` and from those chosen before it.
/// So where the letters run short, every square is still near one.
fn spread_out(squares: &[Position], cursor: Position, count: usize) -> Vec<Position> {
    let mut chosen = vec![cursor];
    for _ in 0..count {
        let gap = |at: &Position| chosen.iter().map(|&other| other.distance(*at)).min();
        let farthest = squares.iter().copied().filter(|at| !chosen.contains(at)).max_by_key(gap);
        chosen.extend(farthest);
    }
    chosen.split_off(1)
}
