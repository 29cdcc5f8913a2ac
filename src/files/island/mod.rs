//! The island formats: ten integers, or a marker such as `tracker` and a line for each thing.

mod classic;
mod ground;
mod lead;
mod puzzle;
mod thing;

use self::lead::Lead;
use super::text::{Cause, Guess, TextError, WIDE_COMMAS, narrowed};
use crate::jungle::{Island, Kind};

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
