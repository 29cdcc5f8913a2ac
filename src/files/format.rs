//! What a file is. `assets/docs/files.md` states the same rule for users.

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
    /// What the user has said that it is, by its name or by the command.
    pub said: Option<FileKind>,
    /// The kind that it is if it could be either.
    pub likelier: FileKind,
    /// Whether the user has named the columns of a class list.
    pub has_columns: bool,
}

impl Format {
    /// Of a file that is too long for a class list, numbered rows are players under any header.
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
            let is_circle = hints.likelier == FileKind::Players && players::parse(text).is_ok();
            if is_circle { Self::PlayerFile } else { Self::Island }
        };

        // This spares a large circle the question whether it is an island.
        let has_many_players =
            shape == Shape::Indexed && opening.count_numbers() > island::INTEGERS;
        if !has_many_players && island::parse(text).is_ok() {
            return Ok(island_unless_players());
        }
        if let Some(what) = NotText::of(text, shape == Shape::Words) {
            return Err(Cause::NotText(what));
        }
        Ok(match (hints.said, shape) {
            _ if hints.has_columns => Self::ClassList,
            (_, Shape::NumberedPairs) => return Err(Cause::NumberedPairs),
            (Some(FileKind::Island), _) => island_unless_players(),
            (_, Shape::Indexed) if opening.has_titled_names() => Self::ClassList,
            (_, Shape::Indexed) => Self::PlayerFile,
            (None, _) if is_faulty_island(&rows, shape) => Self::Island,
            (_, Shape::Words) => Self::ClassList,
            _ if hints.likelier == FileKind::Island => Self::Island,
            _ => Self::PlayerFile,
        })
    }
}

/// As a class list, such a file would show where the hazards are.
fn is_faulty_island(text: &str, shape: Shape) -> bool {
    let has_header = || Table::of(text).rows.iter().any(Row::has_title_for_names);
    shape == Shape::Pairs
        || island::has_island_words(text)
        || (island::has_labelled_squares(text) && !has_header())
}
