//! Island and player files: finding them, reading them as people save them, refusing them clearly.

pub mod builtin;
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

pub use self::kind::FileKind;
pub use self::players::Warning;
pub use self::preview::Preview;
pub use self::source::Source;
