//! The header above a player file's rows, where it has the titles of a class list.

use crate::files::class_list::{Row, Table, Title, is_unlike_n};
use crate::files::warning::Warning;
use crate::left_out::Game;
use crate::safe_text::SafeText;

/// A header of several rows has no more than this below its titles.
const MAX_SUBTITLES: usize = 2;

pub struct Heading {
    header: Row,
    /// How many rows with several cells lie between the header and the first player.
    rows_below: usize,
}

impl Heading {
    /// `lead` is the text above the first player.
    pub fn find(lead: &str) -> Option<Self> {
        let is_telling = |cell: &String| Title::of(cell).is_name() || Title::of(cell) == Title::Id;
        let mut rows = Table::of(lead).rows;
        rows.retain(Row::has_several_cells);
        let at = rows.iter().rposition(|row| row.cells.iter().any(is_telling))?;
        let rows_below = rows.len() - at - 1;
        Some(Self { header: rows.swap_remove(at), rows_below })
    }

    /// Whether a column after the first has a title for names. "Player" may head the indices.
    pub fn has_names(&self) -> bool {
        let has_title = self.header.cells.iter().skip(1).any(|cell| Title::of(cell).is_name());
        has_title && self.rows_below <= MAX_SUBTITLES
    }

    /// What is odd about reading the file as the player file that gave `game`.
    pub fn warning(&self, game: &Game) -> Option<Warning> {
        let title = self.header.cell(1);
        let is_other_number = matches!(Title::of(title), Title::Id | Title::OtherNumber);
        if self.rows_below > MAX_SUBTITLES {
            Some(Warning::TableAbove { line: self.header.line })
        } else if is_other_number || (!game.names().is_empty() && is_unlike_n(title)) {
            Some(Warning::NotTitledN(SafeText::title(title)))
        } else {
            None
        }
    }
}
