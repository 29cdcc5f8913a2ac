//! What both formats share: bytes to text, text to numbers and words, and what can be wrong with them.

mod blocks;
mod error;
mod plain;
mod titles;
mod tokens;

pub use self::blocks::{Block, Blocks, MAX_BYTES, ReadError};
pub use self::error::{Cause, Guess, Slot, TextError};
#[cfg(test)]
pub use self::plain::pair;
pub use self::titles::Titles;
pub use self::tokens::{
    Gap, OpenComment, Token, Tokens, Value, WIDE_COMMAS, ends_cell, narrowed, starts_comment,
};
