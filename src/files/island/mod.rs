//! The island formats: ten integers, or a marker such as `tracker` and a line for each thing.

mod classic;
mod ground;
mod lead;
mod puzzle;
mod thing;

use std::collections::BTreeSet;

pub use self::classic::INTEGERS;
use self::lead::Lead;
use self::thing::Thing;
use super::text::{Cause, Slot, TextError, WIDE_COMMAS, narrowed};
use crate::jungle::{Island, Kind};
use crate::safe_text::is_line_break;

pub fn text(island: &Island) -> String {
    if island.kind().is_puzzle() { puzzle::text(island) } else { classic::text(island) }
}

pub fn parse(text: &str) -> Result<Island, TextError> {
    match parse_as_written(text) {
        // Rows with full-width commas or digits may have been skipped as titles. Retry in ASCII.
        Err(_) if !text.is_ascii() => parse_as_written(&narrowed(text).replace(WIDE_COMMAS, ",")),
        parsed => parsed,
    }
}

/// Whether the text looks like a puzzle, or has lines like `lion 2 -3` for two different names.
pub fn has_island_words(text: &str) -> bool {
    let placed: BTreeSet<&str> = text.split(is_line_break).filter_map(thing_placed_by).collect();
    let is_puzzle = match Lead::read(text) {
        Ok(Lead { marker: Some(marker), likely_kind, .. }) => {
            let is_all = marker.line == 1 && matches!(marker.rows.peek(), Ok(None));
            is_all || !placed.is_empty() || likely_kind.is_some()
        }
        Ok(_) => false,
        Err(_) => !placed.is_empty(),
    };
    placed.len() > 1 || is_puzzle
}

/// Whether four to six lines have an x and a y, with or without labels in any language. At least
/// one number must be negative.
pub fn has_labelled_squares(text: &str) -> bool {
    let squares: Vec<&str> = text.split(is_line_break).filter(|line| is_square(line)).collect();
    (4..=6).contains(&squares.len()) && squares.into_iter().any(has_negative_number)
}

/// Whether the line has exactly two numbers and no word between them but `x` or `y`. Any other word
/// there, as in `2,Bo,-5`, is a player's name.
fn is_square(line: &str) -> bool {
    let from_first_to_last_digit = line.trim_matches(|c: char| !c.is_numeric());
    let Words { numbers, others } = Words::of(from_first_to_last_digit);
    numbers == 2 && others.is_empty()
}

fn has_negative_number(line: &str) -> bool {
    line.match_indices('-').any(|(at, _)| {
        !line[..at].ends_with(char::is_alphanumeric) && line[at + 1..].starts_with(char::is_numeric)
    })
}

/// The runs of letters and digits on a line.
struct Words<'a> {
    /// How many of the runs start with a digit.
    numbers: usize,
    /// The other runs, except the labels `x` and `y`.
    others: Vec<&'a str>,
}

impl<'a> Words<'a> {
    fn of(line: &'a str) -> Self {
        let words = line
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !["", "x", "y"].contains(word));
        let (numbers, others): (Vec<&str>, Vec<&str>) =
            words.partition(|word| word.starts_with(char::is_numeric));
        Self { numbers: numbers.len(), others }
    }
}

/// The thing's name, if the line has only that name and two numbers, as in `lion 2 -3`.
fn thing_placed_by(line: &str) -> Option<&'static str> {
    let Words { numbers, others } = Words::of(line);
    match (numbers, &others[..]) {
        (2, [name]) => Thing::named(name).map(Thing::name),
        _ => None,
    }
}

fn parse_as_written(text: &str) -> Result<Island, TextError> {
    let Lead { marker, first_thing, likely_kind } = Lead::read(text)?;
    match (marker, first_thing) {
        (Some(marker), Some(first)) if first.line < marker.line => {
            Err(Cause::AboveMarker(first.thing.name(), marker.kind).on(first.line))
        }
        (Some(marker), Some(_)) => puzzle::parse(marker),
        // Ten integers are a classic island, even under the title "Tracker".
        (Some(marker), None) => classic::parse(text).or_else(|_| puzzle::parse(marker)),
        (None, first_thing) => classic::parse(text).map_err(|error| {
            let is_labelled = match error.cause {
                Cause::NoNumbers => things_in(text) > 0 || has_labelled_squares(text),
                Cause::NotTen { found } => found < INTEGERS && first_thing.is_some(),
                // In `2 -3 lion`, the parser meets the label where it expects the next x.
                Cause::NotWhole { slot: Slot::X(_), text: Some(_), .. } => {
                    things_in(text) > 0 || has_labelled_squares(text)
                }
                _ => false,
            };
            if !is_labelled {
                return error;
            }
            TextError { cause: cause_of_labels(text, likely_kind), guess: None, ..error }
        }),
    }
}

/// The error for an island with labels such as `lion`. Either it is a puzzle that lacks a line such
/// as `tracker`, or it is a classic island, where labels are not allowed.
fn cause_of_labels(text: &str, likely_kind: Option<Kind>) -> Cause {
    match likely_kind {
        Some(kind) => Cause::NoMarker(kind),
        None if things_in(text) > Thing::all().count() => Cause::NoMarker(Kind::Tracker),
        None => Cause::Labelled,
    }
}

fn things_in(text: &str) -> usize {
    text.split(is_line_break).filter_map(thing_placed_by).count()
}
