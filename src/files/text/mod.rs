//! The decoder, the tokeniser and the errors that the file formats share.

mod blocks;
mod cell;
mod characters;
mod error;
mod not_text;
mod plain;
mod titles;
mod tokens;
mod value;

pub use self::blocks::{Block, Blocks, ReadError};
pub use self::characters::{WIDE_COMMAS, before_comment, ends_cell, narrowed, starts_comment};
pub use self::error::{Cause, ColumnList, Guess, Slot, TextError};
pub use self::not_text::NotText;
#[cfg(test)]
pub use self::plain::pair;
pub use self::titles::Titles;
pub use self::tokens::{Gap, OpenComment, Token, Tokens};
pub use self::value::Value;
