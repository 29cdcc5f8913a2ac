//! Text cut into rows and cells, as a spreadsheet writes them.
//!
//! The usual CSV libraries do not report a quote that is never closed, and do not see one that
//! follows a space. Either would lose pupils without a word.

use super::cell::{is_address, is_value};
use crate::safe_text::{is_line_break, visible};

/// The rarer a character is within a cell, the earlier it comes.
const SEPARATORS: [char; 4] = ['\t', ';', ',', '，'];

/// A file's text, with every line ending in `\n` and nothing invisible in it.
pub struct Text {
    lines: String,
    /// What a first line such as `sep=;` names. That line is left blank.
    separator: Option<char>,
}

impl Text {
    pub fn new(text: &str) -> Self {
        let lines = visible(text)
            .replace("\r\r\n", "\n")
            .replace("\r\n", "\n")
            .replace(is_line_break, "\n")
            .replace('\x1a', "");
        let (first, rest) = lines.split_at(lines.find('\n').unwrap_or(lines.len()));
        match first.trim_matches('"').strip_prefix("sep=") {
            Some(named) => Self { lines: rest.into(), separator: named.chars().next() },
            None => Self { lines, separator: None },
        }
    }

    /// Each line with its number.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (1..).zip(self.lines.lines())
    }

    /// The text as each of its separators would cut it, the likeliest first.
    pub fn sheets(&self) -> Vec<Sheet> {
        let others = SEPARATORS.into_iter().filter(|&other| Some(other) != self.separator);
        let separators = self.separator.into_iter().chain(others);
        let present = separators.filter(|&separator| self.has_outside_quotes(separator));
        let mut sheets: Vec<Sheet> =
            present.map(|separator| Sheet::cut(&self.lines, separator)).collect();
        sheets.sort_by_key(|sheet| !sheet.has_columns());
        sheets
    }

    fn has_outside_quotes(&self, separator: char) -> bool {
        let mut unquoted = self.lines.lines().flat_map(|line| line.split('"').step_by(2));
        unquoted.any(|text| text.contains(separator))
    }
}

pub struct Sheet {
    /// Without the empty ones.
    pub rows: Vec<Row>,
    /// The line of the first quote that is never closed.
    pub open_quote: Option<usize>,
    pub separator: char,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub line: usize,
    pub follows_empty_row: bool,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells that are not empty, each with its column.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    /// Whether it fills several cells, as a title line does not.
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
}

impl Sheet {
    fn cut(text: &str, separator: char) -> Self {
        let mut reader = Reader { rest: text, line: 1, separator, open_quote: None };
        let mut rows = Vec::new();
        let mut follows_empty_row = false;
        while !reader.rest.is_empty() {
            let row = Row { line: reader.line, follows_empty_row, cells: reader.row() };
            follows_empty_row = row.filled().next().is_none();
            if !follows_empty_row {
                rows.push(row);
            }
        }
        Self { rows, open_quote: reader.open_quote, separator }
    }

    /// Whether the separator cuts most of the rows.
    pub fn has_columns(&self) -> bool {
        2 * self.rows_cut() > self.rows.len()
    }

    pub fn rows_cut(&self) -> usize {
        self.rows.iter().filter(|row| row.cells.len() > 1).count()
    }

    pub fn cuts_line(&self, line: usize) -> bool {
        self.rows.iter().any(|row| row.line == line && row.has_several_cells())
    }
}

struct Reader<'a> {
    rest: &'a str,
    line: usize,
    separator: char,
    open_quote: Option<usize>,
}

impl Reader<'_> {
    fn row(&mut self) -> Vec<String> {
        let mut cells = vec![self.cell()];
        while let Some(rest) = self.rest.strip_prefix(self.separator) {
            self.rest = rest;
            cells.push(self.cell());
        }
        self.rest = self.rest.strip_prefix('\n').unwrap_or(self.rest);
        self.line += 1;
        cells
    }

    fn cell(&mut self) -> String {
        let (bare, after) = self.split_at_end_of_cell(self.rest);
        if bare.trim_start().starts_with('"') {
            if let Some(cell) = self.quoted_cell() {
                return cell;
            }
            self.open_quote.get_or_insert(self.line);
        }
        self.rest = after;
        bare.trim().into()
    }

    /// Reads a cell that starts with a quote, unless nothing closes that quote.
    fn quoted_cell(&mut self) -> Option<String> {
        let (_, inside) = self.rest.split_once('"')?;
        let (quoted, after_quote) = split_at_closing_quote(inside)?;
        let (tail, after) = self.split_at_end_of_cell(after_quote);
        // `"Red" Lee` is one cell. In other cases with a tail, the quote opens some later cell.
        let line_breaks = quoted.matches('\n').count();
        if !tail.trim().is_empty() && (line_breaks > 0 || tail.contains('"')) {
            return None;
        }
        self.rest = after;
        self.line += line_breaks;
        Some((quoted.replace("\"\"", "\"") + tail).trim().into())
    }

    fn split_at_end_of_cell<'t>(&self, text: &'t str) -> (&'t str, &'t str) {
        text.split_at(text.find([self.separator, '\n']).unwrap_or(text.len()))
    }
}

/// What comes before and after the first quote that is not doubled.
fn split_at_closing_quote(text: &str) -> Option<(&str, &str)> {
    let mut from = 0;
    loop {
        let quote = from + text[from..].find('"')?;
        let after = &text[quote + 1..];
        if !after.starts_with('"') {
            return Some((&text[..quote], after));
        }
        from = quote + 2;
    }
}
