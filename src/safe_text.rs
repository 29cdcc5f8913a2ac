//! Outside text made fit to show: it cannot move the cursor, reorder a line or fill the screen.

use std::fmt;
use std::path::Path;

/// A file's name or a piece of its text, harmless and short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SafeText(String);

impl SafeText {
    pub fn quote(text: &str) -> Self {
        Self::start(text, 20)
    }

    pub fn person(name: &str) -> Self {
        Self::start(name, 100)
    }

    fn start(text: &str, most: usize) -> Self {
        match text.char_indices().nth(most) {
            Some((end, _)) => Self(harmless(&text[..end]) + "..."),
            None => Self(harmless(text)),
        }
    }

    /// Keeps the end of a long name, where a path says most.
    pub fn name(name: impl AsRef<Path>) -> Self {
        const MOST: usize = 80;
        let name = name.as_ref().to_string_lossy();
        match name.char_indices().nth_back(MOST - 1) {
            Some((start @ 1.., _)) => Self(format!("...{}", harmless(&name[start..]))),
            _ => Self(harmless(&name)),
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

/// `text` without the marks that only steer the direction of writing, or a line's breaks.
pub fn visible(text: &str) -> String {
    let is_direction_mark = |c| matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(
        |c| is_direction_mark(c) || matches!(c, '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}'),
        "",
    )
}

/// Replaces what a terminal would act on or hide. The marks and joiners that scripts need stay.
pub fn harmless(text: &str) -> String {
    let prints = |c: char| match c {
        ' '..='~' | '\u{200c}' | '\u{200d}' => true,
        _ if c.is_whitespace() => !c.is_control() && !is_line_break(c),
        // After a letter, `escape_debug` leaves alone exactly the characters that print.
        _ => c.is_alphanumeric() || format!("a{c}").escape_debug().count() == 2,
    };
    visible(text).chars().map(|c| if prints(c) { c } else { char::REPLACEMENT_CHARACTER }).collect()
}
