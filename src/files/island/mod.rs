//! The island formats: ten integers, or a marker such as `tracker` and a line for each thing.

mod ground;

use self::ground::GroundRows;
use super::text::{Cause, Guess, Slot, TextError, Titles, Token, Tokens, WIDE_COMMAS, narrowed};
use crate::jungle::{Hazard, Island, IslandError, Kind, Position};

const MIST: &str = "mist";

#[derive(Clone, Copy)]
enum Thing {
    Boat,
    Hazard(Hazard),
}

impl Thing {
    /// In the order of the ten integers.
    fn all() -> impl Iterator<Item = Self> {
        [Self::Boat].into_iter().chain(Hazard::ALL.map(Self::Hazard))
    }

    fn named(word: &str) -> Option<Self> {
        Self::all().find(|thing| thing.name().eq_ignore_ascii_case(word))
    }

    fn name(self) -> &'static str {
        match self {
            Self::Boat => "boat",
            Self::Hazard(hazard) => hazard.name(),
        }
    }
}

/// The text of a file that reads back as `island`.
pub fn text(island: &Island) -> String {
    let hazards = island.hazards().iter().map(|&(hazard, at)| (Thing::Hazard(hazard), at));
    let things = [(Thing::Boat, island.boat())].into_iter().chain(hazards);
    if !island.kind().is_puzzle() {
        return things.map(|(_, at)| format!("{} {}\n", at.x, at.y)).collect();
    }
    let mut rows: Vec<_> =
        things.map(|(thing, at)| format!("{} {} {}\n", thing.name(), at.x, at.y)).collect();
    rows.splice(1..1, island.terrain().map(|terrain| ground::text(terrain, island.radius())));
    rows.extend(island.mist().iter().map(|at| format!("{MIST} {} {}\n", at.x, at.y)));
    format!("{}\n{}", island.kind().name(), rows.concat())
}

pub fn parse(text: &str) -> Result<Island, TextError> {
    match parse_as_written(text) {
        // Rows with wide commas or digits were taken for titles.
        Err(_) if !text.is_ascii() => parse_as_written(&narrowed(text).replace(WIDE_COMMAS, ",")),
        parsed => parsed,
    }
}

fn parse_as_written(text: &str) -> Result<Island, TextError> {
    let Lead { marker, first_thing, likely_kind } = Lead::read(text)?;
    match (marker, first_thing) {
        (Some(marker), Some((line, thing))) if line < marker.line => {
            Err(Cause::AboveMarker(thing.name(), marker.kind).on(line))
        }
        (Some(marker), Some(_)) => named(marker),
        // Ten integers stay an island under a title that says "Tracker".
        (Some(marker), None) => classic(Tokens::new(text)).or_else(|_| named(marker)),
        (None, _) => {
            let lacking = Guess::LacksMarker(likely_kind.unwrap_or(Kind::Tracker));
            classic(Tokens::new(text)).map_err(|error| error.guessing(first_thing.map(|_| lacking)))
        }
    }
}

/// A line that has only the name of a kind of island, and the text after it.
struct Marker<'a> {
    kind: Kind,
    line: usize,
    rows: Tokens<'a>,
}

/// What the lines above the first number say about the format. After a marker, that is every line.
#[derive(Default)]
struct Lead<'a> {
    /// The last one.
    marker: Option<Marker<'a>>,
    /// The first line of the form `lion X Y`.
    first_thing: Option<(usize, Thing)>,
    likely_kind: Option<Kind>,
}

impl<'a> Lead<'a> {
    fn read(text: &'a str) -> Result<Self, TextError> {
        let (mut lead, mut tokens) = (Self::default(), Tokens::new(text));
        loop {
            let mut row = tokens.clone();
            let Some(first) = tokens.read_title()? else { return Ok(lead) };
            let mut words = Vec::from_iter(row.read()?);
            while let Some(word) = row.read_on_line()? {
                words.push(word);
            }
            let column = |name| words.iter().position(|word| word.text.eq_ignore_ascii_case(name));
            let telling = [(MIST, Kind::Expedition), (ground::WORD, Kind::Wilds)]
                .into_iter()
                .find(|&(word, _)| column(word) == Some(0));
            lead.likely_kind = lead.likely_kind.max(telling.map(|(_, kind)| kind));
            match words[..] {
                [_] => {
                    let kind = Kind::ALL
                        .iter()
                        .copied()
                        .find(|kind| kind.is_puzzle() && column(kind.name()).is_some());
                    lead.marker = kind
                        .map(|kind| Marker { kind, line: first.line, rows: tokens.clone() })
                        .or(lead.marker);
                }
                [_, x, y] if !x.is_word() && !y.is_word() => {
                    lead.first_thing = lead
                        .first_thing
                        .or(Thing::named(first.text).map(|thing| (first.line, thing)));
                }
                // A longer line is a sentence, and not the names of columns.
                _ if words.len() <= 5
                    && column("y").zip(column("x")).is_some_and(|(y, x)| y < x) =>
                {
                    return Err(Cause::YBeforeX.on(first.line));
                }
                _ => {}
            }
        }
    }
}

