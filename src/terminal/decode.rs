//! What a whole sequence from a Unix terminal means.

use terminput::{Event, KeyCode, KeyEvent, KeyModifiers};

use super::keymap;
use crate::app::{Input, Key};

pub const ESC: u8 = 0x1b;
const KEYPAD_ENTER: &[u8] = b"\x1bOM";

/// A sequence that is not known means nothing.
pub fn decode(sequence: &[u8]) -> Vec<Input> {
    event(sequence).map(|event| keymap::inputs(&event)).unwrap_or_default()
}

/// Esc before a special key, such as an arrow, is Alt with that key. Before anything else it is
/// the Esc key.
pub fn decode_after_esc(sequence: &[u8]) -> Vec<Input> {
    match event(sequence) {
        Some(Event::Key(mut key)) if is_escape_sequence(sequence) => {
            key.modifiers.insert(KeyModifiers::ALT);
            keymap::inputs(&Event::Key(key))
        }
        Some(event) => [vec![Input::Key(Key::Esc)], keymap::inputs(&event)].concat(),
        None => Vec::new(),
    }
}

fn event(sequence: &[u8]) -> Option<Event> {
    if sequence == KEYPAD_ENTER {
        return Some(Event::Key(KeyEvent::new(KeyCode::Enter)));
    }
    let event = Event::parse_from(sequence).ok()??;
    // A terminal sends a character as an escape sequence only if asked to, and we never ask.
    let is_character = matches!(event, Event::Key(KeyEvent { code: KeyCode::Char(_), .. }));
    if is_character && is_escape_sequence(sequence) {
        return None;
    }
    Some(event)
}

/// Esc with a single character is Alt with that character, and no escape sequence.
fn is_escape_sequence(bytes: &[u8]) -> bool {
    matches!(bytes, [ESC, second, _, ..] if second.is_ascii())
}
