//! Splits a sheet into tables. An export often has a summary above the class, and a log below it.

use std::collections::HashSet;
use std::ops::Range;

use super::cell::is_value;
use super::column::is_same_title;
use super::sheet::{Row, Sheet};
use super::title::Title;

/// Where a table is in [`Sheet::rows`].
pub struct Bounds {
    pub header: Option<usize>,
    pub body: Range<usize>,
}

/// The tables of `sheet`, in order. The `given` titles are known to head names.
pub fn tables(sheet: &Sheet, given: &[&str]) -> Vec<Bounds> {
    let splitter = Splitter::new(&sheet.rows, given);
    let mut tables = Vec::new();
    let mut next = sheet.rows.iter().position(Row::has_several_cells);
    while let Some(first) = next {
        let end = splitter.end_of_table(first);
        // Every table but the first was found by its header.
        if tables.is_empty() && !splitter.is_header(first, end) {
            tables.push(Bounds { header: None, body: splitter.start_without_header(first)..end });
        } else {
            tables.push(Bounds { header: Some(first), body: first + 1..end });
        }
        next = (end..sheet.rows.len()).find(|&at| sheet.rows[at].has_several_cells());
    }
    tables
}

struct Splitter<'a> {
    rows: &'a [Row],
    given: &'a [&'a str],
    /// Each text that a column has in two rows running. It is no title, even if it is "Student".
    repeated: HashSet<(usize, &'a str)>,
}

impl<'a> Splitter<'a> {
    fn new(rows: &'a [Row], given: &'a [&'a str]) -> Self {
        let mut repeated = HashSet::new();
        for (above, row) in rows.iter().zip(rows.iter().skip(1)) {
            if above.cells != row.cells {
                repeated.extend(row.filled().filter(|&(column, cell)| above.cell(column) == cell));
            }
        }
        Self { rows, given, repeated }
    }

    /// A table ends where another begins. That one's caption, after an empty row, is part of it.
    fn end_of_table(&self, first: usize) -> usize {
        let header = &self.rows[first];
        let has_name_title = self.name_title(header).is_some();
        let mut last_full = header;
        let mut gap = None;
        for (at, row) in self.rows.iter().enumerate().skip(first + 1) {
            if row.follows_empty_row {
                gap.get_or_insert(at);
            }
            if !row.has_several_cells() {
                continue;
            }
            let is_set_apart = || gap.is_some() && self.breaks_pattern(at, last_full, header);
            let begins_table = if row.cells == header.cells {
                // With no caption of its own, it is only the header again on a new page.
                gap.is_some_and(|gap| gap < at)
            } else if has_name_title {
                self.is_second_header(row, last_full, header, gap.is_some()) || is_set_apart()
            } else {
                self.name_title(row).is_some() || is_set_apart()
            };
            if begins_table {
                return gap.unwrap_or(at);
            }
            last_full = row;
            gap = None;
        }
        self.rows.len()
    }

    /// Whether a row below the `header` of a class has a title for names, and one more sign of a
    /// header. The title is not enough, since "Player" is a family name too.
    fn is_second_header(&self, row: &'a Row, above: &Row, header: &Row, follows_gap: bool) -> bool {
        let Some((column, title)) = self.name_title(row) else { return false };
        if could_be_role(row, column, above, header) {
            return false;
        }
        follows_gap || title == header.cell(column) || self.count_titles(row) > 1
    }

    fn is_header(&self, at: usize, end_of_table: usize) -> bool {
        let row = &self.rows[at];
        let is_titled = self.name_title(row).is_some() || self.count_titles(row) > 0;
        is_titled || self.is_words_above_values(row, &self.rows[at + 1..end_of_table])
    }

    /// The rows just above the `first` full one, which have only a name, belong to the table too.
    fn start_without_header(&self, first: usize) -> usize {
        let mut start = first;
        while start > 0
            && !self.rows[start].follows_empty_row
            && self.rows[start - 1].cells.len() > 1
        {
            start -= 1;
        }
        start
    }

    /// The first cell of `row` that is a title for names, with its column.
    fn name_title(&self, row: &'a Row) -> Option<(usize, &'a str)> {
        let could_be_header = !row.cell(0).starts_with(char::is_numeric) && !row.has_address();
        self.new_cells(row).find(|&(_, cell)| {
            let is_given = self.given.iter().any(|title| is_same_title(cell, title));
            is_given || (could_be_header && Title::of(cell).is_name())
        })
    }

    /// How many different titles it has, of those that mark a header.
    fn count_titles(&self, row: &'a Row) -> usize {
        let titles = self.new_cells(row).map(|(_, cell)| Title::of(cell));
        titles.filter(|title| title.marks_header()).collect::<HashSet<_>>().len()
    }

    /// How a header shows when none of its titles is known.
    fn is_words_above_values(&self, row: &'a Row, below: &[Row]) -> bool {
        let has_value = |other: &&Row| {
            other.filled().any(|(column, cell)| is_value(cell) && !row.cell(column).is_empty())
        };
        self.has_only_new_words(row) && 2 * below.iter().filter(has_value).count() > below.len()
    }

    /// Whether a row of words, with the row below it, gives at least two signs of being a header.
    /// Words in the place of values are only one sign, since a pupil may be "absent" from each
    /// test.
    fn breaks_pattern(&self, at: usize, above: &Row, header: &Row) -> bool {
        let row = &self.rows[at];
        let Some(below) = self.rows.get(at + 1) else { return false };
        let width = header.cells.len().max(above.cells.len());
        let is_misfit = |&(column, cell): &(usize, &str)| {
            let usual = above.cell(column);
            column >= width || (!usual.is_empty() && is_value(usual) != is_value(cell))
        };
        let has_misfit = row.filled().any(|cell| is_misfit(&cell));
        let misfits = usize::from(has_misfit) + below.filled().filter(is_misfit).count();
        let has_own_width = row.width() != above.width() && row.width() == below.width();
        // "Mail" and "no email" are titles only above an address.
        let is_title = |&(column, cell): &(usize, &str)| match Title::of(cell) {
            Title::Id | Title::Email => is_value(below.cell(column)),
            title => title.is_name(),
        };
        let titles = self.new_cells(row).filter(is_title).count();
        let signs = misfits + titles + usize::from(has_own_width);
        self.has_only_new_words(row) && signs >= 2
    }

    /// Whether it has no value, and no text twice or in common with a neighbour.
    fn has_only_new_words(&self, row: &'a Row) -> bool {
        let words = self.new_cells(row).map(|(_, cell)| cell).filter(|cell| !is_value(cell));
        words.collect::<HashSet<_>>().len() == row.filled().count()
    }

    fn new_cells(&self, row: &'a Row) -> impl Iterator<Item = (usize, &'a str)> {
        row.filled().filter(|cell| !self.repeated.contains(cell))
    }
}

/// Whether a cell such as "Student" fits into a column of words that is not for names.
fn could_be_role(row: &Row, column: usize, above: &Row, header: &Row) -> bool {
    let title = header.cell(column);
    let is_other_column = !title.is_empty() && !Title::of(title).is_name();
    is_other_column && row.cells.len() == header.cells.len() && !is_value(above.cell(column))
}