fn classic(mut tokens: Tokens) -> Result<Island, TextError> {
    let titles = Titles::skip(&mut tokens)?;
    let mut slots = Thing::all().flat_map(|thing| [Slot::X(thing.name()), Slot::Y(thing.name())]);
    let (mut numbers, mut lines) = (Vec::new(), Vec::new());
    while let Some(token) = tokens.read()? {
        numbers.push(coordinate(token, slots.next().unwrap_or(Slot::PastTheCliff))?);
        lines.push(token.line);
    }
    let not_ten = Cause::NotTen { found: numbers.len() };
    match numbers.len() {
        0 => Err(titles.and_nothing_else()),
        found @ 1..10 => Err(not_ten.on(lines[found - 1]).guessing(titles.guess())),
        11.. => Err(not_ten.on(lines[10])),
        10 => {
            let [boat, hazards @ ..] =
                [0, 2, 4, 6, 8].map(|x| Position::new(numbers[x], numbers[x + 1]));
            Island::classic(boat, hazards)
                .map_err(|error| locate(error, lines[0], |index| lines[2 * index + 2]))
        }
    }
}

fn named(
    Marker { kind, line: marker_line, rows: mut tokens }: Marker,
) -> Result<Island, TextError> {
    let mut ground = kind.has_ground().then(GroundRows::default);
    let (mut boat, mut hazards, mut lines) = (None, Vec::new(), Vec::new());
    let (mut mist, mut mist_lines) = (Vec::new(), Vec::new());
    while let Some(first) = tokens.read()? {
        if first.text.eq_ignore_ascii_case(ground::WORD) {
            ground
                .as_mut()
                .ok_or(Cause::GroundOutsideWilds.on(first.line))?
                .read(&mut tokens, first.line)?;
            continue;
        }
        if first.text.eq_ignore_ascii_case(MIST) {
            if !kind.must_be_charted() {
                return Err(Cause::MistOutsideExpedition.on(first.line));
            }
            mist.push(pair(&mut tokens, MIST, first.line)?);
            mist_lines.push(first.line);
            continue;
        }
        let thing = Thing::named(first.text)
            .ok_or_else(|| Cause::UnknownThing(first.quote(), kind).on(first.line))?;
        let at = pair(&mut tokens, thing.name(), first.line)?;
        match thing {
            Thing::Boat if boat.is_some() => return Err(Cause::SecondBoat.on(first.line)),
            Thing::Boat => boat = Some((at, first.line)),
            Thing::Hazard(hazard) => {
                hazards.push((hazard, at));
                lines.push(first.line);
            }
        }
    }
    let (boat, boat_line) = boat.ok_or(Cause::NoBoat(kind).on(marker_line))?;
    let located = |error| match error {
        IslandError::Mist { index } => Cause::Island(error).on(mist_lines[index]),
        _ => locate(error, boat_line, |index| lines[index]),
    };
    let radius = Island::radius_for(kind, boat).map_err(located)?;
    let ground = || ground.unwrap_or_default().covering(radius, marker_line);
    let island = match kind {
        Kind::Classic | Kind::Tracker => Island::tracker(boat, hazards),
        Kind::Wilds => Island::wilds(boat, ground()?, hazards),
        Kind::Expedition => Island::expedition(boat, ground()?, hazards, &mist),
    };
    island.map_err(located)
}

/// The rest of a row that names a thing.
fn pair(tokens: &mut Tokens, thing: &'static str, line: usize) -> Result<Position, TextError> {
    let not_a_pair = || Cause::NotAPair(thing).on(line);
    let x = coordinate(tokens.read_in_row()?.ok_or_else(not_a_pair)?, Slot::X(thing))?;
    let y = coordinate(tokens.read_in_row()?.ok_or_else(not_a_pair)?, Slot::Y(thing))?;
    tokens.read_on_line()?.map_or(Ok(Position::new(x, y)), |_| Err(not_a_pair()))
}

fn coordinate(token: Token, slot: Slot) -> Result<i32, TextError> {
    // A clamped value is still far past any shore, and is refused as that.
    Ok(token.whole(slot)?.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
}

fn locate(error: IslandError, boat_line: usize, hazard_line: impl Fn(usize) -> usize) -> TextError {
    Cause::Island(error).on(match error {
        IslandError::Hazard { index, .. } => hazard_line(index),
        _ => boat_line,
    })
}
