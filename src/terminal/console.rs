//! Reads the Windows console. The tests compile this on every system.

use std::convert::Infallible;
use std::io;
use std::sync::mpsc::Sender;

use terminput::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use terminput_crossterm::to_terminput;

use super::keymap;
use super::message::Message;
use crate::app::Input;

/// The console reports AltGr as Ctrl with Alt.
const ALT_GR: KeyModifiers = KeyModifiers::CTRL.union(KeyModifiers::ALT);

/// The accents that dead keys produce. A dead key may arrive as a release event with no press. Such
/// a release is ignored, because the accent arrives again as part of the next letter.
const ACCENTS: &str = "`´^~¨'\"¸¯˘˙˚˝˛ˇˆ˜°΄΅";

/// Reads the console, and sends each input to the event loop. Only returns on an error.
#[cfg_attr(not(windows), allow(dead_code, reason = "other systems only check that it compiles"))]
pub fn read_input(sender: &Sender<Message>) -> io::Result<Infallible> {
    let mut console = Console::default();
    loop {
        let event = crossterm::event::read()?;
        if event.is_resize() {
            Message::Resized.send_to(sender);
        }
        for input in console.inputs(event) {
            Message::Input(input).send_to(sender);
        }
    }
}

#[derive(Default)]
struct Console {
    /// The characters whose keys are down.
    held: Vec<char>,
}

impl Console {
    fn inputs(&mut self, event: crossterm::event::Event) -> Vec<Input> {
        match to_terminput(event) {
            Ok(Event::Key(key)) if key.kind == KeyEventKind::Release => self.release(key),
            Ok(Event::Key(key)) => self.press(key),
            Ok(other) => keymap::inputs(&other),
            Err(_) => Vec::new(),
        }
    }

    fn press(&mut self, mut key: KeyEvent) -> Vec<Input> {
        // A held key repeats its press event but has only one release, so record it only once.
        if let KeyCode::Char(c) = key.code
            && !ACCENTS.contains(c)
            && self.held.last() != Some(&c)
        {
            self.held.push(c);
        }
        // AltGr is only used to type a character, so it must not count as Ctrl or Alt.
        if key.modifiers.contains(ALT_GR) {
            key.modifiers.remove(ALT_GR);
        }
        keymap::inputs(&Event::Key(key))
    }

    /// Handles a key's release, to support Alt codes (characters typed with Alt and the keypad).
    ///
    /// An Alt code arrives as a release with no press. So does a shortcut that the terminal
    /// intercepts, such as Ctrl-V, and the two look the same if Ctrl is released first. So such a
    /// release is sent as a paste, which can never trigger a key binding.
    fn release(&mut self, key: KeyEvent) -> Vec<Input> {
        let KeyCode::Char(c) = key.code else { return Vec::new() };
        if ACCENTS.contains(c) {
            return Vec::new();
        }
        let was_pressed = self.held.pop().is_some();
        let is_shortcut = key.modifiers.intersects(KeyModifiers::CTRL | KeyModifiers::ALT);
        if was_pressed || is_shortcut || is_used_in_shortcuts(c) {
            return Vec::new();
        }
        vec![Input::Paste(c.into())]
    }
}

/// Whether `c` is common in shortcuts. Every keyboard has these characters, so nobody types them as
/// Alt codes.
fn is_used_in_shortcuts(c: char) -> bool {
    c.is_ascii_alphanumeric() || " ,.+-=_".contains(c)
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEventKind::{Press, Release};
    use crossterm::event::{
        Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
    };
    use ratatui::layout::Position;

    use super::Console;
    use crate::app::{Input, Key};

    fn read(events: impl IntoIterator<Item = Event>) -> Vec<Input> {
        let mut console = Console::default();
        events.into_iter().flat_map(|event| console.inputs(event)).collect()
    }

    #[test]
    fn a_key_counts_when_pressed_or_held() {
        let none = KeyModifiers::NONE;
        let alt_gr = KeyModifiers::ALT | KeyModifiers::CONTROL;
        let key = |c, kind, held| Event::Key(KeyEvent::new_with_kind(KeyCode::Char(c), held, kind));
        let events = [
            key('k', Press, none),
            key('k', Press, none),
            key('ł', Press, alt_gr),
            key('k', Release, none),
            key('l', Release, none),
        ];
        assert_eq!(read(events), ['k', 'k', 'ł'].map(|c| Input::Key(Key::Char(c))));
    }

    #[test]
    fn a_release_with_no_press_is_text_if_it_is_an_alt_code_and_nothing_if_a_shortcut() {
        let release =
            |c, held| read([Event::Key(KeyEvent::new_with_kind(KeyCode::Char(c), held, Release))]);
        for c in ['é', '£'] {
            assert_eq!(release(c, KeyModifiers::NONE), [Input::Paste(c.into())]);
        }
        assert_eq!(release('v', KeyModifiers::CONTROL), []);
        assert_eq!(release('м', KeyModifiers::CONTROL), []);
        // Ctrl was let go before the letter.
        assert_eq!(release('v', KeyModifiers::NONE), []);
        assert_eq!(release('V', KeyModifiers::SHIFT), []);
    }

    #[test]
    fn a_dead_key_gives_only_its_letter_whenever_it_is_let_go() {
        let none = KeyModifiers::NONE;
        let key = |(c, kind)| Event::Key(KeyEvent::new_with_kind(KeyCode::Char(c), none, kind));
        let slowly = [('´', Release), ('é', Press), ('é', Release)];
        let quickly = [('é', Press), ('´', Release), ('é', Release)];
        for events in [slowly, quickly] {
            assert_eq!(read(events.map(key)), [Input::Key(Key::Char('é'))]);
        }
    }

    #[test]
    fn modifiers_count_as_they_do_in_a_terminal() {
        let key = |code, held| Event::Key(KeyEvent::new(code, held));
        let events = [
            key(KeyCode::BackTab, KeyModifiers::SHIFT),
            key(KeyCode::Up, KeyModifiers::SHIFT),
            key(KeyCode::Char('c'), KeyModifiers::CONTROL),
            key(KeyCode::Left, KeyModifiers::ALT),
        ];
        assert_eq!(read(events), [Key::ShiftTab, Key::Ctrl('c'), Key::Alt('←')].map(Input::Key));
    }

    #[test]
    fn a_button_counts_when_it_goes_down() {
        let modifiers = KeyModifiers::NONE;
        let mouse = |kind| Event::Mouse(MouseEvent { kind, column: 3, row: 5, modifiers });
        let events = [
            mouse(MouseEventKind::Down(MouseButton::Right)),
            mouse(MouseEventKind::Up(MouseButton::Right)),
            mouse(MouseEventKind::Moved),
            mouse(MouseEventKind::ScrollUp),
        ];
        assert_eq!(read(events), [Input::RightClick(Position::new(3, 5)), Input::WheelUp]);
    }
}
