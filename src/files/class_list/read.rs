//! Which layout a class list has.

use super::cell::{could_be_name, is_labelled};
use super::class::ClassList;
use super::column::Column;
use super::list::List;
use super::sheet::{Row, Text};
use super::table::Table;
use super::title::Title;
use crate::files::text::{Cause, TextError};

/// Reads a table whose titles say where the names are. `None` if there is none.
pub fn by_titles(text: &str) -> Option<Result<ClassList, TextError>> {
    let sheets = Text::new(text).sheets();
    let table = Table::with_name_titles(&sheets)?;
    Some(table.class_list(&[]).and_then(with_players))
}

/// Reads one name a line, or a table with no known titles. `None` if it is neither.
pub fn by_shape(text: &str) -> Option<Result<ClassList, TextError>> {
    let text = Text::new(text);
    let list = List::read(&text, None);
    if list.is_mostly_names() {
        return Some(list.class_list(&[]).and_then(with_players));
    }
    let sheets = text.sheets();
    let table = Table::untitled(&sheets)?;
    match &table.sheet().rows[..] {
        // As in `Player 1: 3, Player 2: 5`.
        [only] if is_labelled(only.cell(0)) => None,
        [only] if is_row_of_names(only) => Some(Err(Cause::NamesInOneLine.on(only.line))),
        _ if table.could_be_class() => Some(table.class_list(&[])),
        _ => None,
    }
}

/// Reads the columns that the user chose, whatever the layout.
pub fn chosen(text: &str, columns: &[Column]) -> Result<ClassList, TextError> {
    let text = Text::new(text);
    let sheets = text.sheets();
    let titles: Vec<&str> = columns.iter().filter_map(Column::title).collect();
    let list = List::read(&text, titles.first().copied());
    // Under a header of one cell, the comma in "Lee, Ann" is part of the name.
    let wants_one_column = !titles.is_empty() || columns == [Column::Number(1)];
    let is_list = wants_one_column && list.has_header() && list.is_mostly_names();
    let table = Table::titled(&sheets, &titles)
        .or_else(|| Table::with_name_titles(&sheets))
        .or_else(|| Table::untitled(&sheets).filter(|_| !is_list));
    match table {
        Some(table) => with_players(table.class_list(columns)?),
        None => with_players(list.class_list(columns)?),
    }
}

fn with_players(list: ClassList) -> Result<ClassList, TextError> {
    if list.size() == 0 {
        return Err(Cause::NoNames(list.listed_columns()).into());
    }
    Ok(list)
}

fn is_row_of_names(row: &Row) -> bool {
    row.filled().all(|(_, cell)| could_be_name(cell) && !Title::of(cell).marks_header())
}
