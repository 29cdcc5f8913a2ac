//! The game's own key type, and its normalisation across keyboard layouts.

use std::fmt;

use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Alt(char),
    Arrow(Arrow),
    Tab,
    ShiftTab,
    Enter,
    Esc,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Arrow {
    #[strum(to_string = "↑")]
    Up,
    #[strum(to_string = "↓")]
    Down,
    #[strum(to_string = "←")]
    Left,
    #[strum(to_string = "→")]
    Right,
}

/// Characters from the common Cyrillic layouts and from Chinese and Japanese input methods. The
/// character at the same index in `LATIN` is what the same key types in a Latin layout.
const FOREIGN: &str = "йцукенгшщзфыівапролдячсмитьбю、。";
const LATIN: &str = "qwertyuiopassdfghjklzxcvbnm,.,.";

impl Key {
    pub const UP: Self = Self::Arrow(Arrow::Up);
    pub const DOWN: Self = Self::Arrow(Arrow::Down);
    pub const LEFT: Self = Self::Arrow(Arrow::Left);
    pub const RIGHT: Self = Self::Arrow(Arrow::Right);

    /// Normalises the key's character to lower case, half width and the Latin layout.
    pub fn plain(self) -> Self {
        match self {
            Self::Char(c) => Self::Char(lower_case_latin(c)),
            Self::Ctrl(c) => Self::Ctrl(lower_case_latin(c)),
            other => other,
        }
    }
}

fn lower_case_latin(c: char) -> char {
    if c.is_ascii() {
        return c.to_ascii_lowercase();
    }
    // A Chinese or Japanese input method types `ｇ` for `g`.
    let narrow = [c].into_iter().nfkc().next().unwrap_or(c);
    let small = narrow.to_lowercase().next().unwrap_or(c);
    let mut pairs = FOREIGN.chars().zip(LATIN.chars());
    pairs.find(|&(foreign, _)| foreign == small).map_or(small, |(_, latin)| latin)
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Char(' ') => write!(f, "Space"),
            Self::Char(c) => write!(f, "{c}"),
            Self::Ctrl(c) => write!(f, "Ctrl-{}", c.to_ascii_uppercase()),
            Self::Alt(c) => write!(f, "Alt-{}", c.to_ascii_uppercase()),
            Self::Arrow(arrow) => write!(f, "{arrow}"),
            Self::Tab => write!(f, "Tab"),
            Self::ShiftTab => write!(f, "Shift-Tab"),
            Self::Enter => write!(f, "Enter"),
            Self::Esc => write!(f, "Esc"),
            Self::Backspace => write!(f, "Backspace"),
            Self::Delete => write!(f, "Delete"),
            Self::Home => write!(f, "Home"),
            Self::End => write!(f, "End"),
            Self::PageUp => write!(f, "PgUp"),
            Self::PageDown => write!(f, "PgDn"),
        }
    }
}
