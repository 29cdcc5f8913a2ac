//! Detects a file's format and passes its text to the parser for that format.

use super::class_list::{ClassList, Column};
use super::format::{Format, Hints};
use super::island;
use super::kind::FileKind;
use super::players::{self, PlayerFile, Stream};
use super::text::{Block, Blocks, Cause, ReadError, TextError};
use crate::jungle::Island;

#[derive(Debug, PartialEq, Eq)]
pub enum Contents {
    Island(Island),
    Players(Players),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Players {
    File(PlayerFile),
    Class(Box<ClassList>),
}

/// See [`Hints`] for `declared` and `preferred`. `columns` are the name columns of a class list.
pub(super) fn read(
    mut blocks: Blocks,
    declared: Option<FileKind>,
    preferred: FileKind,
    columns: &[Column],
) -> Result<Contents, ReadError> {
    let hints = Hints { declared, preferred, has_columns: !columns.is_empty() };
    let start = match blocks.next()? {
        Block::Last(text) => return Ok(parse(text, hints, columns)?),
        Block::Lines(start) | Block::TooLong(start) => start,
    };
    // Only a player file may be longer than one block.
    let stream = match Format::of_long_file(start, hints).map_err(TextError::from)? {
        Format::PlayerFile => Stream::begin(start)?,
        Format::Island => return Err(ReadError::TooLarge(FileKind::Island)),
        Format::ClassList => return Err(ReadError::Text(Cause::LongClassList.into())),
    };
    Ok(Contents::Players(Players::File(stream.finish(blocks)?)))
}

fn parse(text: &str, hints: Hints, columns: &[Column]) -> Result<Contents, TextError> {
    let players = match Format::of(text, hints)? {
        Format::Island => return Ok(Contents::Island(island::parse(text)?)),
        Format::PlayerFile => Players::File(players::parse(text)?),
        Format::ClassList => Players::Class(Box::new(ClassList::read(text, columns)?)),
    };
    Ok(Contents::Players(players))
}
