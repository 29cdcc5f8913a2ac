//! Keys, and the actions that they stand for.

mod action;
mod key;
mod table;

pub use self::action::{Action, Ask, CircleAction, Drawn, Input, JungleAction, OverlayAction, Tab};
pub use self::key::{Arrow, Context, Key};
#[cfg(test)]
pub use self::table::BINDINGS;
pub use self::table::{Binding, action_for, bindings, key_for, key_in, working};
