//! A key, as the game tells keys apart, and the states of the program that keys belong to.

use std::fmt;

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

/// What the same keys type in the usual Cyrillic layouts and in the Latin one.
const CYRILLIC: &str = "йцукенгшщзфыівапролдячсмитьбю";
const LATIN: &str = "qwertyuiopassdfghjklzxcvbnm,.";

impl Key {
    /// The same key without Caps Lock or Shift, and in a Latin layout.
    pub fn plain(self) -> Self {
        let plain = |c: char| {
            let small = c.to_lowercase().next().unwrap_or(c);
            CYRILLIC
                .chars()
                .zip(LATIN.chars())
                .find(|&(typed, _)| typed == small)
                .map_or(small, |(_, latin)| latin)
        };
        match self {
            Self::Char(c) => Self::Char(plain(c)),
            Self::Ctrl(c) => Self::Ctrl(plain(c)),
            other => other,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Char(' ') => write!(f, "Space"),
            Self::Char(c) => write!(f, "{c}"),
            Self::Ctrl(c) => write!(f, "Ctrl-{}", c.to_ascii_uppercase()),
            Self::Alt(c) => write!(f, "Alt-{}", c.to_ascii_uppercase()),
            Self::Arrow(arrow) => write!(f, "{arrow}"),
            Self::ShiftTab => write!(f, "Shift-Tab"),
            Self::Tab
            | Self::Enter
            | Self::Esc
            | Self::Backspace
            | Self::Delete
            | Self::Home
            | Self::End => {
                write!(f, "{self:?}")
            }
            Self::PageUp => write!(f, "PgUp"),
            Self::PageDown => write!(f, "PgDn"),
        }
    }
}

/// Several apply at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Context {
    Everywhere,
    /// There is nothing for Esc to close.
    AtRest,
    Jungle,
    Walking,
    /// On a classic island, whether or not the walk has ended: a run of moves may go on past a death.
    Compass,
    OceanAsked,
    Numbers,
    Explaining,
    /// The cursor has left the walker.
    Pointing,
    Ground,
    Pencilled,
    Fallen,
    Restarted,
    Ended,
    /// A day's walk has ended.
    Strip,
    Circle,
    Selected,
    WhatIf,
    Predicting,
    /// The players have names, so a letter begins one.
    Naming,
    /// A name has been begun, so any character goes on with it.
    InName,
    /// No prediction is open, so what is to come may be told.
    Unpredicted,
    Chart,
    Menu,
    Choice,
    Grades,
    Typing,
    Actions,
    Logbook,
    Help,
    Notice,
    Busy,
}

impl Context {
    /// Those of `all` that are paired with `true`, in their order.
    pub fn applying(all: impl IntoIterator<Item = (Self, bool)>) -> Vec<Self> {
        all.into_iter().filter_map(|(context, applies)| applies.then_some(context)).collect()
    }
}
