//! The island formats: ten integers, or a marker such as `tracker` and a line for each thing.

mod classic;
mod ground;
mod lead;
mod puzzle;
mod thing;

use std::collections::BTreeSet;

use self::lead::Lead;
use self::thing::Thing;
use super::text::{Cause, Guess, TextError, WIDE_COMMAS, narrowed};
use crate::jungle::{Island, Kind};
use crate::safe_text::is_line_break;

/// The text of a file that reads back as `island`.
pub fn text(island: &Island) -> String {
    if island.kind().is_puzzle() { puzzle::text(island) } else { classic::text(island) }
}

pub fn parse(text: &str) -> Result<Island, TextError> {
    match parse_as_written(text) {
        // Rows with wide commas or digits may have been taken for titles.
        Err(_) if !text.is_ascii() => parse_as_written(&narrowed(text).replace(WIDE_COMMAS, ",")),
        parsed => parsed,
    }
}

/// Whether it is an island, or a faulty one that still says where things are. Such a file must
/// not be shown as a class list.
pub fn resembles(text: &str) -> bool {
    let placed: BTreeSet<&str> = text.split(is_line_break).filter_map(thing_placed_by).collect();
    placed.len() > 1 || parse(text).is_ok()
}

/// The name of the thing, if a line has just that name and two numbers.
fn thing_placed_by(line: &str) -> Option<&'static str> {
    let words = line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let (numbers, others): (Vec<&str>, Vec<&str>) =
        words.partition(|word| word.starts_with(char::is_numeric));
    match (&numbers[..], &others[..]) {
        ([_, _], [name]) => Thing::named(name).map(Thing::name),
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
        // Ten integers stay a classic island under a title that says "Tracker".
        (Some(marker), None) => classic::parse(text).or_else(|_| puzzle::parse(marker)),
        (None, Some(_)) => {
            let guess = Guess::LacksMarker(likely_kind.unwrap_or(Kind::Tracker));
            classic::parse(text).map_err(|error| error.guessing(Some(guess)))
        }
        (None, None) => classic::parse(text),
    }
}
