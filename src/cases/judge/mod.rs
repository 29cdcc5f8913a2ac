//! Whether a program's output is right, whatever its wording.

pub mod circle;
pub mod jungle;
mod numbers;

/// The lines that have any text, without the space round it.
pub fn lines(output: &str) -> impl DoubleEndedIterator<Item = &str> {
    output.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty())
}
