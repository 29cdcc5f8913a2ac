//! A class list as a spreadsheet or a gradebook exports it: columns in any order, most often under
//! a header.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::cell::could_be_name;
use super::class::ClassList;
use super::column::{Column, is_same_title};
use super::line::Line;
use super::remark::Remark;
use super::sheet::{Row, Sheet};
use super::split::{self, Bounds};
use super::title::Title;
use crate::files::text::{Cause, TextError, starts_comment};

/// Whether most rows have an ID is judged by so many of the first.
const ROWS_SAMPLED: usize = 12;

pub struct Table<'a> {
    sheet: &'a Sheet,
    bounds: Bounds,
    /// One for each column.
    titles: Vec<Title>,
    /// For each column, whether most of what it has could be names.
    holds_names: Vec<bool>,
}

impl<'a> Table<'a> {
    /// The table whose titles say where its names are.
    pub fn with_name_titles(sheets: &'a [Sheet]) -> Option<Self> {
        Self::first_in(sheets, &[], |table| table.titled_name_column().is_some())
    }

    /// The table whose header has the titles that the user gave, or at least one of them.
    pub fn titled(sheets: &'a [Sheet], titles: &[&str]) -> Option<Self> {
        if titles.is_empty() {
            return None;
        }
        let has_all = |table: &Self| titles.iter().all(|title| table.has_title(title));
        let has_any = |table: &Self| titles.iter().any(|title| table.has_title(title));
        Self::first_in(sheets, titles, has_all).or_else(|| Self::first_in(sheets, titles, has_any))
    }

    /// The table of a file whose titles, if it has any, are not known.
    pub fn untitled(sheets: &'a [Sheet]) -> Option<Self> {
        let with_columns = sheets.iter().filter(|sheet| sheet.has_columns());
        let sheet = with_columns.min_by_key(|sheet| Reverse(sheet.rows_cut()))?;
        Self::class_in(sheet, &[], |_| true)
    }

    /// Passes over a table that a likelier separator cuts too. Its commas are within its cells.
    fn first_in(sheets: &'a [Sheet], given: &[&str], fits: impl Fn(&Self) -> bool) -> Option<Self> {
        sheets.iter().enumerate().find_map(|(place, sheet)| {
            let table = Self::class_in(sheet, given, &fits)?;
            let line = table.header()?.line;
            let cuts_too = |other: &Sheet| other.has_columns() && other.cuts_line(line);
            (!sheets[..place].iter().any(cuts_too)).then_some(table)
        })
    }

    /// The first table that fits, unless it is far smaller than another. Then it is about the
    /// course or its teachers.
    fn class_in(sheet: &'a Sheet, given: &[&str], fits: impl Fn(&Self) -> bool) -> Option<Self> {
        let all = split::tables(sheet, given).into_iter().map(|bounds| Self::new(sheet, bounds));
        let tables: Vec<Self> = all.filter(fits).collect();
        let most = tables.iter().map(Self::count_names).max()?;
        tables.into_iter().find(|table| most == 0 || 2 * table.count_names() > most)
    }

    fn new(sheet: &'a Sheet, bounds: Bounds) -> Self {
        let header = bounds.header.map(|at| &sheet.rows[at]);
        let body = &sheet.rows[bounds.body.clone()];
        let width = body.iter().chain(header).map(|row| row.cells.len()).max().unwrap_or(0);
        let title = |column| header.map_or(Title::Unknown, |row| Title::of(row.cell(column)));
        // For each column, its names less its other cells.
        let mut balances = vec![0_isize; width];
        for (column, cell) in body.iter().flat_map(Row::filled) {
            balances[column] += if could_be_name(cell) { 1 } else { -1 };
        }
        Self {
            sheet,
            bounds,
            titles: (0..width).map(title).collect(),
            holds_names: balances.into_iter().map(|balance| balance > 0).collect(),
        }
    }

