//! Tells a player file from a class list, and reads either.
//!
//! A player file is tried first. It is read as a stream, and pays nothing for class lists unless it
//! has the header of one.

mod mistaken;
mod rows;

use std::char::REPLACEMENT_CHARACTER;

use self::rows::Rows;
use super::class_list::{self, ClassList, Column};
use super::island;
use super::text::{Block, Blocks, Cause, Guess, ReadError, TextError, Tokens};
use super::warning::Warning;
use crate::left_out::Game;

#[derive(Debug, PartialEq, Eq)]
pub enum Players {
    File(PlayerFile),
    Class(Box<ClassList>),
}

/// Rows of an index, N and perhaps a name.
#[derive(Debug, PartialEq, Eq)]
pub struct PlayerFile {
    pub game: Game,
    pub warnings: Vec<Warning>,
    /// Whether its titles include the header of a class list.
    has_header: bool,
}

impl From<ClassList> for Players {
    fn from(list: ClassList) -> Self {
        Self::Class(Box::new(list))
    }
}

/// With any `columns`, the file is read as a class list that has its names there.
pub(super) fn read(mut blocks: Blocks, columns: &[Column]) -> Result<Players, ReadError> {
    let first = match blocks.next()? {
        Block::Last(text) => return Ok(parse(text, columns)?),
        Block::Lines(_) if !columns.is_empty() => Err(Cause::LongClassList.into()),
        Block::Lines(text) => read_first_block(text),
        Block::TooLong => Err(Cause::LongLead.into()),
    };
    let (mut rows, mut place) = first.map_err(|error| error.or_not_text(blocks.text()))?;
    loop {
        match blocks.next()? {
            Block::Lines(text) => place = rows.read_some(place.continued(text))?,
            Block::Last(text) => return Ok(Players::File(rows.read_last(place.continued(text))?)),
            Block::TooLong => return Err(Cause::LongLine.on(place.line()).into()),
        }
    }
}

/// Begins a file that is too long to be a class list.
fn read_first_block(text: &str) -> Result<(Rows, Tokens<'static>), TextError> {
    let error = match Rows::first_in(text) {
        Ok(Some((mut rows, tokens))) => match rows.read_some(tokens) {
            Ok(place) => return Ok((rows, place)),
            Err(error) => error,
        },
        Ok(None) | Err(_) => Cause::LongLead.into(),
    };
    match as_class_list(text, &error) {
        Some(_) => Err(Cause::LongClassList.into()),
        None => Err(mistaken::explain(text, error)),
    }
}

pub(super) fn parse(text: &str, columns: &[Column]) -> Result<Players, TextError> {
    let read = if columns.is_empty() { parse_unaided(text) } else { parse_chosen(text, columns) };
    match read {
        Ok(Players::Class(list)) if is_garbage(text, &list, columns) => Err(Cause::NotText.into()),
        Ok(players) => Ok(players),
        Err(error) if island::parse(text).is_ok() => {
            Err(error.guessing(Some(Guess::LooksLikeIsland)))
        }
        Err(error) => Err(error.or_not_text(text)),
    }
}

/// Whether decoding has left nothing worth showing. A list that reads unaided in spite of some
/// lost letters gets only a warning.
fn is_garbage(text: &str, list: &ClassList, columns: &[Column]) -> bool {
    let is_lost = |name: &&str| {
        name.matches(REPLACEMENT_CHARACTER).count() > name.matches(char::is_alphabetic).count()
    };
    let lost_names = list.players().map(|entry| entry.name.as_str()).filter(is_lost).count();
    let first_line = text.lines().next().unwrap_or_default();
    first_line.contains('\0')
        || (list.doubt().is_some() && text.contains(['\0', REPLACEMENT_CHARACTER]))
        || (!columns.is_empty() && 2 * lost_names >= list.size())
}

fn parse_unaided(text: &str) -> Result<Players, TextError> {
    match rows::parse(text) {
        Ok(file) => Ok(match list_in(text, &file) {
            Some(list) => list.into(),
            None => Players::File(file),
        }),
        Err(error) => match as_class_list(text, &error) {
            Some(list) => Ok(list?.into()),
            None => Err(mistaken::explain(text, error)),
        },
    }
}

fn parse_chosen(text: &str, columns: &[Column]) -> Result<Players, TextError> {
    let as_rows = rows::parse(text);
    if let Err(error) = &as_rows
        && (island::resembles(text) || error.cause == Cause::Empty)
    {
        return Err(error.clone());
    }
    let list = class_list::chosen(text, columns)?;
    let numbered = as_rows.ok().and_then(|file| list.numbered_as(&file.game));
    Ok(numbered.unwrap_or(list).into())
}

/// The class list in a file that also reads as a player file. There is none unless its titles say
/// something new: that the second column is no N, or that the names are not all the rest.
fn list_in(text: &str, file: &PlayerFile) -> Option<ClassList> {
    let game = &file.game;
    if !file.has_header || game.names().is_empty() {
        return None;
    }
    let list = class_list::by_titles(text)?.ok()?.numbered_as(game)?;
    let has_other_names = list.names().is_ok_and(|names| names != *game.names());
    let says_more = !list.has_sure_numbers() || has_other_names;
    (says_more && list.doubt().is_none()).then_some(list)
}

/// Reads a file that is no player file, because of `error`. `None` if it is no class list either.
fn as_class_list(text: &str, error: &TextError) -> Option<Result<ClassList, TextError>> {
    if island::resembles(text) {
        return None;
    }
    // Rows that went well up to a wrong index have lost a player, which a table must not hide.
    let has_gap = matches!(error.cause, Cause::WrongIndex { expected: 2.. });
    match class_list::by_titles(text) {
        Some(Ok(list)) if has_gap && list.number_column().is_some() => None,
        None if error.is_about_first_row() => class_list::by_shape(text),
        titled => titled,
    }
}
