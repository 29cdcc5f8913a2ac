//! A key with its modifiers, and the keys that the game takes that for.

use crate::app::{Arrow, Input, Key};

#[derive(Clone, Copy)]
pub struct Press {
    pub key: Key,
    pub ctrl: bool,
    pub alt: bool,
    pub shift: bool,
}

impl Press {
    pub fn inputs(self) -> Vec<Input> {
        let key = match self.key {
            Key::Char('j') if self.ctrl => Key::Enter,
            Key::Char(c) if self.ctrl => Key::Ctrl(c),
            Key::Tab if self.shift => Key::ShiftTab,
            key => key,
        };
        let keys = match key {
            // The shell's keys for words. macOS Terminal sends two of them for Option with an arrow.
            Key::Char(c @ ('b' | 'f' | 'd')) if self.alt => vec![Key::Alt(c)],
            Key::Arrow(Arrow::Left) if self.alt => vec![Key::Alt('←')],
            Key::Arrow(Arrow::Right) if self.alt => vec![Key::Alt('→')],
            Key::Backspace if self.alt => vec![Key::Ctrl('w')],
            // Any other is Esc with a key hard on its heels, which a terminal sends in the same way.
            Key::Char(_) | Key::Ctrl(_) | Key::Enter | Key::Tab if self.alt => vec![Key::Esc, key],
            // Someone who adds Shift does not mean a plain step.
            Key::Arrow(_) if self.shift => Vec::new(),
            _ => vec![key],
        };
        keys.into_iter().map(Input::Key).collect()
    }
}
