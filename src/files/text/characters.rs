//! The special characters of the file formats, with their Unicode variants.

use crate::safe_text::without_invisible_marks;

/// The hyphen, and the dashes that word processors and other keyboards put in its place.
pub const MINUS_SIGNS: [char; 8] =
    ['-', '\u{2212}', '\u{2010}', '\u{2011}', '\u{2012}', '\u{2013}', '\u{fe63}', '\u{ff0d}'];
/// Full-width separators, as typed on Chinese and Japanese keyboards.
pub const WIDE_COMMAS: [char; 3] = ['，', '；', '、'];
pub const COLONS: [char; 2] = [':', '：'];
/// Each opening quote or bracket, with the one that closes it.
pub const QUOTES: [[char; 2]; 6] =
    [['"', '"'], ['\'', '\''], ['“', '”'], ['‘', '’'], ['(', ')'], ['[', ']']];
/// The end-of-file marker of DOS programs.
pub const CTRL_Z: char = '\x1a';

const WIDE_DIGITS: std::ops::RangeInclusive<char> = '０'..='９';

pub fn is_digit(c: char) -> bool {
    c.is_ascii_digit() || WIDE_DIGITS.contains(&c)
}

pub fn is_separator(c: char) -> bool {
    let invisible = matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}');
    c.is_whitespace() || invisible || ends_cell(c) || QUOTES.iter().any(|pair| pair.contains(&c))
}

pub fn ends_cell(c: char) -> bool {
    matches!(c, ',' | ';' | '\t') || WIDE_COMMAS.contains(&c)
}

pub fn starts_comment(text: &str) -> bool {
    ["/*", "//", "#"].iter().any(|opener| text.starts_with(opener))
}

/// Whether a comment starts at byte `at` of `name`. The `#` of "C# Dev" or "Ann #2" is part of the
/// name.
pub fn starts_comment_in_name(name: &str, at: usize) -> bool {
    let (before, rest) = name.split_at(at);
    match rest.strip_prefix('#') {
        Some(after) => before.ends_with(char::is_whitespace) && !after.starts_with(is_digit),
        None => at > 0 && starts_comment(rest),
    }
}

pub fn before_comment(name: &str) -> &str {
    let mut places = name.char_indices().map(|(at, _)| at);
    let comment = places.find(|&at| starts_comment_in_name(name, at));
    &name[..comment.unwrap_or(name.len())]
}

/// Converts full-width digits and decimal points to ASCII, and removes invisible characters.
pub fn narrowed(text: &str) -> String {
    without_invisible_marks(text).chars().map(narrow).collect()
}

fn narrow(c: char) -> char {
    if WIDE_DIGITS.contains(&c) {
        let digit = c as u32 - '０' as u32;
        char::from(b'0' + digit as u8)
    } else if c == '．' {
        '.'
    } else {
        c
    }
}
