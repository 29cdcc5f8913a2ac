//! Finds and parses island and player files, and explains why a bad one is refused.
//!
//! Every file goes through the same steps, wherever it comes from:
//!
//! | Step | Files |
//! |---|---|
//! | Get the bytes | `source` |
//! | Decode them, a block at a time | `text` |
//! | Detect the format | `format` |
//! | Parse that format | `contents`, then `island`, `players` or `class_list` |

pub mod builtin;
mod class_list;
mod contents;
mod error;
pub mod folder;
mod format;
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

pub use self::class_list::{Candidate, ClassList, Column, Label, NamesFrom, Remark};
pub use self::contents::{Contents, Players};
pub use self::kind::FileKind;
pub use self::preview::Preview;
pub use self::source::Source;
pub use self::warning::Warning;
