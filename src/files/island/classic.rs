//! A classic island: ten integers, the x and y of the boat and of each hazard.

use super::thing::{Thing, coordinate};
use crate::files::text::{Cause, Slot, TextError, Titles, Tokens};
use crate::jungle::{Island, IslandError, Position};

pub const INTEGERS: usize = 10;

pub fn text(island: &Island) -> String {
    let hazards = island.hazards().iter().map(|&(_, at)| at);
    let squares = [island.boat()].into_iter().chain(hazards);
    squares.map(|at| format!("{} {}\n", at.x, at.y)).collect()
}

pub fn parse(text: &str) -> Result<Island, TextError> {
    let mut tokens = Tokens::new(text);
    let titles = Titles::skip(&mut tokens)?;
    let mut slots = Thing::all().flat_map(|thing| [Slot::X(thing.name()), Slot::Y(thing.name())]);
    let mut numbers = Vec::new();
    let mut lines = Vec::new();
    while let Some(token) = tokens.read()? {
        let slot = slots.next().unwrap_or(Slot::AfterTenth);
        numbers.push(coordinate(token, slot)?);
        lines.push(token.line);
    }

    let found = numbers.len();
    if found == 0 {
        return Err(titles.no_data_error());
    }
    if found < INTEGERS {
        return Err(Cause::NotTen { found }.on(lines[found - 1]).guessing(titles.guess()));
    }
    if found > INTEGERS {
        return Err(Cause::NotTen { found }.on(lines[INTEGERS]));
    }

    // The boat is the first pair of numbers, and the hazards are the others.
    let square = |pair: usize| Position::new(numbers[2 * pair], numbers[2 * pair + 1]);
    Island::classic(square(0), [1, 2, 3, 4].map(square)).map_err(|error| {
        let pair = match error {
            IslandError::Hazard { index, .. } => index + 1,
            _ => 0,
        };
        Cause::Island(error).on(lines[2 * pair])
    })
}
