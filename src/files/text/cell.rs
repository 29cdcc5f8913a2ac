//! Where a spreadsheet's cell ends. Unlike a token, a cell may have spaces in it.

use super::characters::{QUOTES, ends_cell, starts_comment, starts_comment_in_name};
use crate::safe_text::is_line_break;

/// How far to search for a closing quote. With no limit, a line of opening quotes would take
/// quadratic time.
const MAX_QUOTED_CHARS: usize = 200;

/// The text of `rest` up to its closing quote. `None` unless `before` ends with an opening quote
/// and the closing quote is at the end of a cell.
pub fn quoted<'a>(before: &str, rest: &'a str) -> Option<&'a str> {
    let [_, close] = QUOTES.into_iter().find(|&[open, _]| before.ends_with(open))?;
    // A cell may span lines only in CSV style, where a delimiter precedes a double quote.
    let may_run_on = before.strip_suffix('"').is_some_and(|before| before.ends_with(ends_cell));
    for (at, c) in rest.char_indices().take(MAX_QUOTED_CHARS) {
        if is_line_break(c) && !may_run_on {
            break;
        }
        let after = &rest[at + c.len_utf8()..];
        if c == close && is_at_end(after.trim_start_matches(' ')) {
            return Some(&rest[..at]);
        }
    }
    None
}

/// The unquoted cell at the start of `rest`.
pub fn bare(rest: &str) -> &str {
    let is_end = |&(at, c): &(usize, char)| {
        is_line_break(c) || ends_cell(c) || starts_comment_in_name(rest, at)
    };
    let end = rest.char_indices().find(is_end).map_or(rest.len(), |(at, _)| at);
    let cell = rest[..end].trim_end();
    // If the whole line is in quotes or brackets, strip the closing one from its last cell.
    for [open, close] in QUOTES {
        if let Some(inside) = cell.strip_suffix(close)
            && !inside.is_empty()
            && !inside.contains(open)
        {
            return inside;
        }
    }
    cell
}

/// Whether a cell ends where `text` begins.
fn is_at_end(text: &str) -> bool {
    text.is_empty()
        || starts_comment(text)
        || text.starts_with(is_line_break)
        || text.starts_with(ends_cell)
}
