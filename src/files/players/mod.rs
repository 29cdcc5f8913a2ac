//! Player files: rows of an index and N, a table with titled columns, or a list of names.
//!
//! Rows are tried first, so a file that is both reads as rows, as it always has.

mod column;
mod contents;
mod list;
mod mistaken;
mod rows;
mod table;
mod warning;

pub use self::contents::Players;
use self::rows::Rows;
use self::table::Table;
pub use self::warning::Warning;
use super::island;
use super::text::{Block, Blocks, Cause, Guess, ReadError, TextError};

pub(super) fn read(mut blocks: Blocks) -> Result<Players, ReadError> {
    let (mut rows, mut place, doubt) = match blocks.next()? {
        Block::Last(text) => {
            let guess = || island::parse(text).is_ok().then_some(Guess::LooksLikeIsland);
            return Ok(parse(text).map_err(|error| error.guessing(guess()))?);
        }
        Block::Lines(text) => {
            let (mut rows, tokens) =
                Rows::first_in(text).ok().flatten().ok_or(TextError::from(Cause::LongLead))?;
            let place = rows.read_some(tokens).map_err(|error| mistaken::explain(text, error))?;
            (rows, place, Table::find(text).and_then(|table| table.doubt_about_rows()))
        }
        Block::TooLong => return Err(TextError::from(Cause::LongLead).into()),
    };
    let mut players = loop {
        match blocks.next()? {
            Block::Lines(text) => place = rows.read_some(place.continued(text))?,
            Block::Last(text) => break rows.read_last(place.continued(text))?,
            Block::TooLong => return Err(Cause::LongLine.on(place.line()).into()),
        }
    };
    players.warnings.extend(doubt);
    Ok(players)
}

pub(super) fn parse(text: &str) -> Result<Players, TextError> {
    let table = Table::find(text);
    let error = match rows::parse(text) {
        Ok(players) => {
            return Ok(table.into_iter().fold(players, |players, table| table.improve(players)));
        }
        Err(error) => error,
    };
    // Rows that went well up to a wrong index have lost a player, which a table must not hide.
    let has_gap = matches!(error.cause, Cause::WrongIndex { expected: 2.. });
    let otherwise = match table {
        _ if island::parse(text).is_ok() => None,
        Some(table) if table.has_numbers() && (has_gap || !table.has_names()) => None,
        Some(table) => Some(table.players()),
        None if error.is_about_first_row() => {
            list::parse(text).or_else(|| table::untitled(text).map(Err))
        }
        None => None,
    };
    otherwise.unwrap_or_else(|| Err(mistaken::explain(text, error)))
}
