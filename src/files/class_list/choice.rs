//! How to read a table as a class: its header, its columns, and a tick for each row.

use super::cell::{is_error, name_in, without_numbering};
use super::remark::Remark;
use super::table::{Row, Table};
use crate::files::text::TextError;

/// Rows and columns are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub header: Option<usize>,
    pub names: NamesFrom,
    /// The column of Ns.
    pub numbers: Option<usize>,
    /// One for each row of the table.
    pub ticks: Vec<Tick>,
    /// A problem that the user must look at before the class is played.
    pub doubt: Option<TextError>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NamesFrom {
    /// Each row is a pupil. These columns are joined, in this order, to make the name.
    Columns(Vec<usize>),
    /// Each cell is a pupil, as in a seating plan.
    EachCell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tick {
    On,
    /// Ticked, but the user should check the row.
    Check(Remark),
    Off(Remark),
}

impl Tick {
    pub fn is_on(self) -> bool {
        !matches!(self, Self::Off(_))
    }

    pub fn remark(self) -> Option<Remark> {
        match self {
            Self::On => None,
            Self::Check(remark) | Self::Off(remark) => Some(remark),
        }
    }
}

impl NamesFrom {
    pub fn columns(&self) -> &[usize] {
        match self {
            Self::Columns(columns) => columns,
            Self::EachCell => &[],
        }
    }
}

/// Joins these `columns` of `row` into a name, which may be empty.
pub fn name(table: &Table, row: &Row, columns: &[usize]) -> String {
    let cells = columns.iter().map(|&column| row.cell(column)).filter(|cell| !is_error(cell));
    let is_typed_list = table.separator.is_none();
    let cells = cells.map(|cell| if is_typed_list { without_numbering(cell) } else { cell });
    let parts: Vec<String> = cells.map(name_in).filter(|part| !part.is_empty()).collect();
    parts.join(" ")
}
