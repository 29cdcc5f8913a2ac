//! What makes a class of a table: its header, its columns, and a tick for each row.

use super::cell::{is_error, name_in, without_numbering};
use super::remark::Remark;
use super::table::{Row, Table};
use crate::files::text::TextError;

/// Rows and columns are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub header: Option<usize>,
    pub names: NamesFrom,
    /// The column of the Ns.
    pub numbers: Option<usize>,
    /// One for each row of the table.
    pub ticks: Vec<Tick>,
    /// Why the class must not be played until someone has looked at it.
    pub doubt: Option<TextError>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NamesFrom {
    /// A row is a pupil, whose name these columns make in this order.
    Columns(Vec<usize>),
    /// Each cell is a pupil, as in a seating plan.
    EachCell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tick {
    On,
    /// On, but worth a look.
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

/// The name that `columns` of `row` make. It may be empty.
pub fn name(table: &Table, row: &Row, columns: &[usize]) -> String {
    let cells = columns.iter().map(|&column| row.cell(column)).filter(|cell| !is_error(cell));
    let is_typed_list = table.separator.is_none();
    let cells = cells.map(|cell| if is_typed_list { without_numbering(cell) } else { cell });
    let parts: Vec<String> = cells.map(name_in).filter(|part| !part.is_empty()).collect();
    parts.join(" ")
}
