//! One case of either exercise.

use crate::files::write;
use crate::jungle::{Direction, Game, Island, Move};
use crate::left_out::Circle;

pub struct Case<T> {
    /// The folder's name, such as `03-snake`. The number is zero-padded, so that a shell lists the
    /// folders in order.
    pub folder: String,
    pub input: T,
}

/// Numbers the inputs from 1, each with its name.
pub fn numbered<T>(inputs: impl ExactSizeIterator<Item = (&'static str, T)>) -> Vec<Case<T>> {
    let width = inputs.len().to_string().len().max(2);
    let mut cases = Vec::new();
    for (number, (name, input)) in (1..).zip(inputs) {
        cases.push(Case { folder: format!("{number:0width$}-{name}"), input });
    }
    cases
}

/// A jungle case: an island, and a sequence of steps whose last step ends the walk.
pub struct Trip {
    island: Island,
    /// Never empty.
    steps: Vec<Move>,
}

impl Trip {
    /// Plays `directions`, dropping any that come after the walk has ended. Returns `None` if the
    /// walk does not end.
    pub fn new(island: Island, directions: impl IntoIterator<Item = Direction>) -> Option<Self> {
        let mut game = Game::new(island.clone());
        for direction in directions {
            game.step(direction);
        }
        let has_ended = !game.view().is_walking();
        has_ended.then(|| Self { island, steps: game.view().moves().to_vec() })
    }

    pub fn island(&self) -> &Island {
        &self.island
    }

    pub fn steps(&self) -> &[Move] {
        &self.steps
    }

    pub fn last_step(&self) -> Move {
        self.steps[self.steps.len() - 1]
    }

    /// The moves as text, with one letter on each line.
    pub fn moves_text(&self) -> String {
        self.steps.iter().map(|step| format!("{}\n", step.direction.letter())).collect()
    }
}

/// A circle, and the text of its `input.txt`.
pub struct Seating {
    pub circle: Circle,
    pub text: Vec<u8>,
}

impl Seating {
    /// A seating whose text is bare integers, with no comments.
    pub fn plain(circle: Circle) -> Self {
        let mut text = Vec::new();
        write::players(circle.numbers().iter(), &mut text).expect("memory takes any write");
        Self { circle, text }
    }
}
