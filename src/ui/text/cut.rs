//! Cuts text to a number of columns.

use unicode_segmentation::UnicodeSegmentation;

use super::glyphs::{printable, width};

/// Cuts `text` to `columns`, ending in an ellipsis if anything was lost.
pub fn shorten(text: &str, columns: u16) -> String {
    let text = printable(text);
    if width(&text) <= columns {
        return text;
    }
    format!("{}…", longest_start(&text, columns.saturating_sub(1)))
}

/// Cuts `text` to `columns` from the left, as suits a path.
pub fn keep_end(text: &str, columns: u16) -> String {
    let text = printable(text);
    if width(&text) <= columns {
        return text;
    }
    let starts = text.grapheme_indices(true).rev().map(|(start, _)| start);
    let fitting = starts.take_while(|&start| width(&text[start..]) < columns);
    let start = fitting.last().unwrap_or(text.len());
    format!("…{}", &text[start..])
}

/// The longest prefix of `text` that fits in `columns`. The first glyph is included even if it does
/// not fit, so that wrapping always terminates.
pub fn longest_start(text: &str, columns: u16) -> &str {
    let mut used: u16 = 0;
    for (start, glyph) in text.grapheme_indices(true) {
        used = used.saturating_add(width(glyph));
        if used > columns && start > 0 {
            return &text[..start];
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cut_text_shows_where_it_was_cut() {
        assert_eq!(shorten("abcde", 5), "abcde");
        assert_eq!(shorten("abcdef", 5), "abcd…");
        assert_eq!(keep_end("abcdef", 5), "…cdef");
    }
}
