//! Turns the terminal's events into the app's input.

use std::sync::mpsc::Sender;
use std::thread;
use std::time::Instant;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::message::Message;
#[cfg(unix)]
use super::unix::read_events;
use crate::app::{Arrow, Input, Key};

/// Reads on a thread that is never joined, because a read cannot be interrupted.
pub fn forward(sender: Sender<Message>) {
    thread::spawn(move || {
        let deliver = |event| match event {
            Event::Resize(..) => drop(sender.send(Message::Resized)),
            event => {
                inputs(event).into_iter().for_each(|input| drop(sender.send(Message::Input(input, Instant::now()))))
            }
        };
        let Err(error) = read_events(deliver);
        drop(sender.send(Message::Failed(error)));
    });
}

#[cfg(not(unix))]
fn read_events(deliver: impl Fn(Event)) -> std::io::Result<std::convert::Infallible> {
    loop {
        deliver(crossterm::event::read()?);
    }
}

fn inputs(event: Event) -> Vec<Input> {
    match event {
        Event::Key(event) if event.kind != KeyEventKind::Release => {
            let has_alt = event.modifiers.contains(KeyModifiers::ALT) && !is_alt_gr(event);
            let has_only_alt = has_alt && !event.modifiers.contains(KeyModifiers::CONTROL);
            let keys = match event.code {
                // The shell's keys for words. macOS Terminal sends two of them for Option with an arrow.
                KeyCode::Char(c @ ('b' | 'f' | 'd')) if has_only_alt => vec![Key::Alt(c)],
                KeyCode::Left if has_alt => vec![Key::Alt('b')],
                KeyCode::Right if has_alt => vec![Key::Alt('f')],
                KeyCode::Backspace if has_alt => vec![Key::Ctrl('w')],
                // Any other is Esc with a key hard on its heels, which a terminal sends in the same way.
                KeyCode::Char(_) | KeyCode::Enter | KeyCode::Tab if has_alt => {
                    [Key::Esc].into_iter().chain(key(event)).collect()
                }
                _ => key(event).into_iter().collect(),
            };
            keys.into_iter().map(Input::Key).collect()
        }
        Event::Mouse(event) => mouse(event).into_iter().collect(),
        Event::Paste(text) => vec![Input::Paste(text)],
        _ => Vec::new(),
    }
}

/// Windows gives a character that is typed with AltGr both Ctrl and Alt.
fn is_alt_gr(event: KeyEvent) -> bool {
    cfg!(windows) && event.modifiers.contains(KeyModifiers::CONTROL | KeyModifiers::ALT)
}

fn key(event: KeyEvent) -> Option<Key> {
    let ctrl = event.modifiers.contains(KeyModifiers::CONTROL) && !is_alt_gr(event);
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
        let meant = if cfg!(windows) { vec![Key::Char('l')] } else { vec![Key::Esc, Key::Ctrl('l')] };
        assert_eq!(read('l', alt_gr, KeyEventKind::Press), Vec::from_iter(meant.into_iter().map(Input::Key)));
    }
}
