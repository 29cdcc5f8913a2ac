//! Sanitises untrusted text for display, so that it cannot move the cursor, reorder a line or fill
//! the screen.

use std::fmt;
use std::path::Path;

/// Untrusted text, such as a file's name or contents, that has been sanitised and truncated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SafeText(String);

impl SafeText {
    /// A piece of a file, for an error to quote.
    pub fn quote(text: &str) -> Self {
        Self::start(text, 20)
    }

    /// The title of a column.
    pub fn title(text: &str) -> Self {
        Self::start(&text.replace('\n', " "), 40)
    }

    /// A player's name.
    pub fn person(name: &str) -> Self {
        Self::start(name, 100)
    }

    /// Keeps the first `most` characters.
    fn start(text: &str, most: usize) -> Self {
        match text.char_indices().nth(most) {
            Some((end, _)) => Self(harmless(&text[..end]) + "..."),
            None => Self(harmless(text)),
        }
    }

    /// A file's name or path. A long path keeps its end, which is the most informative part.
    pub fn name(name: impl AsRef<Path>) -> Self {
        Self::end(&name.as_ref().to_string_lossy(), 80)
    }

    /// A line that a program printed. A long line keeps its end, because piped input is not echoed
    /// and so prompts pile up at the start of the line.
    pub fn line(line: &str) -> Self {
        Self::end(&line.trim_end().replace('\t', " "), 120)
    }

    /// Keeps the last `most` characters.
    fn end(text: &str, most: usize) -> Self {
        match text.char_indices().nth_back(most - 1) {
            Some((start @ 1.., _)) => Self(format!("...{}", harmless(&text[start..]))),
            _ => Self(harmless(text)),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for SafeText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

pub fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Removes the invisible characters that only control text direction or line breaking.
pub fn without_invisible_marks(text: &str) -> String {
    text.replace(|c| is_direction_mark(c) || is_break_mark(c), "")
}

fn is_direction_mark(c: char) -> bool {
    let is_mark = matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}');
    let starts_or_ends_a_run = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    is_mark || starts_or_ends_a_run
}

/// A soft hyphen, a zero-width space, a word joiner or a byte-order mark.
fn is_break_mark(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}')
}

/// Replaces each character that a terminal would interpret or hide with U+FFFD, after removing
/// those that [`without_invisible_marks`] removes. Combining marks and joiners stay, since some
/// scripts need them.
pub fn harmless(text: &str) -> String {
    let shown = |c| if prints(c) { c } else { char::REPLACEMENT_CHARACTER };
    without_invisible_marks(text).chars().map(shown).collect()
}

fn prints(c: char) -> bool {
    const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];
    if matches!(c, ' '..='~') || JOINERS.contains(&c) {
        return true;
    }
    if c.is_whitespace() {
        return !c.is_control() && !is_line_break(c);
    }
    // `escape_debug` escapes exactly the unprintable characters, except that it also escapes a
    // combining mark at the start of a string. The leading letter avoids that.
    c.is_alphanumeric() || format!("a{c}").escape_debug().count() == 2
}
