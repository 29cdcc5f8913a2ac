//! A class list as a spreadsheet or a gradebook exports it: columns in any order, under a header.

use csv::{ReaderBuilder, StringRecord, Trim};

use super::column::{self, Column};
use super::contents::{Players, bare_name};
use super::warning::Warning;
use crate::files::text::{Cause, Slot, TextError, Token, starts_comment};
use crate::left_out::Circle;
use crate::safe_text::{SafeText, is_line_break, visible};

/// How far down the header is looked for.
const MAX_TITLE_LINES: usize = 12;

pub struct Table {
    header: Row,
    columns: Vec<Column>,
    rows: Vec<Row>,
}

#[derive(Clone)]
struct Row {
    line: usize,
    cells: StringRecord,
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or_default().trim_matches('"')
    }

    fn could_be_header(&self) -> bool {
        self.cells.iter().filter(|cell| !cell.is_empty()).count() > 1
            && !self.cell(0).starts_with(char::is_numeric)
    }

    /// The error that names its cells, less any that could be an address or a hazard's place.
    fn unclear(&self) -> TextError {
        let titles = self.cells.iter().filter(|cell| {
            !cell.is_empty() && !cell.contains(|c: char| c == '@' || c.is_numeric())
        });
        Cause::UnclearColumns(titles.take(8).map(SafeText::quote).collect()).on(self.line)
    }
}

/// The first row that is `wanted` and the rows below it, cut at whichever separator gives it most cells.
fn from_header(text: &str, wanted: impl Fn(&Row) -> bool) -> Option<(Row, Vec<Row>)> {
    let text = visible(text).replace("\r\n", "\n").replace(is_line_break, "\n").replace('\x1a', "");
    let candidates = [b',', b';', b'\t'].into_iter().filter_map(|separator| {
        let mut reader = ReaderBuilder::new();
        reader.delimiter(separator).has_headers(false).flexible(true).trim(Trim::All);
        let records = reader.from_reader(text.as_bytes()).into_records().flatten();
        let mut rows = records
            .map(|cells| Row { line: cells.position().map_or(0, |at| at.line() as usize), cells });
        let header =
            rows.by_ref().take(MAX_TITLE_LINES).find(|row| row.could_be_header() && wanted(row))?;
        Some((header, rows))
    });
    candidates
        .max_by_key(|(header, _)| header.cells.len())
        .map(|(header, rows)| (header, rows.collect()))
}

/// The error for columns of which none has a title that is known.
pub fn untitled(text: &str) -> Option<TextError> {
    from_header(text, |row| !row.cell(0).contains(char::is_numeric))
        .map(|(header, _)| header.unclear())
}

impl Table {
    pub fn find(text: &str) -> Option<Self> {
        let is_telling = |column: Column| column.is_name() || column == Column::Id;
        let (header, rows) =
            from_header(text, |row| row.cells.iter().map(Column::titled).any(is_telling))?;
        // "Player" may head the indices, and "Student" the IDs or the addresses.
        let holds_names = |column| {
            let cells = || rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
            2 * cells().filter(|cell| bare_name(cell).contains(char::is_alphabetic)).count()
                > cells().count()
        };
        let columns = header.cells.iter().map(Column::titled).enumerate();
        let columns = columns.map(|(at, column)| {
            if column.is_name() && !holds_names(at) { Column::Unknown } else { column }
        });
        Some(Self { columns: columns.collect(), header, rows })
    }

    pub fn has_names(&self) -> bool {
        self.columns.iter().any(|column| column.is_name())
    }

    pub fn has_numbers(&self) -> bool {
        self.rows.iter().any(|row| self.cells(row, Column::N).any(|cell| !cell.is_empty()))
    }

    /// Rows take N from the second column, whatever its title.
    pub fn doubt_about_rows(&self) -> Option<Warning> {
        let title = self.header.cell(1);
        let is_other = matches!(self.columns[1], Column::Id | Column::OtherNumber);
        let is_doubtful =
            is_other || self.has_names() && !title.is_empty() && !column::is_like_n(title);
        is_doubtful.then(|| Warning::NotTitledN(SafeText::quote(title)))
    }

