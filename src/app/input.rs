//! From a key, a click or a paste to the action that it stands for just now.

use super::keys::{
    Action, CircleAction, Context, Input, JungleAction, Key, OverlayAction, Tab, action_for,
};
use super::state::{App, Overlay, Reply};

impl App {
    pub fn handle(&mut self, input: Input) {
        // Esc and a quick letter arrive as Alt with that letter, which has a use only in text.
        if let Input::Key(Key::Alt(letter @ 'a'..='z')) = input
            && !self.has_typed_text()
        {
            return [Key::Esc, Key::Char(letter)]
                .into_iter()
                .for_each(|key| self.handle(Input::Key(key)));
        }
        // Any input skips a finale, and then does its own job. But in a puzzle Enter follows an arrow by
        // habit, and must not deal the next island over the result.
        let is_habit = input == Input::Key(Key::Enter)
            && self.jungle.is_animating()
            && self.jungle.view().kind().is_puzzle();
        self.jungle.skip_finale();
        self.reply = None;
        let action = match input {
            _ if is_habit => None,
            Input::Key(key) if self.busy.is_some() => self.action_while_busy(key),
            Input::Key(key) => self.key_action(key),
            Input::Paste(text) => return self.paste(&text),
            Input::Click(cell) => self.drawn.action_at(cell),
            Input::RightClick(cell) => match self.drawn.action_at(cell) {
                Some(Action::Jungle(JungleAction::Click(at))) => {
                    Some(JungleAction::RightClick(at).into())
                }
                _ => None,
            },
            Input::WheelUp => self.wheel_action(-1, CircleAction::Back),
            Input::WheelDown => self.wheel_action(1, CircleAction::Forward),
        };
        // A game that cannot be seen is not played.
        let hidden = self.drawn.cramped || self.busy.is_some();
        let always = |action| {
            matches!(action, Action::Quit | Action::Suspend | Action::Repaint | Action::Close)
        };
        if let Some(action) = action.filter(|&action| !hidden || always(action)) {
            self.act(action);
        }
    }

    fn has_typed_text(&self) -> bool {
        match &self.overlay {
            Some(Overlay::Menu(menu)) => !menu.field().text().is_empty(),
            Some(Overlay::Prompt(prompt)) => !prompt.field().text().is_empty(),
            _ => false,
        }
    }

    fn key_action(&mut self, key: Key) -> Option<Action> {
        // A text field that cannot be seen must not swallow `q`.
        let contexts = if self.drawn.cramped { vec![Context::Everywhere] } else { self.contexts() };
        let action = action_for(key, &contexts);
        self.reply = match key {
            _ if action.is_some() => None,
            // An arrow that is still held at the end of a walk must not cover the keys that go on from there.
            Key::Arrow(_) => None,
            Key::Char(small)
                if action_for(Key::Char(small.to_ascii_uppercase()), &contexts).is_some() =>
            {
                Some(Reply::Capital(small.to_ascii_uppercase()))
            }
            _ => Some(Reply::Key(key)),
        };
        action
    }

    /// Keeps for later all but the keys that stop the job or the program.
    fn action_while_busy(&mut self, key: Key) -> Option<Action> {
        let (busy, action) =
            (self.busy.as_mut()?, action_for(key, &[Context::Busy, Context::Everywhere]));
        let is_urgent = matches!(key.plain(), Key::Ctrl('c' | 'z'))
            || busy.is_seen && matches!(action, Some(Action::Close | Action::Quit));
        if !is_urgent {
            busy.typed_ahead.push(key);
        }
        action.filter(|_| is_urgent)
    }

    /// Pasted text goes into a field or nowhere.
    fn paste(&mut self, text: &str) {
        match self.overlay.as_mut().filter(|_| self.busy.is_none() && !self.drawn.cramped) {
            Some(Overlay::Menu(menu)) => menu.paste(text),
            Some(Overlay::Prompt(prompt)) => prompt.paste(text),
            _ => self.reply = Some(Reply::Paste),
        }
    }

    fn wheel_action(&self, rows: isize, in_circle: CircleAction) -> Option<Action> {
        match self.overlay {
            Some(_) => Some(Action::Overlay(OverlayAction::Move(rows))),
            None => (self.tab == Tab::Circle).then_some(Action::Circle(in_circle)),
        }
    }
}
