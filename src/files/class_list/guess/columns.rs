//! Which columns of a section hold the names, and which the Ns.

use std::collections::HashSet;

use super::section::Section;
use crate::files::class_list::cell::could_be_name;
use crate::files::class_list::choice::NamesFrom;
use crate::files::class_list::column::{Column, Label};
use crate::files::class_list::table::{Row, Table};
use crate::files::class_list::title::Title;
use crate::files::text::{Cause, ColumnList, TextError, Value, before_comment, starts_comment};

pub struct Columns<'a> {
    header: Option<&'a Row>,
    body: &'a [Row],
    /// One for each column.
    titles: Vec<Title>,
    /// The columns in which most cells could be names.
    with_words: Vec<usize>,
}

impl<'a> Columns<'a> {
    pub fn of(table: &'a Table, section: &Section) -> Self {
        let header = section.header.map(|at| &table.rows[at]);
        let body = &table.rows[section.body.clone()];
        let width = body.iter().chain(header).map(|row| row.cells.len()).max().unwrap_or(0);
        let title = |column| header.map_or(Title::Unknown, |row| Title::of(row.cell(column)));
        let titles = (0..width).map(title).collect();
        Self { header, body, titles, with_words: with_words(body.iter()) }
    }

    pub fn width(&self) -> usize {
        self.titles.len()
    }

    pub fn has_titled_names(&self) -> bool {
        self.with_words.iter().any(|&column| self.titles[column].is_name())
    }

    pub fn likeliest_for_names(&self) -> Option<usize> {
        let titled = self.with_words.iter().find(|&&column| self.titles[column].is_name());
        titled.or(self.with_words.first()).copied()
    }

    /// Where the names are, or `None` if that is ambiguous.
    pub fn of_names(&self) -> Option<NamesFrom> {
        if self.has_titled_names() {
            return self.of_titled_names().map(NamesFrom::Columns);
        }
        match (&self.with_words[..], self.body) {
            ([only], _) => Some(NamesFrom::Columns(vec![*only])),
            ([_, _, ..], [_]) if self.header.is_none() => Some(NamesFrom::EachCell),
            _ => None,
        }
    }

    /// The columns titled as names, with the given name first. `None` if two of them are for the
    /// same part of the name.
    fn of_titled_names(&self) -> Option<Vec<usize>> {
        let mut columns = Vec::new();
        for part in Title::NAME_PARTS {
            // Skip columns of numbers: one titled "Player" or "Student" may hold indices or IDs.
            let is_part =
                |&&column: &&usize| self.titles[column] == part && !self.is_redundant(column);
            let mut titled = self.with_words.iter().filter(is_part);
            columns.extend(titled.next());
            if titled.next().is_some() {
                return None;
            }
        }
        if let Some(&whole) = columns.iter().find(|&&column| self.titles[column] == Title::Name) {
            columns.retain(|&part| !self.is_within(part, whole));
        }
        Some(columns)
    }

    /// Whether this is a column such as "Preferred first name", and another column, such as "First
    /// name", already gives that part of the name.
    fn is_redundant(&self, column: usize) -> bool {
        let is_preferred = |column| self.title(column).to_lowercase().contains("preferred");
        let is_family_name = |column: usize| self.titles[column] == Title::FamilyName;
        let has_same_part = |other: usize| {
            self.titles[other] == Title::Name
                || (self.titles[other].is_name() && is_family_name(other) == is_family_name(column))
        };
        is_preferred(column)
            && self.with_words.iter().any(|&other| !is_preferred(other) && has_same_part(other))
    }

    /// Whether, in most rows, column `whole` contains the words of column `part` and more. One row
    /// is not enough to tell, since a pupil's given name and family name may share a word.
    fn is_within(&self, part: usize, whole: usize) -> bool {
        let repeats = |row: &&Row| {
            let words: HashSet<&str> = row.cell(whole).split([' ', ',']).collect();
            row.cell(part) != row.cell(whole)
                && row.cell(part).split(' ').all(|word| words.contains(word))
        };
        let with_part = || self.body.iter().filter(|row| !row.cell(part).is_empty());
        2 * with_part().filter(repeats).count() > with_part().count()
    }

