//! Decodes a complete sequence from a Unix terminal into inputs.

use terminput::{Event, KeyCode, KeyEvent, KeyModifiers};

use super::keymap;
use crate::app::{Input, Key};

pub const ESC: u8 = 0x1b;
const KEYPAD_ENTER: &[u8] = b"\x1bOM";

/// An unknown sequence gives no inputs.
pub fn decode(sequence: &[u8]) -> Vec<Input> {
    event(sequence).map(|event| keymap::inputs(&event)).unwrap_or_default()
}

/// Decodes a sequence that came just after an Esc. Esc before a special key, such as an arrow,
/// means Alt with that key. Before anything else, Esc is the Esc key.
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
    // Ignore a character that arrives as an escape sequence. Terminals only send those in modes
    // that the game never enables.
    let is_character = matches!(event, Event::Key(KeyEvent { code: KeyCode::Char(_), .. }));
    if is_character && is_escape_sequence(sequence) {
        return None;
    }
    Some(event)
}

/// Esc followed by a single character means Alt with that character, and does not count as an
/// escape sequence.
fn is_escape_sequence(bytes: &[u8]) -> bool {
    matches!(bytes, [ESC, second, _, ..] if second.is_ascii())
}
