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

/// A longer file, as far as it has been read.
pub(super) struct Stream {
    rows: Rows,
    place: Tokens<'static>,
}

impl Stream {
    pub fn begin(first_block: &str) -> Result<Self, TextError> {
        let Ok(Some((mut rows, tokens))) = Rows::first_in(first_block) else {
            return Err(Cause::LongLead.into());
        };
        let place =
            rows.read_some(tokens).map_err(|error| mistaken::explain(first_block, error))?;
        Ok(Self { rows, place })
    }

    pub fn finish(self, mut blocks: Blocks) -> Result<PlayerFile, ReadError> {
        let Self { mut rows, mut place } = self;
        loop {
            match blocks.next()? {
                Block::Lines(text) => place = rows.read_some(place.continued(text))?,
                Block::Last(text) => return Ok(rows.read_last(place.continued(text))?),
                Block::TooLong(_) => return Err(Cause::LongLine.on(place.line()).into()),
            }
        }
    }
}
