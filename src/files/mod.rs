//! Island and player files: finding them, reading them as people save them, refusing them clearly.

pub mod builtin;
mod class_list;
mod error;
pub mod folder;
pub mod island;
mod kind;
mod players;
mod preview;
mod source;
#[cfg(test)]
mod tests;
mod text;
pub mod typed_path;
mod warning;
pub mod write;

pub use self::class_list::{ClassList, Column, Entry, Label};
pub use self::kind::FileKind;
pub use self::players::Players;
pub use self::preview::Preview;
pub use self::source::Source;
pub use self::warning::Warning;
