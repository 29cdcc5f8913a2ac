//! Recognises the player formats of other exercises, to refuse each with a specific message.

use super::opening::Opening;
use crate::files::text::{Cause, TextError};

/// Replaces an error about the first row with a more specific one, if the layout is recognised.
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
        // A lone row that starts with 2 is more likely player 2, with player 1 missing.
        [&[size, k]] if size > 2 && k > 0 => Cause::SizeAndStep { size, k },
        [[_], [1, _], ..] => Cause::CountLine,
        // Keep the error for an N written as `1 000`, and for two rows joined on one line.
        [[1, _, 0] | [1, _, 2, _, ..]] => return error,
        [[_, _, _, ..]] | [[_], [_, _, ..]] => Cause::OneRow,
        [_, _, ..] if rows.iter().all(|row| row.len() == 1) => Cause::OneColumn,
        _ => return error,
    };
    TextError { cause, guess: None, ..error }
}
