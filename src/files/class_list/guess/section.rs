//! Which rows hold the class. An export often has a summary above it, and a log below.

use std::collections::HashSet;
use std::ops::Range;

use super::Given;
use super::columns::Columns;
use crate::files::class_list::cell::is_value;
use crate::files::class_list::column::{Column, is_same_title};
use crate::files::class_list::table::{Row, Table};
use crate::files::class_list::title::Title;

/// In a one-column list, a title such as `Name` must be within this many rows of the top.
const MAX_TITLE_LINES: usize = 3;

/// A header and the rows under it, as indices into [`Table::rows`].
#[derive(Clone)]
pub struct Section {
    pub header: Option<usize>,
    pub body: Range<usize>,
}

impl Section {
    /// Picks the section that holds the class: the first with a title for names. A section is
    /// skipped if another has at least twice as many names, since it is then probably about the
    /// course or its teachers.
    pub fn of_class(table: &Table, given: Given) -> Self {
        let mut sections = sections(table, given);
        if let Given::Header(header) = given {
            retain_if_any(&mut sections, |section| section.header == Some(header));
        }
        for title in given.columns().iter().filter_map(Column::title) {
            let has_title = |header: usize| has_title(&table.rows[header], title);
            retain_if_any(&mut sections, |section| section.header.is_some_and(has_title));
        }
        retain_if_any(&mut sections, |section| Columns::of(table, section).has_titled_names());

        let sizes: Vec<usize> = sections.iter().map(|section| section.size(table)).collect();
        let largest = sizes.iter().copied().max().unwrap_or(0);
        let chosen = sizes.iter().position(|&size| 2 * size > largest).unwrap_or(0);
        sections.swap_remove(chosen)
    }

    /// Counts distinct names. A count of rows would favour a meeting's log, which repeats names.
    fn size(&self, table: &Table) -> usize {
        let Some(column) = Columns::of(table, self).likeliest_for_names() else { return 0 };
        let names = table.rows[self.body.clone()].iter().map(|row| row.cell(column));
        names.collect::<HashSet<_>>().len()
    }
}

fn retain_if_any(sections: &mut Vec<Section>, fits: impl Fn(&Section) -> bool) {
    if sections.iter().any(&fits) {
        sections.retain(fits);
    }
}

/// All the sections, in order. There is at least one.
fn sections(table: &Table, given: Given) -> Vec<Section> {
    let rows = &table.rows;
    let mut sections = Vec::new();
    let mut open = Section { header: None, body: 0..rows.len() };
    for header in headers(table, given) {
        let start = start_of_caption(rows, header).max(open.body.start);
        // An identical header with no caption is a repeat on a new page, not a new section.
        let is_repeat = open.header.is_some_and(|first| rows[first].cells == rows[header].cells);
        if is_repeat && start == header && !matches!(given, Given::Header(row) if row == header) {
            continue;
        }
        if open.header.is_some() || rows[..start].iter().any(Row::has_several_cells) {
            sections.push(Section { body: open.body.start..start, ..open });
        }
        open = Section { header: Some(header), body: header + 1..rows.len() };
    }
    sections.push(open);
    sections
}

/// Where the caption above `header` starts, or `header` if there is none. A caption is a run of
/// one-cell rows between an empty row and a header.
fn start_of_caption(rows: &[Row], header: usize) -> usize {
    let lone_cells = (0..header).rev().take_while(|&at| !rows[at].has_several_cells());
    let starts = lone_cells.filter(|&at| rows[at].follows_empty_row);
    if rows[header].has_several_cells() { starts.last().unwrap_or(header) } else { header }
}

fn headers(table: &Table, given: Given) -> Vec<usize> {
    let rows = &table.rows;
    let is_list = 2 * rows.iter().filter(|row| row.has_several_cells()).count() < rows.len();
    let mut headers: Vec<usize> = Vec::new();
    // The last row that filled several cells.
    let mut above: Option<&Row> = None;
    for (at, row) in rows.iter().enumerate() {
        let below = &rows[at + 1..];
        let is_header = match above {
            _ if is_given(at, row, given) => true,
            _ if !row.has_several_cells() => is_list && above.is_none() && heads_list(at, row),
            None => is_first_header(row, below),
            Some(above) => {
                let repeats_title =
                    headers.last().is_some_and(|&last| shares_title(row, &rows[last]));
                repeats_title || is_later_header(row, above, &rows[at - 1], below.first())
            }
        };
        if is_header {
            headers.push(at);
        }
        if row.has_several_cells() {
            above = Some(row);
        }
    }
    headers
}

