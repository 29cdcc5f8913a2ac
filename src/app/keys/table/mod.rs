//! The key table. Dispatch, the footer, the menu, the help and the manual all read it.
//!
//! When the footer is short of room, it prefers the earlier bindings of each context.

mod circle;
mod class;
mod general;
mod jungle;
mod popups;
mod typing;

pub use self::typing::{Character, JUMP_LETTERS, TYPING_RULES};
use super::binding::Binding;

pub fn all_bindings() -> impl Iterator<Item = &'static Binding> {
    [general::BINDINGS, jungle::BINDINGS, circle::BINDINGS, popups::BINDINGS, class::BINDINGS]
        .into_iter()
        .flatten()
}