    /// The column of Ns. It is the second column if the rows look like a player file. Otherwise it
    /// is the only column titled N, unless that column is empty.
    pub fn of_numbers(&self) -> Option<usize> {
        if self.is_player_file() {
            return Some(1);
        }
        let mut titled = (0..self.width()).filter(|&column| self.titles[column] == Title::N);
        let only = titled.next().filter(|_| titled.next().is_none())?;
        self.body.iter().any(|row| !row.cell(only).is_empty()).then_some(only)
    }

    /// Whether each row has its index, then a whole number, and no other number.
    pub fn is_player_file(&self) -> bool {
        let is_row_of = |player, row: &Row| {
            let mut rest = row.cells.iter().skip(2);
            whole(row.cell(0)) == Some(player)
                && whole(row.cell(1)).is_some()
                && !rest.any(|cell| cell.starts_with(char::is_numeric))
        };
        let rows = || self.body.iter().filter(|row| !starts_comment(row.cell(0)));
        rows().next().is_some() && (1..).zip(rows()).all(|(player, row)| is_row_of(player, row))
    }

    /// Detects a missing player in rows of an index and N: the indices start at 1 and then go
    /// wrong.
    pub fn missing_player_error(&self) -> Option<TextError> {
        if self.titles.get(1) != Some(&Title::N) {
            return None;
        }
        let indexed = self.body.iter().filter_map(|row| Some((whole(row.cell(0))?, row.line)));
        let (expected, (_, line)) =
            (1..).zip(indexed).find(|&(player, (index, _))| index != player as i64)?;
        (expected > 1).then(|| Cause::WrongIndex { expected }.on(line))
    }

    pub fn has_id(&self, row: &Row) -> bool {
        row.filled().any(|(column, _)| self.titles[column] == Title::Id)
    }

    pub fn find(&self, given: &[Column]) -> Result<Vec<usize>, TextError> {
        let titles: Vec<&str> = (0..self.width()).map(|column| self.title(column)).collect();
        let find_one = |column: &Column| match column.among(&titles)[..] {
            [only] => Ok(only),
            [] => Err(Cause::NoSuchColumn(column.to_string(), self.listed()).into()),
            _ => Err(Cause::TwoColumns(column.to_string(), self.listed()).into()),
        };
        given.iter().map(find_one).collect()
    }

    fn title(&self, column: usize) -> &'a str {
        self.header.map_or("", |header| header.cell(column))
    }

    /// The columns to list in an error. They are labelled from the header or, if there is none,
    /// from the first row that has several cells.
    pub fn listed(&self) -> ColumnList {
        let first = self.header.or(self.body.iter().find(|row| row.has_several_cells()));
        let label = |column| Label::new(column, first.map_or("", |row| row.cell(column)));
        ColumnList::new((0..self.width()).map(label))
    }
}

/// The columns in which most of the cells of `rows` could be names.
pub fn with_words<'a>(rows: impl Iterator<Item = &'a Row>) -> Vec<usize> {
    // For each column, the number of possible names minus the number of other non-empty cells.
    let mut balances = Vec::<isize>::new();
    for (column, cell) in rows.flat_map(Row::filled) {
        if balances.len() <= column {
            balances.resize(column + 1, 0);
        }
        balances[column] += if could_be_name(cell) { 1 } else { -1 };
    }
    (0..balances.len()).filter(|&column| balances[column] > 0).collect()
}

fn whole(cell: &str) -> Option<i64> {
    match Value::of(before_comment(cell).trim()) {
        Value::Whole(number) => Some(number),
        Value::Unfit(_) => None,
    }
}
