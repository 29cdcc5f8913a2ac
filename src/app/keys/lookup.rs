//! Questions to the key table: what a key does, and which key does something.
//!
//! A list of contexts always has the strongest first. Where two bind one key, the stronger wins.

use tui_input::InputRequest;

use super::action::{Action, CircleAction, ClassAction, JungleAction, OverlayAction};
use super::binding::Binding;
use super::context::Context;
use super::key::Key;
use super::table::all_bindings;

/// The letters that a jump puts on the map. None is a command in a puzzle, so one that is typed
/// twice does no harm.
pub const JUMP_LETTERS: &str = "abdemsyz";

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
        let applies = |context| contexts.contains(&context);
        if applies(Context::Typing) {
            return Some(OverlayAction::Edit(InputRequest::InsertChar(typed)).into());
        }
        if applies(Context::Class) && plain.is_ascii_digit() {
            return Some(Action::Class(ClassAction::Digit(plain)));
        }
        if applies(Context::Quiz) && plain.is_ascii_digit() {
            return Some(CircleAction::Type(plain).into());
        }
        if applies(Context::InName) || (applies(Context::Naming) && typed.is_alphabetic()) {
            return Some(CircleAction::Type(typed).into());
        }
        if applies(Context::Lettered) && JUMP_LETTERS.contains(plain) {
            return Some(JungleAction::JumpTo(plain).into());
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
