//! Guesses the initial choice of rows and columns. All guessing about a class happens here.

mod columns;
mod section;
mod ticks;

use self::columns::Columns;
pub use self::columns::with_words;
use self::section::Section;
use super::choice::{Choice, NamesFrom};
use super::column::Column;
use super::table::Table;
use crate::files::text::{Cause, TextError};

/// The user's constraints on the guess.
#[derive(Clone, Copy, Debug)]
pub enum Given<'a> {
    /// The columns that `--column` chose for the names. It may be empty.
    Columns(&'a [Column]),
    Header(usize),
}

impl<'a> Given<'a> {
    fn columns(self) -> &'a [Column] {
        match self {
            Self::Columns(columns) => columns,
            Self::Header(_) => &[],
        }
    }
}

/// Fails only if a given column is not in the table.
pub fn guess(table: &Table, given: Given) -> Result<Choice, TextError> {
    let section = Section::of_class(table, given);
    let columns = Columns::of(table, &section);
    let mut doubt = None;
    let names = if !given.columns().is_empty() {
        NamesFrom::Columns(columns.find(given.columns())?)
    } else if let Some(names) = columns.of_names() {
        names
    } else {
        doubt = Some(Cause::UnclearColumns(columns.listed()).into());
        NamesFrom::Columns(columns.likeliest_for_names().into_iter().collect())
    };
    Ok(Choice {
        header: section.header,
        numbers: columns.of_numbers(),
        ticks: ticks::for_each_row(table, &section, &columns, names.columns(), given),
        doubt: doubt.or_else(|| columns.missing_player_error()),
        names,
    })
}
