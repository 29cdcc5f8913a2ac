//! The header above a player file's rows, where it is that of a class list.

use super::sheet::{Row, Text};
use super::title::{Title, is_unlike_n};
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
        let is_telling = |cell: &String| {
            let title = Title::of(cell);
            title.is_name() || title == Title::Id
        };
        Text::new(lead).sheets().into_iter().find_map(|sheet| {
            let rows: Vec<Row> = sheet.rows.into_iter().filter(Row::has_several_cells).collect();
            let at = rows.iter().rposition(|row| row.cells.iter().any(is_telling))?;
            Some(Self { header: rows[at].clone(), rows_below: rows.len() - at - 1 })
        })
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
