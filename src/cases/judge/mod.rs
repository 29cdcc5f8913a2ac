//! Whether a program's output is right, whatever its wording.
//!
//! `circle` and `jungle` judge one run. `outcomes` compares the runs of a jungle program with one
//! another. For the report, `cause` finds the rule that a failed walk broke, and `quotes` finds
//! what the program says at each outcome.

pub mod cause;
pub mod circle;
pub mod jungle;
mod numbers;
pub mod outcomes;
pub mod quotes;
mod transcript;

use std::collections::HashSet;

pub use self::numbers::without_numbers;
pub use self::transcript::Transcript;

pub const LINE_BREAKS: [char; 2] = ['\n', '\r'];

/// The non-blank lines of `output`, trimmed.
pub fn lines(output: &str) -> impl DoubleEndedIterator<Item = &str> {
    output.split(LINE_BREAKS).map(str::trim).filter(|line| !line.is_empty())
}

/// The distinct lines of `text`, with their numbers removed.
fn wordings(text: &str) -> HashSet<String> {
    lines(text).map(without_numbers).collect()
}
