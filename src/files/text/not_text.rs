//! Detects files that are not plain text, and tells the user how to convert them.

use std::char::REPLACEMENT_CHARACTER;
use std::fmt;

use super::characters::ends_cell;

/// Only this many characters at the start of a file are examined.
const SAMPLE_CHARS: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotText {
    RichText,
    WebPage,
    /// A workbook, a picture, or text in an unsupported encoding.
    Other,
}

impl NotText {
    /// Looks for markup and binary data. Badly decoded words count only if `needs_words` is set,
    /// since they do no harm in the comments of a file of numbers.
    pub fn of(text: &str, needs_words: bool) -> Option<Self> {
        let start = start_of(text).trim_start().to_lowercase();
        if start.starts_with("{\\rtf") {
            Some(Self::RichText)
        } else if start.contains("<html") || (start.starts_with('<') && start.contains("</")) {
            Some(Self::WebPage)
        } else if start.starts_with("%pdf")
            || start.matches('\0').count() > 1
            || (needs_words && Self::is_garbled(text))
        {
            Some(Self::Other)
        } else {
            None
        }
    }

    /// Whether at least half of the lines have no readable word after decoding. A class list with
    /// only a few undecodable letters is still usable.
    fn is_garbled(text: &str) -> bool {
        let lines = || start_of(text).lines().filter(|line| !line.trim().is_empty());
        let garbled = lines().filter(|line| is_garbled_line(line)).count();
        garbled > 0 && 2 * garbled >= lines().count()
    }
}

fn start_of(text: &str) -> &str {
    text.char_indices().nth(SAMPLE_CHARS).map_or(text, |(end, _)| &text[..end])
}

fn is_garbled_line(line: &str) -> bool {
    let is_lost = |word: &str| {
        let letters = word.matches(|c: char| c.is_ascii_alphabetic()).count();
        word.matches(REPLACEMENT_CHARACTER).count() > letters
    };
    let is_whole = |word: &str| word.len() > 1 && word.chars().all(|c| c.is_ascii_alphabetic());
    let words = || line.split(|c: char| c.is_whitespace() || c == '"' || ends_cell(c));
    words().any(is_lost) && !words().any(is_whole)
}

impl fmt::Display for NotText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::RichText => {
                "this is rich text, not plain text. Save it as plain text; in TextEdit, first \
                 choose Make Plain Text from the Format menu"
            }
            Self::WebPage => {
                "this is a web page, not plain text. Open it in a spreadsheet, and save it as \
                 CSV UTF-8"
            }
            Self::Other => {
                "this is not UTF-8 text. Open it in the program that made it, and save it as \
                 CSV UTF-8 or as plain text"
            }
        })
    }
}