    pub fn sheet(&self) -> &'a Sheet {
        self.sheet
    }

    /// Whether it has names, or at least a title that a class list would have.
    pub fn could_be_class(&self) -> bool {
        let is_titled = self.titles.iter().any(|title| title.marks_header());
        self.holds_names.contains(&true) || (is_titled && !self.titles.contains(&Title::N))
    }

    /// The class, named by the `chosen` columns. If there are none, the titles choose.
    pub fn class_list(&self, chosen: &[Column]) -> Result<ClassList, TextError> {
        if let Some(line) = self.sheet.open_quote {
            return Err(Cause::OpenQuote.on(line));
        }
        if let Some(header) = self.header().filter(|_| self.body().is_empty()) {
            return Err(Cause::OnlyHeader.on(header.line));
        }
        let mut list = ClassList::new(self.title_texts(), self.lines(chosen));
        if let [column] = self.columns_titled(Title::N)[..] {
            list.take_numbers_from(column);
        }
        if !chosen.is_empty() {
            list.choose(chosen)?;
        } else if let Some(columns) = self.name_columns() {
            list.take_names_from(columns);
        } else {
            list.take_names_from(Vec::from_iter(self.likeliest_name_column()));
            list.set_doubt(Cause::UnclearColumns(list.listed_columns()).into());
        }
        let columns = list.name_columns();
        let runs_on = |row: &&Row| columns.iter().any(|&column| row.cell(column).contains('\n'));
        match self.body().iter().find(runs_on) {
            Some(row) => Err(Cause::NameRunsOn.on(row.line)),
            None => Ok(list),
        }
    }

    fn header(&self) -> Option<&'a Row> {
        self.bounds.header.map(|at| &self.sheet.rows[at])
    }

    fn body(&self) -> &'a [Row] {
        &self.sheet.rows[self.bounds.body.clone()]
    }

    fn has_title(&self, title: &str) -> bool {
        self.header().is_some_and(|row| row.cells.iter().any(|cell| is_same_title(cell, title)))
    }

    fn title_texts(&self) -> Vec<String> {
        let mut texts = self.header().map(|header| header.cells.clone()).unwrap_or_default();
        texts.resize(self.titles.len(), String::new());
        texts
    }

    fn columns_titled(&self, title: Title) -> Vec<usize> {
        (0..self.titles.len()).filter(|&column| self.titles[column] == title).collect()
    }

    fn titled_name_column(&self) -> Option<usize> {
        let mut columns = 0..self.titles.len();
        columns.find(|&column| self.titles[column].is_name() && self.holds_names[column])
    }

    fn likeliest_name_column(&self) -> Option<usize> {
        let first_with_names = self.holds_names.iter().position(|&holds_names| holds_names);
        self.titled_name_column().or(first_with_names)
    }

    /// How many different names it has.
    fn count_names(&self) -> usize {
        let Some(column) = self.likeliest_name_column() else { return 0 };
        self.body().iter().map(|row| row.cell(column)).collect::<HashSet<_>>().len()
    }

    /// The given name first. `None` if the titles name no column, or two for the same part.
    fn name_columns(&self) -> Option<Vec<usize>> {
        let mut columns = Vec::new();
        for part in Title::NAME_PARTS {
            let mut titled = self.columns_titled(part);
            // "Player" may head the indices, and "Student" the IDs or the addresses.
            titled.retain(|&column| self.holds_names[column]);
            if titled.len() > 1 {
                return None;
            }
            columns.extend(titled);
        }
        if let Some(&whole) = columns.iter().find(|&&column| self.titles[column] == Title::Name) {
            columns.retain(|&part| !self.is_within(part, whole));
        }
        (!columns.is_empty()).then_some(columns)
    }

    /// Whether in most rows the column `whole` has the column `part` in it, and more. This is asked
    /// of the columns, since one pupil's given name and family name may well share a word.
    fn is_within(&self, part: usize, whole: usize) -> bool {
        let repeats = |row: &&Row| {
            let words: HashSet<&str> = row.cell(whole).split([' ', ',']).collect();
            row.cell(part) != row.cell(whole)
                && row.cell(part).split(' ').all(|word| words.contains(word))
        };
        let with_part = || self.body().iter().filter(|row| !row.cell(part).is_empty());
        2 * with_part().filter(repeats).count() > with_part().count()
    }

    /// Every row of the sheet, less a header with a title that is known or `chosen`.
    fn lines(&self, chosen: &[Column]) -> Vec<Line> {
        let usual = UsualRow::of(self);
        let last_line = self.body().last().map_or(0, |row| row.line);
        let is_header_sure = self.titles.iter().any(|title| title.marks_header())
            || chosen.iter().any(|column| column.title().is_some());
        let mut lines = Vec::new();
        for (at, row) in self.sheet.rows.iter().enumerate() {
            let remark = if Some(at) == self.bounds.header {
                if is_header_sure {
                    continue;
                }
                Some(Remark::Header)
            } else if at < self.bounds.body.start {
                Some(Remark::AboveNames)
            } else if at >= self.bounds.body.end {
                Some(Remark::OtherTable { last_line })
            } else {
                self.remark_on(at, &usual)
            };
            lines.push(Line { number: row.line, cells: row.cells.clone(), remark });
        }
        lines
    }

    /// `at` is a row of the body, by its place in the sheet.
    fn remark_on(&self, at: usize, usual: &UsualRow) -> Option<Remark> {
        let row = &self.sheet.rows[at];
        if self.header().is_some_and(|header| header.cells == row.cells) {
            Some(Remark::Header)
        } else if row.cells.len() < self.titles.len() && starts_comment(row.cell(0)) {
            Some(Remark::Comment)
        } else if usual.has_id && !self.has_id(row) && !row.has_address() {
            Some(Remark::NoId)
        } else if row.cells.iter().any(|cell| self.holds_rows(cell)) {
            Some(Remark::RunsOn)
        } else if self.header().is_some_and(|header| row.width() > header.cells.len()) {
            Some(Remark::ExtraCells)
        } else if 2 * row.filled().count() <= usual.filled {
            Some(Remark::MostlyEmpty)
        } else if self.may_be_header(at) {
            Some(Remark::MaybeHeader)
        } else {
            None
        }
    }

    /// Whether a row of words stands first, or starts afresh below rows that have values.
    fn may_be_header(&self, at: usize) -> bool {
        let row = &self.sheet.rows[at];
        let is_at_start = if at == self.bounds.body.start {
            self.header().is_none()
        } else {
            row.follows_empty_row && !self.sheet.rows[at - 1].has_only_words()
        };
        is_at_start && row.has_only_words()
    }

    fn has_id(&self, row: &Row) -> bool {
        row.filled().any(|(column, _)| self.titles[column] == Title::Id)
    }

    /// Two stray quotes make one cell of all the rows between them.
    fn holds_rows(&self, cell: &str) -> bool {
        cell.contains('\n') && cell.matches(self.sheet.separator).count() + 1 >= self.titles.len()
    }
}

/// What most rows of a table are like.
struct UsualRow {
    has_id: bool,
    /// How many cells it fills.
    filled: usize,
}

impl UsualRow {
    fn of(table: &Table) -> Self {
        let first = &table.body()[..table.body().len().min(ROWS_SAMPLED)];
        let with_id = first.iter().filter(|row| table.has_id(row)).count();
        let mut filled: Vec<usize> = table.body().iter().map(|row| row.filled().count()).collect();
        filled.sort_unstable();
        Self {
            has_id: 2 * with_id > first.len(),
            filled: filled.get(filled.len() / 2).copied().unwrap_or(0),
        }
    }
}
