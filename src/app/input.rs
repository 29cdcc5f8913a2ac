//! Translates a key, a click or a paste into an action, according to the current state.

use std::path::PathBuf;

use super::keys::{
    Action, CircleAction, Context, Input, JungleAction, Key, OverlayAction, Tab, action_for,
};
use super::state::{App, Overlay, Reply};
use crate::files::{Source, typed_path};
use crate::safe_text::is_line_break;

/// The actions that work even when the game cannot be seen, because a job's progress covers it or
/// the window is too small.
const ALWAYS_ALLOWED: [Action; 4] = [Action::Quit, Action::Suspend, Action::Repaint, Action::Close];

impl App {
    pub fn handle(&mut self, input: Input) {
        // A terminal sends the same bytes for Alt+letter as for Esc followed quickly by that
        // letter. Alt is only used to edit text, so if no text has been typed, assume the two keys.
        if let Input::Key(Key::Alt(letter @ 'a'..='z')) = input
            && !self.has_typed_text()
        {
            self.handle(Input::Key(Key::Esc));
            self.handle(Input::Key(Key::Char(letter)));
            return;
        }
        if self.save_error.is_some() {
            self.store.retry();
        }
        let only_skips_finale = self.only_skips_finale(&input);
        self.jungle.skip_finale();
        self.reply = None;
        if only_skips_finale {
            return;
        }
        let action = match input {
            Input::Key(key) if self.busy.is_some() => self.action_while_busy(key),
            Input::Key(key) => self.key_action(key),
            Input::Paste(text) => {
                self.paste(&text);
                None
            }
            Input::Click(cell) => self.drawn.action_at(cell),
            Input::RightClick(cell) => self.drawn.action_at(cell).and_then(with_right_button),
            Input::WheelUp => self.wheel_action(-1, CircleAction::Back),
            Input::WheelDown => self.wheel_action(1, CircleAction::Forward),
        };
        if let Some(action) = action
            && (self.is_in_sight() || ALWAYS_ALLOWED.contains(&action))
        {
            self.act(action);
        }
        self.pass_on_warnings();
    }

    /// Whether `input` should skip the finale and do nothing else. This is true only of Enter in a
    /// puzzle. Players press it by habit after an arrow key, and if it had its usual effect, it
    /// would open the next island before they saw the result.
    fn only_skips_finale(&self, input: &Input) -> bool {
        *input == Input::Key(Key::Enter)
            && self.jungle.is_animating()
            && self.jungle.view().kind().is_puzzle()
    }

    fn has_typed_text(&self) -> bool {
        match &self.overlay {
            Some(Overlay::Menu(menu)) => !menu.field().text().is_empty(),
            Some(Overlay::Prompt(prompt)) => !prompt.field().text().is_empty(),
            _ => false,
        }
    }

    /// Looks up the action for `key`. If there is none, sets a reply to say so.
    fn key_action(&mut self, key: Key) -> Option<Action> {
        // If the window is too small, any open text field is hidden. Use only the global keys then,
        // so that `q` quits instead of being typed into the field.
        let contexts =
            if self.drawn.is_too_small { vec![Context::Everywhere] } else { self.contexts() };
        let action = action_for(key, &contexts);
        // Report an unbound key, unless it is an arrow. The player may still be holding one when
        // the walk ends, and the report would hide the footer's keys.
        if action.is_none() && !matches!(key, Key::Arrow(_)) {
            self.reply = Some(Reply::Key(key));
        }
        action
    }

    /// Handles `key` during a job. A key that cancels the job, quits or suspends acts at once. Any
    /// other key is queued until the job ends.
    fn action_while_busy(&mut self, key: Key) -> Option<Action> {
        let busy = self.busy.as_mut()?;
        let action = action_for(key, &[Context::Busy, Context::Everywhere]);
        let is_interrupt = matches!(key.plain(), Key::Ctrl('c' | 'z'));
        let stops_job = busy.is_seen && matches!(action, Some(Action::Close | Action::Quit));
        if is_interrupt || stops_job {
            return action;
        }
        busy.typed_ahead.push(key);
        None
    }

    /// Inserts pasted text into the open field, or opens it as a file's path or as a circle. Pasted
    /// text is never treated as key presses.
    fn paste(&mut self, text: &str) {
        let is_in_sight = self.is_in_sight();
        let makes_circle = is_in_sight && self.tab == Tab::Circle && has_several_lines(text);
        match (&mut self.overlay, dropped_file(text)) {
            (Some(Overlay::Menu(menu)), _) if is_in_sight => menu.paste(text),
            (Some(Overlay::Prompt(prompt)), _) if is_in_sight => prompt.paste(text),
            (_, Some(file)) if is_in_sight => self.open_file(Source::Found(file)),
            _ if makes_circle => self.open_circle(Source::Pasted(text.into())),
            _ => self.reply = Some(Reply::Paste),
        }
    }

    /// The wheel moves through an overlay's rows, or else through the circle's turns.
    fn wheel_action(&self, rows: isize, in_circle: CircleAction) -> Option<Action> {
        if self.overlay.is_some() || self.class_screen().is_some() {
            Some(Action::Overlay(OverlayAction::Move(rows)))
        } else if self.tab == Tab::Circle {
            Some(Action::Circle(in_circle))
        } else {
            None
        }
    }
}

/// The file that `text` names, if it exists. Dropping a file on a terminal pastes its path.
fn dropped_file(text: &str) -> Option<PathBuf> {
    let path = typed_path::plain(text);
    let (folder, name) = typed_path::split(&path);
    let file = folder.unwrap_or_default().join(name);
    file.is_file().then_some(file)
}

fn has_several_lines(text: &str) -> bool {
    text.trim().contains(is_line_break)
}

/// The right-click action for a target whose left-click action is `action`. Only the island's
/// squares have one.
fn with_right_button(action: Action) -> Option<Action> {
    match action {
        Action::Jungle(JungleAction::Click(at)) => Some(JungleAction::RightClick(at).into()),
        _ => None,
    }
}
