//! From a file's text to what it holds, by the one reader that its format calls for.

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

/// `said` and `likelier` are as in [`Hints`]. Any `columns` are those of a class list's names.
pub(super) fn read(
    mut blocks: Blocks,
    said: Option<FileKind>,
    likelier: FileKind,
    columns: &[Column],
) -> Result<Contents, ReadError> {
    let hints = Hints { said, likelier, has_columns: !columns.is_empty() };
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
