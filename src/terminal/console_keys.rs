//! What the Windows console's key events mean.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::press::Press;
use crate::app::{Arrow, Input, Key};

/// The characters whose keys are down.
#[derive(Default)]
pub struct ConsoleKeys(Vec<char>);

impl ConsoleKeys {
    /// A character that is typed with Alt and the keypad comes as a release that had no press.
    pub fn inputs(&mut self, event: KeyEvent) -> Vec<Input> {
        match (event.kind, event.code) {
            (KeyEventKind::Release, KeyCode::Char(c)) if self.0.pop().is_none() => {
                return vec![Input::Key(Key::Char(c))];
            }
            (KeyEventKind::Release, _) => return Vec::new(),
            (_, KeyCode::Char(c)) if self.0.last() != Some(&c) => self.0.push(c),
            _ => {}
        }
        press(event).map(Press::inputs).unwrap_or_default()
    }
}

fn press(event: KeyEvent) -> Option<Press> {
    let key = match event.code {
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::Up => Key::Arrow(Arrow::Up),
        KeyCode::Down => Key::Arrow(Arrow::Down),
        KeyCode::Left => Key::Arrow(Arrow::Left),
        KeyCode::Right => Key::Arrow(Arrow::Right),
        KeyCode::Tab | KeyCode::BackTab => Key::Tab,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    };
    let [ctrl, alt, shift] = [KeyModifiers::CONTROL, KeyModifiers::ALT, KeyModifiers::SHIFT]
        .map(|held| event.modifiers.contains(held));
    // A character that is typed with AltGr has both Ctrl and Alt.
    Some(Press { key, ctrl: ctrl && !alt, alt: alt && !ctrl, shift })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_counts_when_pressed_or_held_and_an_alt_code_when_released() {
        use KeyEventKind::{Press, Release};
        let (none, alt_gr) = (KeyModifiers::NONE, KeyModifiers::ALT | KeyModifiers::CONTROL);
        let events = [
            ('k', Press, none),
            ('k', Press, none),
            ('ł', Press, alt_gr),
            ('k', Release, none),
            ('l', Release, none),
            ('é', Release, none),
        ];
        let mut keys = ConsoleKeys::default();
        let read = events.map(|(c, kind, held)| {
            keys.inputs(KeyEvent::new_with_kind(KeyCode::Char(c), held, kind))
        });
        assert_eq!(read.concat(), ['k', 'k', 'ł', 'é'].map(|c| Input::Key(Key::Char(c))));
    }
}