fn is_given(at: usize, row: &Row, given: Given) -> bool {
    match given {
        Given::Header(header) => at == header,
        Given::Columns(columns) => {
            columns.iter().filter_map(Column::title).any(|title| has_title(row, title))
        }
    }
}

fn has_title(row: &Row, title: &str) -> bool {
    row.filled().any(|(_, cell)| is_same_title(cell, title))
}

/// Whether the row is the title of a one-column list. Below the first row, only a whole-name title
/// such as "Name" counts, since a word such as "Last" is more likely a pupil's name.
fn heads_list(at: usize, row: &Row) -> bool {
    let title = first_title(row);
    if at == 0 { title.is_name() } else { at < MAX_TITLE_LINES && title == Title::Name }
}

/// Whether `row`, the first with several cells, is a header. It is if it has a known title, or if
/// it has words where most rows `below` have values such as numbers.
fn is_first_header(row: &Row, below: &[Row]) -> bool {
    // A cell that is repeated in the next row is data, even if it says "Student".
    let is_repeated = |column, cell| below.first().is_some_and(|next| next.cell(column) == cell);
    let is_title = |(column, cell)| Title::of(cell).marks_header() && !is_repeated(column, cell);
    let could_be_header = !row.cell(0).starts_with(char::is_numeric) && !row.has_address();
    let with_values = below.iter().filter(|other| has_word_for_value(row, other)).count();
    (could_be_header && row.filled().any(is_title))
        || (row.has_only_words() && 2 * with_values > below.len())
}

/// Whether a row below the first is the header of another table.
///
/// One known column title is not enough, because "Last" may be a surname. Words where the row
/// `above` has numbers are not enough either, because a pupil's marks may all be "absent". So the
/// row must consist of known titles, or show several such signs together.
fn is_later_header(row: &Row, above: &Row, previous: &Row, below: Option<&Row>) -> bool {
    if row.has_address() {
        return false;
    }
    let is_title = |(_, cell): (usize, &str)| Title::of(cell) != Title::Unknown;
    let is_set_apart = row.follows_empty_row || !previous.has_several_cells();
    let breaks_pattern = has_word_for_value(row, above);
    if row.has_title_for_names() && row.filled().all(is_title) && row.cell(0) != above.cell(0) {
        return true;
    }
    let has_other_shape = breaks_pattern || row.cells.len() != above.cells.len();
    let starts_new_table = is_value(above.cell(0)) || (is_set_apart && has_other_shape);
    if first_title(row).is_name() && starts_new_table {
        return true;
    }
    let has_own_pattern = below.is_some_and(|below| {
        let has_own_width = row.width() != above.width() && row.width() == below.width();
        has_own_width || has_word_for_value(below, above)
    });
    let is_unlike_class = (row.follows_empty_row && has_own_pattern) || row.filled().any(is_title);
    row.has_only_words() && is_set_apart && breaks_pattern && is_unlike_class
}

/// Whether `row` repeats a title such as "Name" from `header`, in the same column.
fn shares_title(row: &Row, header: &Row) -> bool {
    row.filled().any(|(column, cell)| header.cell(column) == cell && Title::of(cell).is_name())
}

fn first_title(row: &Row) -> Title {
    row.filled().next().map_or(Title::Unknown, |(_, cell)| Title::of(cell))
}

/// Whether `row` has a word in a column where `other` has a value, such as a number or a date.
pub fn has_word_for_value(row: &Row, other: &Row) -> bool {
    let is_word = |cell: &str| !cell.is_empty() && !is_value(cell);
    other.filled().any(|(column, cell)| is_value(cell) && is_word(row.cell(column)))
}
