//! Keys, and the actions that they stand for.

mod action;
mod binding;
mod context;
mod key;
mod lookup;
mod table;

pub use self::action::{
    Action, Ask, CircleAction, ClassAction, Counting, Input, JungleAction, OverlayAction, Tab,
};
pub use self::binding::Binding;
pub use self::context::Context;
pub use self::key::Key;
pub use self::lookup::{action_for, active_bindings, bindings, key_for, key_in};
pub use self::table::JUMP_LETTERS;
#[cfg(test)]
pub use self::table::all_bindings;
