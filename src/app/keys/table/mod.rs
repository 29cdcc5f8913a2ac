//! The one table of keys, behind dispatch, the footer, the menu, the help and the manual.
//!
//! Within a context, the footer keeps the earlier rows when it is short of room.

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