    /// Adds what the titles say to a file that has been read as rows.
    pub fn improve(&self, mut players: Players) -> Players {
        if let Ok(listed) = self.class_list()
            && listed.size == players.size
        {
            players.whole_rows = Some(std::mem::replace(&mut players.names, listed.names));
        }
        players.warnings.extend(self.doubt_about_rows());
        players
    }

    pub fn players(&self) -> Result<Players, TextError> {
        let mut players = self.class_list()?;
        if self.has_numbers() {
            let number = |(player, row): (usize, &Row)| match self.cells(row, Column::N).next() {
                None | Some("") => Err(Cause::EmptyNumber { player }.on(row.line)),
                Some(cell) => Token::of_cell(cell, row.line).whole(Slot::Number(player)),
            };
            let numbers = (1..).zip(self.students().filter(|row| !self.lacks_id(row))).map(number);
            players.circle =
                Some(Circle::new(numbers.collect::<Result<_, _>>()?).map_err(Cause::Circle)?);
        }
        Ok(players)
    }

    fn class_list(&self) -> Result<Players, TextError> {
        if self.rows.is_empty() {
            return Err(Cause::OnlyHeader.on(self.header.line));
        }
        let is_repeated =
            |wanted| self.columns.iter().filter(|&&column| column == wanted).count() > 1;
        if !self.has_names() || Column::NAME_PARTS.into_iter().chain([Column::N]).any(is_repeated) {
            return Err(self.header.unclear());
        }
        let mut players = Players::default();
        for row in self.students() {
            // A quote that is never closed swallows the rows below it.
            if self.name_cells(row).any(|cell| cell.contains('\n')) {
                return Err(Cause::OpenQuote.on(row.line));
            }
            if !self.lacks_id(row) {
                players.size += 1;
                players.name(players.size, &self.name(row))?;
            }
        }
        let left_out: Vec<_> =
            self.students().filter(|row| self.lacks_id(row)).map(|row| row.line).collect();
        players.warnings.extend((!left_out.is_empty()).then_some(Warning::NoId(left_out)));
        if players.size == 0 { Err(self.header.unclear()) } else { Ok(players) }
    }

    fn students(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| {
            let (name, is_comment) = (
                self.name(row),
                row.cells.len() < self.columns.len() && starts_comment(row.cell(0)),
            );
            let has_number = self.cells(row, Column::N).any(|cell| !cell.is_empty());
            (has_number || !name.is_empty())
                && !is_comment
                && !column::is_summary(&name)
                && row.cells != self.header.cells
        })
    }

    /// Whether it has neither an ID nor an address, in a table whose first rows mostly have IDs.
    fn lacks_id(&self, row: &Row) -> bool {
        let has_id = |row: &&Row| self.cells(row, Column::Id).any(|cell| !cell.is_empty());
        let first = || self.rows.iter().take(MAX_TITLE_LINES);
        !has_id(&row)
            && !row.cells.as_slice().contains('@')
            && 2 * first().filter(has_id).count() > first().count()
    }

    fn cells<'a>(&self, row: &'a Row, wanted: Column) -> impl Iterator<Item = &'a str> {
        self.columns
            .iter()
            .enumerate()
            .filter(move |&(_, &column)| column == wanted)
            .map(|(at, _)| row.cell(at))
    }

    fn name_cells<'a>(&self, row: &'a Row) -> impl Iterator<Item = &'a str> {
        Column::NAME_PARTS.into_iter().flat_map(move |part| self.cells(row, part))
    }

    /// The given name first, and no part that the whole name has already.
    fn name(&self, row: &Row) -> String {
        let whole = self.cells(row, Column::Name).next().unwrap_or_default();
        let is_in_whole = |part: &str| {
            part != whole
                && whole.split([' ', ',']).any(|word| part.split(' ').next() == Some(word))
        };
        bare_name(
            &self.name_cells(row).filter(|part| !is_in_whole(part)).collect::<Vec<_>>().join(" "),
        )
    }
}
