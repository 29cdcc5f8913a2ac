//! A header above numbered rows that has the column titles of a class list, such as "Name".

use crate::files::class_list::{Row, Table, Title, is_unlike_n};
use crate::files::warning::Warning;
use crate::left_out::Game;
use crate::safe_text::SafeText;

/// The most rows that a header may have below its row of titles. Any more are a table's data.
const MAX_SUBTITLES: usize = 2;

pub struct Heading {
    header: Row,
    /// How many rows with several cells lie between the header and the first player.
    rows_below: usize,
}

impl Heading {
    /// `lead` is the text above the first player.
    pub fn find(lead: &str) -> Option<Self> {
        let is_name_or_id =
            |cell: &String| Title::of(cell).is_name() || Title::of(cell) == Title::Id;
        let mut rows = Table::of(lead).rows;
        rows.retain(Row::has_several_cells);
        let at = rows.iter().rposition(|row| row.cells.iter().any(is_name_or_id))?;
        let rows_below = rows.len() - at - 1;
        Some(Self { header: rows.swap_remove(at), rows_below })
    }

    /// Whether a column has a title for names, as in a class list. The first column is ignored,
    /// since "Player" there may label the indices. But if more than `MAX_SUBTITLES` rows separate
    /// the header from the first index, any column counts.
    pub fn has_names(&self, rows_have_words: bool) -> bool {
        let is_name = |cell: &String| Title::of(cell).is_name();
        let cells = &self.header.cells;
        if self.rows_below > MAX_SUBTITLES {
            return cells.iter().any(is_name);
        }
        rows_have_words && cells[1..].iter().any(is_name)
    }

    /// Warns if the second column's title suggests that it does not hold N.
    pub fn warning(&self, game: &Game) -> Option<Warning> {
        let title = self.header.cell(1);
        let is_other_number = matches!(Title::of(title), Title::Id | Title::OtherNumber);
        let is_doubtful = is_other_number || (!game.names().is_empty() && is_unlike_n(title));
        is_doubtful.then(|| Warning::NotTitledN(SafeText::title(title)))
    }
}
