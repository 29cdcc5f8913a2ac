//! A puzzle: a marker that names its kind, and then a line for each thing, such as `lion 2 -3`.

use super::ground::{self, GroundRows};
use super::thing::{Thing, coordinate};
use crate::files::text::{Cause, Slot, TextError, Token, Tokens};
use crate::jungle::{Hazard, Island, IslandError, Kind, Position};

pub const MIST: &str = "mist";

/// A line with only the name of a kind of puzzle, such as `tracker`.
pub struct Marker<'a> {
    pub kind: Kind,
    pub line: usize,
    /// The text below it.
    pub rows: Tokens<'a>,
}

pub fn text(island: &Island) -> String {
    let row = |name: &str, at: Position| format!("{name} {} {}\n", at.x, at.y);
    let mut text = format!("{}\n", island.kind().name());
    text += &row(Thing::Boat.name(), island.boat());
    if let Some(terrain) = island.terrain() {
        text += &ground::text(terrain, island.radius());
    }
    for &(hazard, at) in island.hazards() {
        text += &row(hazard.name(), at);
    }
    for at in island.mist().iter() {
        text += &row(MIST, at);
    }
    text
}

pub fn parse(marker: Marker) -> Result<Island, TextError> {
    let mut tokens = marker.rows;
    let mut contents = PuzzleLines::default();
    while let Some(first) = tokens.read()? {
        contents.read_row(marker.kind, first, &mut tokens)?;
    }
    contents.into_island(marker.kind, marker.line)
}

/// The rows parsed so far, with their line numbers for error messages.
#[derive(Default)]
struct PuzzleLines {
    boat: Option<Position>,
    boat_line: usize,
    ground: GroundRows,
    hazards: Vec<(Hazard, Position)>,
    hazard_lines: Vec<usize>,
    mist: Vec<Position>,
    mist_lines: Vec<usize>,
}

impl PuzzleLines {
    fn read_row(&mut self, kind: Kind, first: Token, tokens: &mut Tokens) -> Result<(), TextError> {
        let line = first.line;
        if first.text.eq_ignore_ascii_case(ground::WORD) {
            if !kind.has_ground() {
                return Err(Cause::GroundOutsideWilds.on(line));
            }
            return self.ground.read(tokens, line);
        }
        if first.text.eq_ignore_ascii_case(MIST) {
            if !kind.must_be_charted() {
                return Err(Cause::MistOutsideExpedition.on(line));
            }
            self.mist.push(read_square(tokens, MIST, line)?);
            self.mist_lines.push(line);
            return Ok(());
        }

        let Some(thing) = Thing::named(first.text) else {
            return Err(Cause::UnknownThing(first.quote(), kind).on(line));
        };
        let at = read_square(tokens, thing.name(), line)?;
        match thing {
            Thing::Boat if self.boat.is_some() => return Err(Cause::SecondBoat.on(line)),
            Thing::Boat => {
                self.boat = Some(at);
                self.boat_line = line;
            }
            Thing::Hazard(hazard) => {
                self.hazards.push((hazard, at));
                self.hazard_lines.push(line);
            }
        }
        Ok(())
    }

    fn into_island(self, kind: Kind, marker_line: usize) -> Result<Island, TextError> {
        let on_its_line = |error| {
            let line = match error {
                IslandError::Hazard { index, .. } => self.hazard_lines[index],
                IslandError::Mist { index } => self.mist_lines[index],
                _ => self.boat_line,
            };
            Cause::Island(error).on(line)
        };
        let boat = self.boat.ok_or(Cause::NoBoat(kind).on(marker_line))?;
        let radius = Island::radius_for(kind, boat).map_err(on_its_line)?;
        let ground = || self.ground.covering(radius, marker_line);
        let island = match kind {
            Kind::Classic | Kind::Tracker => Island::tracker(boat, self.hazards),
            Kind::Wilds => Island::wilds(boat, ground()?, self.hazards),
            Kind::Expedition => Island::expedition(boat, ground()?, self.hazards, &self.mist),
        };
        island.map_err(on_its_line)
    }
}

/// Reads the x and y after a thing's name. Nothing else may follow on the line.
fn read_square(
    tokens: &mut Tokens,
    thing: &'static str,
    line: usize,
) -> Result<Position, TextError> {
    let not_a_pair = || Cause::NotAPair(thing).on(line);
    let mut read_coordinate = |slot| {
        let token = tokens.read_in_row()?.ok_or_else(not_a_pair)?;
        coordinate(token, slot)
    };
    let x = read_coordinate(Slot::X(thing))?;
    let y = read_coordinate(Slot::Y(thing))?;
    if tokens.read_on_line()?.is_some() {
        return Err(not_a_pair());
    }
    Ok(Position::new(x, y))
}
