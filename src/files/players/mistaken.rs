//! Other ways in which exercises give their players. They are refused, but by their own name.

use crate::files::text::{Cause, Gap, TextError, Titles, Tokens, Value};

/// Enough to tell the ways apart.
const NUMBERS_SEEN: usize = 40;

/// Puts the cause that the file's shape shows in the place of one about its first row.
pub fn explain(text: &str, error: TextError) -> TextError {
    if !error.is_about_first_row() {
        return error;
    }
    let rows = first_rows(text).unwrap_or_default();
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

/// The numbers on each of the first lines.
fn first_rows(text: &str) -> Option<Vec<Vec<i64>>> {
    let mut tokens = Tokens::new(text);
    let mut rows: Vec<Vec<i64>> = Vec::new();
    Titles::skip(&mut tokens).ok()?;
    for _ in 0..NUMBERS_SEEN {
        let Ok(Some(token)) = tokens.read() else { break };
        if token.gap == Gap::NewLine {
            rows.push(Vec::new());
        }
        if let Value::Whole(number) = token.value {
            rows.last_mut()?.push(number);
        }
    }
    Some(rows)
}
