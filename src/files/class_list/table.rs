//! A whole file as rows of cells. A list with one name on each line is a table of one column.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::cell::{is_address, is_value};
use super::split::{Record, SEPARATORS, blank_quoted_cells, split};
use super::title::Title;
use crate::files::text::{Value, starts_comment};
use crate::safe_text::{is_line_break, without_invisible_marks};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// The non-empty rows.
    pub rows: Vec<Row>,
    /// The line of the first quote that is never closed.
    pub open_quote: Option<usize>,
    pub separator: Option<char>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub line: usize,
    pub follows_empty_row: bool,
    pub cells: Vec<String>,
}

impl Table {
    /// Splits `text` at the separator named by a `sep=` line, or else at the likeliest separator.
    pub fn of(text: &str) -> Self {
        let (text, named) = without_separator_line(with_plain_lines(text));
        match named.or_else(|| Self::likeliest_separator(&text)) {
            Some(separator) => Self::cut(&text, Some(separator)),
            None => Self::cut(&text, None).with_numbers_apart(),
        }
    }

    /// Picks the separator that splits the most rows. Separators inside quotes do not count.
    fn likeliest_separator(text: &str) -> Option<char> {
        let text = blank_quoted_cells(text);
        let present = SEPARATORS.into_iter().filter(|&separator| text.contains(separator));
        let tables = present.map(|separator| Self::cut(&text, Some(separator)));
        let votes = |table: &Self| Reverse((table.split_rows().count(), table.splits_header()));
        let best = tables.filter(Self::has_columns).min_by_key(votes)?;
        best.separator.filter(|_| !best.is_family_name_first(&text))
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    fn cut(text: &str, separator: Option<char>) -> Self {
        let split = split(text, separator);
        let mut rows = Vec::new();
        let mut follows_empty_row = false;
        let mut cut_records = split.records.iter().filter(|record| record.cells.len() > 1);
        // The outer bars of `| Ann | Lee |` are borders, not separators.
        let has_borders =
            separator == Some('|') && cut_records.all(|record| is_bordered(&record.cells));
        for Record { line, mut cells } in split.records {
            if has_borders && is_bordered(&cells) {
                cells.pop();
                cells.remove(0);
            }
            let row = Row { line, follows_empty_row, cells };
            follows_empty_row = row.is_empty();
            if !follows_empty_row {
                rows.push(row);
            }
        }
        Self { rows, open_quote: split.open_quote, separator }
    }

    fn split_rows(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| row.cells.len() > 1 && !starts_comment(row.cell(0)))
    }

    fn splits_header(&self) -> bool {
        self.split_rows().any(Row::has_title_for_names)
    }

    /// Whether there is more than one separator for every two rows, or a separator splits a header.
    fn has_columns(&self) -> bool {
        let cuts: usize = self.split_rows().map(|row| row.cells.len() - 1).sum();
        2 * cuts > self.rows.len() || self.splits_header()
    }

    /// Whether the only separator is the comma of "Lee, Ann", which is part of the name.
    fn is_family_name_first(&self, text: &str) -> bool {
        let is_name = |row: &Row| row.cells.len() == 2 && row.has_only_words();
        self.separator == Some(',')
            && text.matches(',').count() == text.matches(", ").count()
            && self.split_rows().all(|row| is_name(row) && !row.has_title_for_names())
    }

    /// If most names are followed by numbers, as in "Ann 3", moves the numbers into their own
    /// columns. Does nothing if that would leave the names identical ("Student 1", "Student 2"), or
    /// if the first row is a lone title such as "Name".
    fn with_numbers_apart(mut self) -> Self {
        let parted: Vec<_> = self.rows.iter().map(|row| last_numbers_apart(row.cell(0))).collect();
        let numbered = parted.iter().filter(|cells| cells.len() > 1);
        let names: HashSet<&str> = numbered.map(|cells| cells[0].as_str()).collect();
        let Some(first) = self.rows.first() else { return self };
        if 2 * names.len() <= self.rows.len() || Title::of(first.cell(0)).is_name() {
            return self;
        }
        let titles = first.cell(0).rsplit_once(' ').filter(|(_, last)| Title::of(last) == Title::N);
        let header = titles.map(|(names, numbers)| vec![names.into(), numbers.into()]);
        for (row, cells) in self.rows.iter_mut().zip(parted) {
            row.cells = cells;
        }
        if let Some(header) = header {
            self.rows[0].cells = header;
        }
        self
    }
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The non-empty cells, each with its column.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    /// Whether more than one cell is non-empty. A caption has only one.
    pub fn has_several_cells(&self) -> bool {
        self.filled().nth(1).is_some()
    }

    /// How many cells it has, less any empty ones at its end.
    pub fn width(&self) -> usize {
        self.filled().last().map_or(0, |(column, _)| column + 1)
    }

    pub fn has_only_words(&self) -> bool {
        !self.cells.iter().any(|cell| is_value(cell))
    }

    pub fn has_address(&self) -> bool {
        self.cells.iter().any(|cell| cell.split(' ').any(is_address))
    }

    pub fn has_title_for_names(&self) -> bool {
        self.filled().any(|(_, cell)| Title::of(cell).is_name())
    }

    /// A ruled line, such as `|---|---|`, counts as empty.
    fn is_empty(&self) -> bool {
        self.cells.iter().all(|cell| cell.chars().all(|c| "-=+:,;` \t".contains(c)))
    }
}

/// Normalises line breaks to `\n`, and removes invisible characters.
fn with_plain_lines(text: &str) -> String {
    without_invisible_marks(text)
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace(is_line_break, "\n")
        .replace('\x1a', "")
}

/// Empties a first line such as `sep=;`, and gives the separator that it names.
fn without_separator_line(text: String) -> (String, Option<char>) {
    let (first, rest) = text.split_at(text.find('\n').unwrap_or(text.len()));
    match first.trim_matches('"').strip_prefix("sep=") {
        Some(named) => (rest.into(), named.chars().next()),
        None => (text, None),
    }
}

fn is_bordered(cells: &[String]) -> bool {
    matches!(cells, [first, _, .., last] if first.is_empty() && last.is_empty())
}

/// Splits the trailing whole numbers off `line`, each into its own cell.
fn last_numbers_apart(line: &str) -> Vec<String> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let is_number = |word: &&&str| matches!(Value::of(word), Value::Whole(_));
    let numbers = words.iter().skip(1).rev().take_while(is_number).count();
    let (name, numbers) = words.split_at(words.len() - numbers);
    let mut cells = vec![name.join(" ")];
    cells.extend(numbers.iter().map(|&number| number.into()));
    cells
}
