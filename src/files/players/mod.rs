//! Player files: rows of an index and N, a table with titled columns, or a list of names.
//!
//! Rows are tried first, so a file that is both reads as rows, as it always has.

mod column;
mod list;
mod mistaken;
mod rows;
mod table;
mod warning;

use self::rows::Rows;
pub use self::rows::last_index;
use self::table::Table;
pub use self::warning::Warning;
use super::blocks::{Block, Blocks};
use super::error::ReadError;
use super::island;
use super::label::Label;
use super::text_error::{Cause, Guess, TextError};
use crate::left_out::{Circle, CircleError, Game, Names, OutOfMemory};

/// What a player file holds.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Players {
    size: usize,
    /// `None` for a class list, which has no Ns.
    circle: Option<Circle>,
    names: Names,
    /// Where titles picked the names out of rows, all the text that followed each N.
    whole_rows: Option<Names>,
    warnings: Vec<Warning>,
}

impl Players {
    pub fn size(&self) -> usize {
        self.size
    }

    pub fn has_numbers(&self) -> bool {
        self.circle.is_some()
    }

    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// Names each player by all that follows their N, which is what `left-out` has always printed for rows.
    pub fn named_by_whole_rows(self) -> Self {
        Self { names: self.whole_rows.unwrap_or(self.names), whole_rows: None, ..self }
    }

    /// A class list is dealt its Ns from `seed`.
    pub fn game(self, seed: u64) -> Result<Game, CircleError> {
        Ok(Game::new(self.circle.map_or_else(|| Circle::random(self.size, seed), Ok)?, self.names))
    }

    fn name(&mut self, player: usize, name: &str) -> Result<(), OutOfMemory> {
        if name.contains(char::REPLACEMENT_CHARACTER) && !self.warnings.contains(&Warning::NotUtf8) {
            self.warnings.push(Warning::NotUtf8);
        }
        self.names.add(player, Label::person(name).as_str())
    }
}

pub(super) fn read(mut blocks: Blocks) -> Result<Players, ReadError> {
    let (mut rows, mut place, doubt) = match blocks.next()? {
        Block::Last(text) => {
            let guess = || island::parse(text).is_ok().then_some(Guess::LooksLikeIsland);
            return Ok(parse(text).map_err(|error| error.guessing(guess()))?);
        }
        Block::Lines(text) => {
            let (mut rows, tokens) = Rows::first_in(text).ok().flatten().ok_or(TextError::from(Cause::LongLead))?;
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
        Ok(players) => return Ok(table.into_iter().fold(players, |players, table| table.improve(players))),
        Err(error) => error,
    };
    // Rows that went well up to a wrong index have lost a player, which a table must not hide.
    let has_gap = matches!(error.cause, Cause::WrongIndex { expected: 2.. });
    let otherwise = match table {
        _ if island::parse(text).is_ok() => None,
        Some(table) if table.has_numbers() && (has_gap || !table.has_names()) => None,
        Some(table) => Some(table.players()),
        None if error.is_about_first_row() => list::parse(text).or_else(|| table::untitled(text).map(Err)),
        None => None,
    };
    otherwise.unwrap_or_else(|| Err(mistaken::explain(text, error)))
}

/// The name without any address or ID that shares its cell, as in `Ann Lee <ann@example.org>`.
fn bare_name(cell: &str) -> String {
    const DIGITS_OF_AN_ID: usize = 3;
    let is_name = |word: &&str| !word.contains('@') && word.matches(char::is_numeric).count() < DIGITS_OF_AN_ID;
    cell.split_whitespace().filter(is_name).collect::<Vec<_>>().join(" ")
}
