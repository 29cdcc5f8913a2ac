//! Questions to the key table: what a key does, and which key does something.
//!
//! A list of contexts always has the strongest first. Where two bind one key, the stronger wins.

use super::action::Action;
use super::binding::Binding;
use super::context::Context;
use super::key::Key;
use super::table::{Character, TYPING_RULES, all_bindings};

/// The rows of these contexts, in the contexts' order.
pub fn bindings(contexts: &[Context]) -> impl Iterator<Item = &'static Binding> {
    let rows_of = |context| all_bindings().filter(move |binding| binding.context == context);
    contexts.iter().copied().flat_map(rows_of)
}

/// The rows of these contexts, less those whose key a stronger context has taken.
pub fn working(contexts: &[Context]) -> impl Iterator<Item = &'static Binding> {
    bindings(contexts)
        .filter(|binding| action_for(binding.first_key(), contexts) == Some(binding.first_action()))
}

/// What `key` does. While something is being typed, a character is text and no command.
pub fn action_for(key: Key, contexts: &[Context]) -> Option<Action> {
    if let (Key::Char(typed), Key::Char(plain)) = (key, key.plain()) {
        let character = Character { typed, plain };
        let mut rules = TYPING_RULES.iter().filter(|rule| contexts.contains(&rule.context));
        if let Some(rule) = rules.find(|rule| (rule.takes)(character)) {
            return Some((rule.action)(character));
        }
    }
    bound_action(key, contexts).or_else(|| bound_action(key.plain(), contexts))
}

fn bound_action(wanted: Key, contexts: &[Context]) -> Option<Action> {
    let mut keys = bindings(contexts).flat_map(Binding::keys);
    keys.find(|&(key, _)| key == wanted).map(|(_, action)| action)
}

/// The key that a sentence should name for `wanted`.
pub fn key_for(wanted: impl Into<Action>) -> Key {
    first_key(all_bindings(), wanted.into()).expect("sentences name only actions that have a key")
}

/// As [`key_for`], where the usual key may have another job just now.
pub fn key_in(contexts: &[Context], wanted: Action) -> Key {
    first_key(working(contexts), wanted).unwrap_or_else(|| key_for(wanted))
}

fn first_key(rows: impl Iterator<Item = &'static Binding>, wanted: Action) -> Option<Key> {
    let mut keys = rows.flat_map(Binding::keys);
    keys.find(|&(_, action)| action == wanted).map(|(key, _)| key)
}
