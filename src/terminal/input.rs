//! Turns the terminal's events into the app's input.

use std::sync::mpsc::Sender;
use std::thread;
use std::time::Instant;

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::Message;
use crate::app::{Arrow, Input, Key};

/// Reads on a thread that is never joined, because crossterm's read cannot be interrupted.
pub fn forward(sender: Sender<Message>) {
    thread::spawn(move || -> Option<()> {
        loop {
            match event::read() {
                Ok(Event::Resize(..)) => sender.send(Message::Resized).ok()?,
                Ok(event) => inputs(event)
                    .into_iter()
                    .try_for_each(|input| sender.send(Message::Input(input, Instant::now())).ok())?,
                Err(error) => return sender.send(Message::Failed(error)).ok(),
            }
        }
    });
}

fn inputs(event: Event) -> Vec<Input> {
    match event {
        Event::Key(event) if event.kind != KeyEventKind::Release => {
            // Esc with another key hard on its heels is read as Alt, for which the game has no use.
            // Alt-Backspace, though, is a habit from the shell.
            let esc = event.modifiers.difference(KeyModifiers::SHIFT) == KeyModifiers::ALT
                && event.code != KeyCode::Backspace;
            esc.then_some(Key::Esc).into_iter().chain(key(event)).map(Input::Key).collect()
        }
        Event::Mouse(event) => mouse(event).into_iter().collect(),
        _ => Vec::new(),
    }
}

fn key(event: KeyEvent) -> Option<Key> {
    // With Alt as well, it is AltGr typing a character on Windows.
    let ctrl = event.modifiers.difference(KeyModifiers::SHIFT) == KeyModifiers::CONTROL;
    Some(match event.code {
        KeyCode::Char('j') if ctrl => Key::Enter,
        KeyCode::Char(c) if ctrl => Key::Ctrl(c),
        KeyCode::Char(c) => Key::Char(c),
        // Someone who adds Shift does not mean a plain step.
        KeyCode::Up | KeyCode::Down | KeyCode::Left | KeyCode::Right if event.modifiers == KeyModifiers::SHIFT => {
            return None;
        }
        KeyCode::Up => Key::Arrow(Arrow::Up),
        KeyCode::Down => Key::Arrow(Arrow::Down),
        KeyCode::Left => Key::Arrow(Arrow::Left),
        KeyCode::Right => Key::Arrow(Arrow::Right),
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::ShiftTab,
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

fn mouse(event: MouseEvent) -> Option<Input> {
    let cell = Position::new(event.column, event.row);
    match event.kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Input::Click(cell)),
        MouseEventKind::Down(MouseButton::Right) => Some(Input::RightClick(cell)),
        MouseEventKind::ScrollUp => Some(Input::WheelUp),
        MouseEventKind::ScrollDown => Some(Input::WheelDown),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(c: char, modifiers: KeyModifiers, kind: KeyEventKind) -> Vec<Input> {
        inputs(Event::Key(KeyEvent::new_with_kind(KeyCode::Char(c), modifiers, kind)))
    }

    #[test]
    fn a_held_key_counts_and_a_release_does_not() {
        assert_eq!(read('k', KeyModifiers::NONE, KeyEventKind::Repeat), [Input::Key(Key::Char('k'))]);
        assert_eq!(read('k', KeyModifiers::NONE, KeyEventKind::Release), []);
    }

    #[test]
    fn alt_is_a_quick_escape_and_alt_gr_is_typing() {
        assert_eq!(read('q', KeyModifiers::ALT, KeyEventKind::Press), [Key::Esc, Key::Char('q')].map(Input::Key));
        let alt_gr = KeyModifiers::ALT | KeyModifiers::CONTROL;
        assert_eq!(read('\\', alt_gr, KeyEventKind::Press), [Input::Key(Key::Char('\\'))]);
    }
}
