//! Detects a file's format. `assets/docs/files.md` states the same rules for users.

use super::class_list::{Row, Table, blank_quoted_cells};
use super::island;
use super::kind::FileKind;
use super::players::{self, Opening, Shape};
use super::text::{Cause, NotText};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Island,
    PlayerFile,
    ClassList,
}

/// What is known of a file besides its text.
#[derive(Clone, Copy, Debug)]
pub struct Hints {
    /// The kind that the user has declared, through the file's name or the command.
    pub declared: Option<FileKind>,
    /// The kind to choose if the text is ambiguous.
    pub preferred: FileKind,
    /// Whether the user has named the columns of a class list.
    pub has_columns: bool,
}

impl Format {
    /// Detects the format from the first block of a file that is too long to be a class list.
    /// Numbered rows then count as a player file, whatever their header says.
    pub fn of_long_file(start: &str, hints: Hints) -> Result<Self, Cause> {
        let is_numbered = || !hints.has_columns && Opening::of(start).shape() == Shape::Indexed;
        match Self::of(start, hints)? {
            Self::ClassList if is_numbered() => Ok(Self::PlayerFile),
            format => Ok(format),
        }
    }

    pub fn of(text: &str, hints: Hints) -> Result<Self, Cause> {
        let rows = blank_quoted_cells(text);
        let opening = Opening::of(&rows);
        let shape = opening.shape();
        let island_unless_players = || {
            let is_circle = hints.preferred == FileKind::Players && players::parse(text).is_ok();
            if is_circle { Self::PlayerFile } else { Self::Island }
        };

        // Skip the island parser if there are too many players, since the file may be large.
        let has_many_players =
            shape == Shape::Indexed && opening.count_numbers() > island::INTEGERS;
        if !has_many_players && island::parse(text).is_ok() {
            return Ok(island_unless_players());
        }
        if let Some(what) = NotText::of(text, shape == Shape::Words) {
            return Err(Cause::NotText(what));
        }
        Ok(match (hints.declared, shape) {
            _ if hints.has_columns => Self::ClassList,
            (_, Shape::NumberedPairs) => return Err(Cause::NumberedPairs),
            (Some(FileKind::Island), _) => island_unless_players(),
            (_, Shape::Indexed) if opening.has_titled_names() => Self::ClassList,
            (_, Shape::Indexed) => Self::PlayerFile,
            (None, _) if is_faulty_island(&rows, shape) => Self::Island,
            (_, Shape::Words) => Self::ClassList,
            _ if hints.preferred == FileKind::Island => Self::Island,
            _ => Self::PlayerFile,
        })
    }
}

/// Whether the text looks like an island with a mistake in it. Opening such a file as a class list
/// would display its rows, and so reveal the hazards.
fn is_faulty_island(text: &str, shape: Shape) -> bool {
    let has_header = || Table::of(text).rows.iter().any(Row::has_title_for_names);
    shape == Shape::Pairs
        || island::has_island_words(text)
        || (island::has_labelled_squares(text) && !has_header())
}
