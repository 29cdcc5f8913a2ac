//! Outside text made fit to show: it cannot move the cursor, reorder a line or fill the screen.

use std::fmt;
use std::path::Path;

/// A file's name or a piece of its text, harmless and short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label(String);

impl Label {
    /// Keeps the start of a long text.
    pub fn quote(text: &str) -> Self {
        const MOST: usize = 20;
        let cut = if text.chars().nth(MOST).is_some() { "..." } else { "" };
        Self(text.chars().take(MOST).map(harmless).chain(cut.chars()).collect())
    }

    /// Keeps the end of a long name, where a path says most.
    pub fn name(name: impl AsRef<Path>) -> Self {
        const MOST: usize = 80;
        let name = name.as_ref().to_string_lossy();
        let skipped = name.chars().count().saturating_sub(MOST);
        let cut = if skipped > 0 { "..." } else { "" };
        Self(cut.chars().chain(name.chars().skip(skipped).map(harmless)).collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Replaces what a terminal would act on, hide, or join to its neighbour at a width of its choosing.
pub fn harmless(c: char) -> char {
    match c {
        ' '..='~' | '\u{300}'..='\u{36f}' => c,
        // Flag letters and skin tones.
        '\u{1f1e6}'..='\u{1f1ff}' | '\u{1f3fb}'..='\u{1f3ff}' => char::REPLACEMENT_CHARACTER,
        // `escape_debug` leaves alone exactly the characters that print by themselves.
        _ if c.escape_debug().len() == 1 => c,
        _ => char::REPLACEMENT_CHARACTER,
    }
}
