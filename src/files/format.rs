//! What a file is. The answer is the same by every door, unless the file could be either.

use super::class_list::{Row, Table};
use super::island;
use super::kind::FileKind;
use super::players::{self, Opening, Shape};
use super::text::NotText;

/// How many numbers a classic island has.
const ISLAND_NUMBERS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Island,
    PlayerFile,
    ClassList,
    NotText(NotText),
}

/// What is known of a file besides its text.
#[derive(Clone, Copy, Debug)]
pub struct Hints {
    /// The kind that the exercises keep under its name.
    pub named: Option<FileKind>,
    /// The kind that it is if it could be either.
    pub likelier: FileKind,
    /// Whether the user has named the columns of a class list.
    pub has_columns: bool,
}

impl Format {
    /// Of a file that is too long for a class list, numbered rows are players under any header.
    pub fn of_long_file(start: &str, hints: Hints) -> Self {
        let is_numbered = || !hints.has_columns && Opening::of(start).shape() == Shape::Indexed;
        match Self::of(start, hints) {
            Self::ClassList if is_numbered() => Self::PlayerFile,
            format => format,
        }
    }

    pub fn of(text: &str, hints: Hints) -> Self {
        let opening = Opening::of(text);
        let shape = opening.shape();
        // This spares a large circle all the questions about islands.
        let has_many_players = shape == Shape::Indexed && opening.count_numbers() > ISLAND_NUMBERS;
        let is_circle = || hints.likelier == FileKind::Players && players::parse(text).is_ok();

        if !has_many_players && island::parse(text).is_ok() && !is_circle() {
            return Self::Island;
        }
        if let Some(what) = NotText::of(text) {
            return Self::NotText(what);
        }
        if hints.named == Some(FileKind::Island) && !is_circle() {
            return Self::Island;
        }
        if shape != Shape::Indexed && island::has_island_words(text) {
            return Self::Island;
        }
        let is_class = hints.has_columns && !opening.could_be_island();
        match shape {
            Shape::Indexed if is_class || opening.has_titled_names() => Self::ClassList,
            Shape::Indexed => Self::PlayerFile,
            Shape::Pairs if hints.named != Some(FileKind::Players) => Self::Island,
            Shape::Words if NotText::is_garbled(text) => Self::NotText(NotText::Other),
            Shape::Words if !is_class && is_labelled_island(text, hints) => Self::Island,
            Shape::Words => Self::ClassList,
            Shape::Pairs | Shape::Loose => match hints.likelier {
                FileKind::Island => Self::Island,
                FileKind::Players if is_class => Self::ClassList,
                FileKind::Players => Self::PlayerFile,
            },
        }
    }
}

/// As a class list, such a file would show where the hazards are.
fn is_labelled_island(text: &str, hints: Hints) -> bool {
    let has_header = || Table::of(text).rows.iter().any(Row::has_title_for_names);
    hints.named != Some(FileKind::Players) && island::has_labelled_squares(text) && !has_header()
}
