//! Cuts a Unix terminal's bytes into events.
//!
//! crossterm's own reader drops keypad Enter, takes Esc before an arrow for three keys, lets an unfinished
//! sequence eat the next key, and spins when the terminal goes away.

use std::time::{Duration, Instant};

use terminput::{Event, KeyCode, KeyModifiers, MouseButton, MouseEventKind, ScrollDirection};

use super::press::Press;
use crate::app::{Arrow, Input, Key};

const ESC: u8 = 0x1b;
const CTRL_C: &[u8] = b"\x03";
const KEYPAD_ENTER: &[u8] = b"\x1bOM";
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// Of a longer paste the middle is dropped. No field holds so much.
const MAX_PENDING: usize = 1 << 15;
/// The rest of a sequence comes sooner than this, or never.
const PATIENCE: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Sequences {
    pending: Vec<u8>,
    last_fed: Option<Instant>,
}

impl Sequences {
    /// The events that `bytes` complete. An Esc at their end is held back, until more come or [`Self::pause`].
    pub fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Event> {
        let is_late = self.last_fed.replace(now).is_some_and(|last| now - last > PATIENCE);
        // A slow paste must not turn into keys, but a broken one must not lock the keyboard.
        if is_late && (!self.pending.starts_with(PASTE_START) || bytes == CTRL_C) {
            self.pending.clear();
        }
        bytes.iter().filter_map(|&byte| self.take(byte)).collect()
    }

    /// No more bytes are waiting, so an Esc that was held back is the key.
    pub fn pause(&mut self) -> Option<Event> {
        (self.pending == [ESC]).then(|| {
            self.pending.clear();
            Event::Key(KeyCode::Esc.into())
        })
    }

    fn take(&mut self, byte: u8) -> Option<Event> {
        let is_pasting = self.pending.starts_with(PASTE_START);
        if byte == ESC && !is_pasting {
            let earlier = self.pause();
            self.pending = vec![ESC];
            return earlier;
        }
        if self.pending.len() == MAX_PENDING {
            self.pending.drain(MAX_PENDING / 2..MAX_PENDING - PASTE_END.len());
        }
        self.pending.push(byte);
        let parsed = match &self.pending[..] {
            KEYPAD_ENTER => Ok(Some(Event::Key(KeyCode::Enter.into()))),
            pending if is_pasting && !pending.ends_with(PASTE_END) => Ok(None),
            pending => Event::parse_from(pending),
        };
        if !matches!(parsed, Ok(None)) {
            self.pending.clear();
        }
        parsed.ok().flatten()
    }
}

pub fn inputs(event: Event) -> Vec<Input> {
    match event {
        Event::Key(event) => {
            let [ctrl, alt, shift] =
                [KeyModifiers::CTRL, KeyModifiers::ALT, KeyModifiers::SHIFT].map(|held| event.modifiers.contains(held));
            key(event.code).map(|key| Press { key, ctrl, alt, shift }.inputs()).unwrap_or_default()
        }
        Event::Mouse(event) => match event.kind {
            MouseEventKind::Down(MouseButton::Left) => vec![Input::Click((event.column, event.row).into())],
            MouseEventKind::Down(MouseButton::Right) => vec![Input::RightClick((event.column, event.row).into())],
            MouseEventKind::Scroll(ScrollDirection::Up) => vec![Input::WheelUp],
            MouseEventKind::Scroll(ScrollDirection::Down) => vec![Input::WheelDown],
            _ => Vec::new(),
        },
        Event::Paste(text) => vec![Input::Paste(text)],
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    /// Each piece comes a second after the last.
    fn read(pieces: &[&[u8]]) -> Vec<Event> {
        let (mut sequences, began) = (Sequences::default(), Instant::now());
        let read = |(second, piece): (u64, &&[u8])| {
            sequences.feed(piece, began + Duration::from_secs(second)).into_iter().chain(sequences.pause())
        };
        (0..).zip(pieces).flat_map(read).collect()
    }

    fn keys<const N: usize>(codes: [KeyCode; N]) -> [Event; N] {
        codes.map(|code| Event::Key(code.into()))
    }

    #[test]
    fn escape_is_a_key_alone_twice_and_before_an_arrow() {
        use KeyCode::{Enter, Esc, Up};
        assert_eq!(read(&[b"\x1b", b"\x1b\x1b", b"\x1b\x1b[A\x1bOM"]), keys([Esc, Esc, Esc, Esc, Up, Enter]));
    }

    #[test]
    fn an_unfinished_sequence_eats_no_later_key() {
        assert_eq!(read(&[b"\x1b[", b"q", b"\x1b[1;\x1b[B"]), keys([KeyCode::Char('q'), KeyCode::Down]));
    }

    #[test]
    fn a_paste_is_one_event_however_slow_or_long() {
        assert_eq!(read(&[b"\x1b[200~n\r\x1b", b"q\x1b[201~"]), [Event::Paste("n\r\x1bq".into())]);
        let long = read(&[PASTE_START, &[b'q'; 1_000_000], PASTE_END]);
        assert!(matches!(&long[..], [Event::Paste(text)] if text.len() <= MAX_PENDING));
        assert_eq!(read(&[PASTE_START, CTRL_C]), read(&[CTRL_C]));
    }

    proptest! {
        #![proptest_config(seeded(3000))]

        #[test]
        fn after_any_bytes_ctrl_c_is_heard(noise in "(\x1b\\[[<M?]?[0-9;:]{0,9}[ -~]{0,3}|\x1b.|.){0,6}") {
            prop_assert_eq!(read(&[noise.as_bytes(), CTRL_C]).pop(), read(&[CTRL_C]).pop());
        }
    }
}
