//! Player files: rows of an index, N and perhaps a name. They are read as a stream.

mod heading;
mod mistaken;
mod opening;
mod rows;

pub(super) use self::opening::{Opening, Shape};
use self::rows::Rows;
use super::text::{Block, Blocks, Cause, ReadError, TextError, Tokens};
use super::warning::Warning;
use crate::left_out::Game;

#[derive(Debug, PartialEq, Eq)]
pub struct PlayerFile {
    pub game: Game,
    pub warnings: Vec<Warning>,
}

/// Reads a file that fits into one block.
pub(super) fn parse(text: &str) -> Result<PlayerFile, TextError> {
    rows::parse(text).map_err(|error| mistaken::explain(text, error))
}

/// The state of the parser for a file that is longer than one block.
pub(super) struct Stream {
    rows: Rows,
    cursor: Tokens<'static>,
}

impl Stream {
    pub fn begin(first_block: &str) -> Result<Self, TextError> {
        let Ok(Some((mut rows, tokens))) = Rows::first_in(first_block) else {
            return Err(Cause::LongLead.into());
        };
        let cursor =
            rows.read_some(tokens).map_err(|error| mistaken::explain(first_block, error))?;
        Ok(Self { rows, cursor })
    }

    pub fn finish(self, mut blocks: Blocks) -> Result<PlayerFile, ReadError> {
        let Self { mut rows, mut cursor } = self;
        loop {
            match blocks.next()? {
                Block::Lines(text) => cursor = rows.read_some(cursor.continued(text))?,
                Block::Last(text) => return Ok(rows.read_last(cursor.continued(text))?),
                Block::TooLong(_) => return Err(Cause::LongLine.on(cursor.line()).into()),
            }
        }
    }
}
