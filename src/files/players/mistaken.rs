//! Other ways in which exercises give their players. They are refused, but by their own name.

use super::opening::Opening;
use crate::files::text::{Cause, TextError};

/// Puts the cause that the file's shape shows in the place of one about its first row.
pub fn explain(text: &str, error: TextError) -> TextError {
    let is_about_first_row = matches!(
        error.cause,
        Cause::WrongIndex { expected: 1 }
            | Cause::NoNumber { player: 1 }
            | Cause::Surplus { player: 1 }
    );
    if !is_about_first_row {
        return error;
    }
    let rows = Opening::of(text).rows();
    let rows: Vec<_> = rows.iter().map(Vec::as_slice).collect();
    let cause = match rows[..] {
        // A lone row of player 2 is more likely to lack its first.
        [&[size, k]] if size > 2 && k > 0 => Cause::SizeAndStep { size, k },
        [[_], [1, _], ..] => Cause::CountLine,
        // These are a first row with `1 000` for its N, and two rows that have run together.
        [[1, _, 0] | [1, _, 2, _, ..]] => return error,
        [[_, _, _, ..]] | [[_], [_, _, ..]] => Cause::OneRow,
        [_, _, ..] if rows.iter().all(|row| row.len() == 1) => Cause::OneColumn,
        _ => return error,
    };
    TextError { cause, guess: None, ..error }
}
