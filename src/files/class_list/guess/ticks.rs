//! Guesses which rows are pupils, and which of those the user should check.
//!
//! A row is unticked only if it is certainly not a pupil. The user will notice an extra name on the
//! ring at once, but may not notice a missing one.

use super::Given;
use super::columns::Columns;
use super::section::{Section, has_word_for_value};
use crate::files::class_list::cell::{
    count_numbers, is_error, is_labelled, is_summary, may_be_summary,
};
use crate::files::class_list::choice::{Tick, name};
use crate::files::class_list::remark::Remark;
use crate::files::class_list::table::{Row, Table};
use crate::files::text::{ends_cell, starts_comment};

pub fn for_each_row(
    table: &Table,
    section: &Section,
    columns: &Columns,
    name_columns: &[usize],
    given: Given,
) -> Vec<Tick> {
    let body = ClassRows::new(table, section, columns, name_columns, given);
    let last_line = body.rows.last().map_or(0, |row| row.line);
    let mut ticks = vec![Tick::Off(Remark::AboveNames); section.body.start];
    if let Some(header) = section.header {
        ticks[header] = Tick::Off(Remark::Header);
    }
    ticks.extend(body.ticks());
    ticks.resize(table.rows.len(), Tick::Off(Remark::OtherTable { last_line }));
    ticks
}

/// The rows of the class's section, and what most of them are like.
struct ClassRows<'a> {
    table: &'a Table,
    header: Option<&'a Row>,
    rows: &'a [Row],
    columns: &'a Columns<'a>,
    name_columns: &'a [usize],
    /// Whether the user has implied that every row is a pupil, by naming the columns or numbering
    /// the rows. If so, a word such as "Total" is not enough to untick a row.
    trusts_all_rows: bool,
    usually_has_id: bool,
    usually_filled: usize,
}

impl<'a> ClassRows<'a> {
    fn new(
        table: &'a Table,
        section: &Section,
        columns: &'a Columns<'a>,
        name_columns: &'a [usize],
        given: Given,
    ) -> Self {
        let rows = &table.rows[section.body.clone()];
        let with_id = rows.iter().filter(|row| columns.has_id(row)).count();
        let mut filled: Vec<usize> = rows.iter().map(|row| row.filled().count()).collect();
        filled.sort_unstable();
        Self {
            table,
            header: section.header.map(|at| &table.rows[at]),
            rows,
            columns,
            name_columns,
            trusts_all_rows: !given.columns().is_empty() || columns.is_player_file(),
            usually_has_id: 2 * with_id > rows.len(),
            usually_filled: filled.get(filled.len() / 2).copied().unwrap_or(0),
        }
    }

    fn ticks(&self) -> Vec<Tick> {
        let captions = self.count_captions();
        let mut is_in_comment = false;
        let mut ticks = Vec::new();
        for (at, row) in self.rows.iter().enumerate() {
            is_in_comment |= row.cell(0).starts_with("/*");
            ticks.push(if is_in_comment || self.is_comment(row) {
                Tick::Off(Remark::Comment)
            } else if at < captions {
                Tick::Off(Remark::AboveNames)
            } else {
                self.tick(at, captions)
            });
            is_in_comment &= !row.cells.iter().any(|cell| cell.contains("*/"));
        }
        ticks
    }

    /// A row with a cell for every column is not a comment, since its `#` may start an ID.
    fn is_comment(&self, row: &Row) -> bool {
        let is_short = self.table.separator.is_none() || row.cells.len() < self.columns.width();
        is_short && starts_comment(row.cell(0)) && !is_error(row.cell(0))
    }

    /// Where there is no header, how many rows at the top are plainly unlike the rest.
    fn count_captions(&self) -> usize {
        if self.header.is_some() {
            0
        } else if let Some(first) = self.start_of_numbering() {
            first
        } else if self.table.separator.is_some() && self.usually(|row| row.cells.len() > 1) {
            let is_caption = |pair: &&[Row]| {
                pair[0].width() == 1 && (pair[1].follows_empty_row || self.is_unlike_name(&pair[0]))
            };
            self.rows.windows(2).take_while(is_caption).count()
        } else if self.trusts_all_rows || self.usually(|row| self.is_unlike_name(row)) {
            0
        } else {
            let is_caption = |row: &&Row| self.is_unlike_name(row) || self.is_comment(row);
            self.rows.iter().take_while(is_caption).count()
        }
    }

