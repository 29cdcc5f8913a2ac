//! One case of either exercise.

use crate::jungle::Island;

pub struct Case<T> {
    /// `03-snake`. The numbers of a set are equally wide, so a shell lists its folders in order.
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

/// An island, and moves that end the walk on the last of them.
pub struct Trip {
    pub island: Island,
    /// The letters N, S, E and W.
    pub(super) moves: String,
}

impl Trip {
    /// One move a line.
    pub fn moves_text(&self) -> String {
        self.moves.chars().map(|letter| format!("{letter}\n")).collect()
    }
}
