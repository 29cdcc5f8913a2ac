//! What the game takes a key or a mouse button for, on any system.

use ratatui::layout::Position;
use terminput::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
    ScrollDirection,
};

use crate::app::{Input, Key};

/// The inputs that `event` stands for: usually one, but none if the game has no use for it, and two
/// for Esc with another key.
pub fn inputs(event: &Event) -> Vec<Input> {
    match *event {
        Event::Key(event) => keys(event).into_iter().map(Input::Key).collect(),
        Event::Mouse(event) => mouse_input(event).into_iter().collect(),
        _ => Vec::new(),
    }
}

fn mouse_input(event: MouseEvent) -> Option<Input> {
    let cell = Position::new(event.column, event.row);
    match event.kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Input::Click(cell)),
        MouseEventKind::Down(MouseButton::Right) => Some(Input::RightClick(cell)),
        MouseEventKind::Scroll(ScrollDirection::Up) => Some(Input::WheelUp),
        MouseEventKind::Scroll(ScrollDirection::Down) => Some(Input::WheelDown),
        _ => None,
    }
}

fn keys(event: KeyEvent) -> Vec<Key> {
    let Some(key) = key_without_alt(event) else { return Vec::new() };
    if event.modifiers.contains(KeyModifiers::ALT) {
        if let Some(word_key) = word_key(key) {
            return vec![word_key];
        }
        // A terminal sends Alt with a key in the same way as Esc and then that key.
        if matches!(key, Key::Char(_) | Key::Ctrl(_) | Key::Enter | Key::Tab) {
            return vec![Key::Esc, key];
        }
    }
    // Someone who adds Shift to an arrow does not mean a plain step.
    if event.modifiers.contains(KeyModifiers::SHIFT) && matches!(key, Key::Arrow(_)) {
        return Vec::new();
    }
    vec![key]
}

fn key_without_alt(event: KeyEvent) -> Option<Key> {
    let has_ctrl = event.modifiers.contains(KeyModifiers::CTRL);
    let has_shift = event.modifiers.contains(KeyModifiers::SHIFT);
    let key = match event.code {
        // A line feed is Ctrl-J.
        KeyCode::Char('j') if has_ctrl => Key::Enter,
        KeyCode::Char(c) if has_ctrl => Key::Ctrl(c),
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::Up => Key::UP,
        KeyCode::Down => Key::DOWN,
        KeyCode::Left => Key::LEFT,
        KeyCode::Right => Key::RIGHT,
        KeyCode::Tab if has_shift => Key::ShiftTab,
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
    };
    Some(key)
}

/// What `key` is with Alt, if it is one of the shell's keys for words. macOS Terminal sends Alt-B
/// and Alt-F for Option with an arrow.
fn word_key(key: Key) -> Option<Key> {
    match key {
        Key::Char(c @ ('b' | 'f' | 'd')) => Some(Key::Alt(c)),
        Key::LEFT => Some(Key::Alt('←')),
        Key::RIGHT => Some(Key::Alt('→')),
        Key::Backspace => Some(Key::Ctrl('w')),
        _ => None,
    }
}
