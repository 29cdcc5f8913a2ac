//! Island and player files: finding them, reading them as people save them, refusing them clearly.
//!
//! Every file goes the same way, whichever door it came by:
//!
//! | Step | Files |
//! |---|---|
//! | Get the bytes | `source` |
//! | Decode them, a block at a time | `text` |
//! | Say what the file is | `format` |
//! | Give it to the one reader for that | `contents`, then `island`, `players` or `class_list` |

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
