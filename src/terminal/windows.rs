//! The console's keys, and its control events, which would otherwise end the game with the terminal still raw.

use std::convert::Infallible;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::Sender;
use std::time::Instant;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};

use super::message::Message;
use super::press::Press;
use crate::app::{Arrow, Input, Key};

/// As Unix numbers it, so that the exit status is the same.
const INTERRUPT: usize = 2;

pub fn watch(sender: &Sender<Message>, fatal: &Arc<AtomicUsize>) -> Result<(), ctrlc::Error> {
    let (sender, fatal) = (sender.clone(), fatal.clone());
    ctrlc::set_handler(move || {
        fatal.store(INTERRUPT, Ordering::SeqCst);
        let _ = sender.send(Message::Signalled);
    })
}

pub fn read_input(sender: &Sender<Message>) -> io::Result<Infallible> {
    let deliver = |input| drop(sender.send(Message::Input(input, Instant::now())));
    loop {
        match event::read()? {
            Event::Resize(..) => drop(sender.send(Message::Resized)),
            Event::Key(event) => press(event).into_iter().flat_map(Press::inputs).for_each(deliver),
            Event::Mouse(event) => match event.kind {
                MouseEventKind::Down(MouseButton::Left) => deliver(Input::Click((event.column, event.row).into())),
                MouseEventKind::Down(MouseButton::Right) => {
                    deliver(Input::RightClick((event.column, event.row).into()))
                }
                MouseEventKind::ScrollUp => deliver(Input::WheelUp),
                MouseEventKind::ScrollDown => deliver(Input::WheelDown),
                _ => {}
            },
            _ => {}
        }
    }
}

fn press(event: KeyEvent) -> Option<Press> {
    let key = match event.code {
        _ if event.kind == KeyEventKind::Release => return None,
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
    let [ctrl, alt, shift] =
        [KeyModifiers::CONTROL, KeyModifiers::ALT, KeyModifiers::SHIFT].map(|held| event.modifiers.contains(held));
    // A character that is typed with AltGr has both Ctrl and Alt.
    Some(Press { key, ctrl: ctrl && !alt, alt: alt && !ctrl, shift })
}