    /// The row that has the number 1, if most rows are numbered from there.
    fn start_of_numbering(&self) -> Option<usize> {
        let is_numbered = |row: &Row| row.cell(0).starts_with(char::is_numeric);
        let first = self.rows.iter().position(is_numbered)?;
        let number = self.rows[first].cell(0).split(|c: char| !c.is_numeric()).next();
        (number == Some("1") && self.usually(is_numbered)).then_some(first)
    }

    fn usually(&self, holds: impl Fn(&Row) -> bool) -> bool {
        2 * self.rows.iter().filter(|row| holds(row)).count() > self.rows.len()
    }

    /// Whether the row's name has a number, a label or a separator in it, such as "Period 3".
    fn is_unlike_name(&self, row: &Row) -> bool {
        let name = self.name(row).replacen(", ", " ", 1);
        name.contains(char::is_numeric) || name.contains(ends_cell) || is_labelled(&name)
    }

    fn name(&self, row: &Row) -> String {
        name(self.table, row, self.name_columns)
    }

    fn tick(&self, at: usize, first_pupil: usize) -> Tick {
        let row = &self.rows[at];
        if self.header.is_some_and(|header| header.cells == row.cells) {
            return Tick::Off(Remark::Header);
        }
        let is_mostly_empty = 2 * row.filled().count() <= self.usually_filled;
        if let Some(tick) = self.tick_as_summary(row) {
            tick
        } else if self.usually_has_id && !self.columns.has_id(row) {
            Tick::Check(Remark::NoId)
        } else if row.cells.iter().any(|cell| self.holds_rows(cell)) {
            Tick::Check(Remark::RunsOn)
        } else if self.header.is_some_and(|header| row.width() > header.cells.len()) {
            Tick::Check(Remark::ExtraCells)
        } else if is_mostly_empty {
            Tick::Check(Remark::MostlyEmpty)
        } else if self.may_be_header(at, first_pupil) {
            Tick::Check(Remark::MaybeHeader)
        } else if self.may_not_be_name(row) {
            Tick::Check(Remark::NotAName)
        } else {
            Tick::On
        }
    }

    fn tick_as_summary(&self, row: &Row) -> Option<Tick> {
        let name = self.name(row);
        let has_summary_word = if name.is_empty() {
            row.cells.iter().any(|cell| is_summary(cell))
        } else {
            is_summary(&name)
        };
        // In a one-column list, `Ann: absent` is probably a pupil, so only a final colon counts.
        let is_note =
            if self.columns.width() > 1 { is_labelled(&name) } else { name.ends_with(':') };
        if !has_summary_word && !is_note && !may_be_summary(&name) {
            return None;
        }
        // "Sum" could be a pupil's name, but not if the row is half empty and has figures in it.
        let is_half_empty = 2 * row.filled().count() <= self.columns.width();
        let has_only_figures = is_half_empty && !row.has_only_words();
        let is_bare_note = is_note && (row.width() == 1 || name.contains(char::is_numeric));
        let is_sure =
            has_only_figures || (!self.trusts_all_rows && (has_summary_word || is_bare_note));
        Some(if is_sure { Tick::Off(Remark::Summary) } else { Tick::Check(Remark::Summary) })
    }

    fn may_not_be_name(&self, row: &Row) -> bool {
        let is_odd_line = self.header.is_none() && row.cells.len() == 1 && self.is_unlike_name(row);
        is_odd_line || (!self.trusts_all_rows && count_numbers(&self.name(row)) > 1)
    }

    /// Whether the cell seems to contain whole rows, as happens between two stray quotes.
    fn holds_rows(&self, cell: &str) -> bool {
        let separators = cell.matches(|c| Some(c) == self.table.separator).count();
        cell.contains('\n') && separators + 1 >= self.columns.width()
    }

    /// Whether the row has several cells, all words, and is where a table could start. That is
    /// either the top of a list with no header, or after an empty row. In the second case it must
    /// also have a word in a column where the previous row has a value, such as a number.
    fn may_be_header(&self, at: usize, first_pupil: usize) -> bool {
        let row = &self.rows[at];
        let is_at_start = if at == first_pupil {
            self.header.is_none() && self.rows.len() > 1
        } else {
            row.follows_empty_row && has_word_for_value(row, &self.rows[at - 1])
        };
        is_at_start && row.has_several_cells() && row.has_only_words()
    }
}
