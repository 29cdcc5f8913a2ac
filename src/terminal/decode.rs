//! What a whole sequence from a Unix terminal means.

use terminput::{Event, KeyCode, KeyEvent};

use super::keymap;
use crate::app::{Input, Key};

pub const ESC: u8 = 0x1b;
const KEYPAD_ENTER: &[u8] = b"\x1bOM";

/// A sequence that is not known means nothing.
pub fn decode(sequence: &[u8]) -> Vec<Input> {
    if sequence == KEYPAD_ENTER {
        return vec![Input::Key(Key::Enter)];
    }
    let Ok(Some(event)) = Event::parse_from(sequence) else { return Vec::new() };
    // A terminal sends a character as an escape sequence only if asked to, and we never ask.
    let is_character = matches!(event, Event::Key(KeyEvent { code: KeyCode::Char(_), .. }));
    if is_character && is_escape_sequence(sequence) {
        return Vec::new();
    }
    keymap::inputs(&event)
}

/// Esc with a single character is Alt with that character, and no escape sequence.
fn is_escape_sequence(bytes: &[u8]) -> bool {
    matches!(bytes, [ESC, second, _, ..] if second.is_ascii())
}
