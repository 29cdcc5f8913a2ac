//! A row of a class list that is not empty, and the name that some of its columns make.

use super::cell::without_ids;
use super::remark::Remark;
use super::title::Title;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub number: usize,
    pub cells: Vec<String>,
    /// What holds for it whichever columns make the names.
    pub remark: Option<Remark>,
}

impl Line {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn is_skipped(&self) -> bool {
        self.remark.is_some_and(Remark::skips_row)
    }

    pub fn name(&self, columns: &[usize]) -> String {
        let mut parts: Vec<String> = columns.iter().map(|&at| name_in(self.cell(at))).collect();
        parts.retain(|part| !part.is_empty());
        parts.join(" ")
    }
}

/// An address or an ID stays where there is no other name, as in "Student 90012".
fn name_in(cell: &str) -> String {
    let whole = cell.split_whitespace().collect::<Vec<_>>().join(" ");
    let name = without_ids(&whole);
    let is_name_lost = name != whole && (name.is_empty() || Title::of(&name).is_name());
    if is_name_lost { whole } else { name }
}
