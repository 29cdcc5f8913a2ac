//! Converts key and mouse events into the game's inputs, on every system.

use ratatui::layout::Position;
use terminput::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
    ScrollDirection,
};

use crate::app::{Input, Key};

/// The inputs for `event`. There is usually one. An event that the game does not use gives none,
/// and Alt with a key can give two: Esc and then that key.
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
        // A terminal sends the same bytes for Alt+key as for Esc followed by that key.
        if matches!(key, Key::Char(_) | Key::Ctrl(_) | Key::Enter | Key::Tab) {
            return vec![Key::Esc, key];
        }
    }
    // Ignore Shift+arrow altogether, because the user did not mean an ordinary step.
    if event.modifiers.contains(KeyModifiers::SHIFT) && matches!(key, Key::Arrow(_)) {
        return Vec::new();
    }
    vec![key]
}

fn key_without_alt(event: KeyEvent) -> Option<Key> {
    let has_ctrl = event.modifiers.contains(KeyModifiers::CTRL);
    let has_shift = event.modifiers.contains(KeyModifiers::SHIFT);
    let key = match event.code {
        // Treat a line feed, which arrives as Ctrl-J, as Enter.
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

/// The shell-style word-editing key, if any, that Alt+`key` stands for. macOS Terminal sends Alt-B
/// and Alt-F for Option+Left and Option+Right.
fn word_key(key: Key) -> Option<Key> {
    match key {
        Key::Char(c @ ('b' | 'f' | 'd')) => Some(Key::Alt(c)),
        Key::LEFT => Some(Key::Alt('←')),
        Key::RIGHT => Some(Key::Alt('→')),
        Key::Backspace => Some(Key::Ctrl('w')),
        _ => None,
    }
}
