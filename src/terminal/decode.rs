//! What a whole sequence from a Unix terminal means.

use terminput::{Event, KeyCode, KeyModifiers, MouseButton, MouseEventKind, ScrollDirection};

use super::press::Press;
use crate::app::{Arrow, Input, Key};

/// One that is not known means nothing.
pub fn decode(sequence: &[u8]) -> Vec<Input> {
    const KEYPAD_ENTER: &[u8] = b"\x1bOM";
    let Ok(Some(event)) =
        Event::parse_from(if sequence == KEYPAD_ENTER { b"\r" } else { sequence })
    else {
        return Vec::new();
    };
    let is_escaped = sequence.len() > 2 && sequence[0] == 0x1b && sequence[1].is_ascii();
    match event {
        // No terminal that has not been asked to sends a character as a sequence.
        Event::Key(event) if is_escaped && matches!(event.code, KeyCode::Char(_)) => Vec::new(),
        Event::Key(event) => {
            let [ctrl, alt, shift] = [KeyModifiers::CTRL, KeyModifiers::ALT, KeyModifiers::SHIFT]
                .map(|held| event.modifiers.contains(held));
            key(event.code).map(|key| Press { key, ctrl, alt, shift }.inputs()).unwrap_or_default()
        }
        Event::Mouse(event) => match event.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                vec![Input::Click((event.column, event.row).into())]
            }
            MouseEventKind::Down(MouseButton::Right) => {
                vec![Input::RightClick((event.column, event.row).into())]
            }
            MouseEventKind::Scroll(ScrollDirection::Up) => vec![Input::WheelUp],
            MouseEventKind::Scroll(ScrollDirection::Down) => vec![Input::WheelDown],
            _ => Vec::new(),
        },
        _ => Vec::new(),
    }
}

fn key(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::Up => Key::Arrow(Arrow::Up),
        KeyCode::Down => Key::Arrow(Arrow::Down),
        KeyCode::Left => Key::Arrow(Arrow::Left),
        KeyCode::Right => Key::Arrow(Arrow::Right),
        KeyCode::Tab => Key::Tab,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}
