//! A row of the key table.

use super::action::Action;
use super::context::Context;
use super::key::Key;

/// A group of related keys, such as the four arrows, and the action of each key.
#[derive(Debug)]
pub struct Binding {
    pub context: Context,
    /// Never empty.
    main_keys: &'static [(Key, Action)],
    /// Alternative keys, which are listed only in the help.
    other_keys: &'static [(Key, Action)],
    /// The label in the footer. `None` leaves the binding out of the footer.
    pub label: Option<&'static str>,
    /// The description in the menu and the help. `None` leaves the binding out of both.
    pub help: Option<&'static str>,
}

impl Binding {
    pub(super) const fn new(context: Context, main_keys: &'static [(Key, Action)]) -> Self {
        assert!(!main_keys.is_empty(), "a binding needs a key");
        Self { context, main_keys, other_keys: &[], label: None, help: None }
    }

    pub(super) const fn also(self, other_keys: &'static [(Key, Action)]) -> Self {
        Self { other_keys, ..self }
    }

    pub(super) const fn with_label(self, label: &'static str) -> Self {
        Self { label: Some(label), ..self }
    }

    pub(super) const fn with_help(self, help: &'static str) -> Self {
        Self { help: Some(help), ..self }
    }

    /// Every key, the main ones first.
    pub fn keys(&self) -> impl Iterator<Item = (Key, Action)> {
        self.main_keys.iter().chain(self.other_keys).copied()
    }

    /// The keys that the footer and the menu name.
    pub fn main_keys(&self) -> &'static [(Key, Action)] {
        self.main_keys
    }

    pub fn first_key(&self) -> Key {
        let (key, _) = self.main_keys[0];
        key
    }

    pub fn first_action(&self) -> Action {
        let (_, action) = self.main_keys[0];
        action
    }

    /// The action that all the main keys share, or `None` if their actions differ.
    pub fn only_action(&self) -> Option<Action> {
        let first = self.first_action();
        self.main_keys.iter().all(|&(_, action)| action == first).then_some(first)
    }

    /// Every key, as the help lists them.
    pub fn key_names(&self) -> String {
        names(self.keys())
    }

    /// The main keys, as the menu lists them.
    pub fn main_key_names(&self) -> String {
        names(self.main_keys.iter().copied())
    }
}

fn names(keys: impl Iterator<Item = (Key, Action)>) -> String {
    let names: Vec<String> = keys.map(|(key, _)| key.to_string()).collect();
    names.join(" ")
}
