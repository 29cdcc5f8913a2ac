//! Look-ups in the key table: the action for a key, and the key for an action.
//!
//! A list of contexts is always in order of priority, highest first. If two contexts bind the same
//! key, the earlier one wins.

use super::action::Action;
use super::binding::Binding;
use super::context::Context;
use super::key::Key;
use super::table::{Character, TYPING_RULES, all_bindings};

/// The bindings of these contexts, in the contexts' order.
pub fn bindings(contexts: &[Context]) -> impl Iterator<Item = &'static Binding> {
    let rows_of = |context| all_bindings().filter(move |binding| binding.context == context);
    contexts.iter().copied().flat_map(rows_of)
}

/// The bindings of these contexts. A binding is left out if its first key would trigger a different
/// action, because something of higher priority also uses that key.
pub fn active_bindings(contexts: &[Context]) -> impl Iterator<Item = &'static Binding> {
    bindings(contexts)
        .filter(|binding| action_for(binding.first_key(), contexts) == Some(binding.first_action()))
}

/// The action for `key`. `TYPING_RULES` is checked before the bindings, so a character typed as
/// text is never taken as a command.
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

/// The key to mention in a message about the action `wanted`.
pub fn key_for(wanted: impl Into<Action>) -> Key {
    first_key(all_bindings(), wanted.into()).expect("sentences name only actions that have a key")
}

/// Like [`key_for`], but prefers a key that works in `contexts`, because those contexts may bind
/// the usual key to something else.
pub fn key_in(contexts: &[Context], wanted: Action) -> Key {
    first_key(active_bindings(contexts), wanted).unwrap_or_else(|| key_for(wanted))
}

fn first_key(rows: impl Iterator<Item = &'static Binding>, wanted: Action) -> Option<Key> {
    let mut keys = rows.flat_map(Binding::keys);
    keys.find(|&(_, action)| action == wanted).map(|(key, _)| key)
}
