//! The two island formats: ten integers, or the word `tracker` and a line for each thing.

use super::Label;
use super::flaw::{Fault, Flaw, Remark, Slot};
use super::titles::Titles;
use super::tokens::{Token, Tokens, Value};
use crate::jungle::{Hazard, Island, IslandError, Position, Rules};

const TRACKER: &str = "tracker";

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
    match island.rules() {
        Rules::Classic => things.map(|(_, at)| format!("{} {}\n", at.x, at.y)).collect(),
        Rules::Tracker => {
            let rows: String = things.map(|(thing, at)| format!("{} {} {}\n", thing.name(), at.x, at.y)).collect();
            format!("{TRACKER}\n{rows}")
        }
    }
}

pub fn parse(text: &str) -> Result<Island, Flaw> {
    // Ten integers come first, so that they stay an island under a title that says "Tracker".
    classic(Tokens::new(text)).or_else(|flaw| {
        let mut tokens = Tokens::new(text);
        let mut stray = None;
        while let Some(title) = tokens.peek()? {
            let mut row = tokens.clone();
            if tokens.read_title()?.is_none() {
                break;
            }
            row.read()?;
            if title.text.eq_ignore_ascii_case(TRACKER) && row.read_on_line()?.is_none() {
                return stray.map_or_else(|| tracker(tokens, title.line), Err);
            }
            if let Some(thing) = Thing::named(title.text).filter(|&thing| pair(&mut row, thing, title.line).is_ok()) {
                stray.get_or_insert(Fault::AboveTracker(thing.name()).on(title.line));
            }
        }
        Err(flaw.remarking(stray.map(|_| Remark::LacksTrackerLine)))
    })
}

fn classic(mut tokens: Tokens) -> Result<Island, Flaw> {
    let titles = Titles::skip(&mut tokens)?;
    if let Some(line) = titles.header_of(["y", "x"]) {
        return Err(Fault::YBeforeX.on(line));
    }
    let mut slots = Thing::all().flat_map(|thing| [Slot::X(thing.name()), Slot::Y(thing.name())]);
    let (mut numbers, mut lines) = (Vec::new(), Vec::new());
    while let Some(token) = tokens.read()? {
        numbers.push(coordinate(token, slots.next().unwrap_or(Slot::PastTheCliff))?);
        lines.push(token.line);
    }
    let not_ten = Fault::NotTen { found: numbers.len() };
    match numbers.len() {
        0 => Err(titles.and_nothing_else()),
        found @ 1..10 => Err(not_ten.on(lines[found - 1]).remarking(titles.remark())),
        11.. => Err(not_ten.on(lines[10])),
        10 => {
            let [boat, hazards @ ..] = [0, 2, 4, 6, 8].map(|x| Position::new(numbers[x], numbers[x + 1]));
            Island::classic(boat, hazards).map_err(|error| locate(error, lines[0], |index| lines[2 * index + 2]))
        }
    }
}

fn tracker(mut tokens: Tokens, tracker_line: usize) -> Result<Island, Flaw> {
    let (mut boat, mut hazards, mut lines) = (None, Vec::new(), Vec::new());
    while let Some(first) = tokens.read()? {
        let thing = Thing::named(first.text).ok_or_else(|| Fault::UnknownThing(quote(first)).on(first.line))?;
        let at = pair(&mut tokens, thing, first.line)?;
        match thing {
            Thing::Boat if boat.is_some() => return Err(Fault::SecondBoat.on(first.line)),
            Thing::Boat => boat = Some((at, first.line)),
            Thing::Hazard(hazard) => {
                hazards.push((hazard, at));
                lines.push(first.line);
            }
        }
    }
    let (boat, boat_line) = boat.ok_or(Fault::NoBoat.on(tracker_line))?;
    Island::tracker(boat, hazards).map_err(|error| locate(error, boat_line, |index| lines[index]))
}

/// The rest of a Tracker row.
fn pair(tokens: &mut Tokens, thing: Thing, line: usize) -> Result<Position, Flaw> {
    let not_a_pair = || Fault::NotAPair(thing.name()).on(line);
    let x = coordinate(tokens.read_in_row()?.ok_or_else(not_a_pair)?, Slot::X(thing.name()))?;
    let y = coordinate(tokens.read_in_row()?.ok_or_else(not_a_pair)?, Slot::Y(thing.name()))?;
    tokens.read_on_line()?.map_or(Ok(Position::new(x, y)), |_| Err(not_a_pair()))
}

fn coordinate(token: Token, slot: Slot) -> Result<i32, Flaw> {
    match token.value {
        // A clamped value is still far past any shore, and is refused as that.
        Value::Whole(number) => Ok(number.clamp(i32::MIN.into(), i32::MAX.into()) as i32),
        Value::Unfit(why) => Err(Fault::NotWhole { slot, why, text: quote(token) }.on(token.line)),
    }
}

/// Quotes only a plain word, since a typo such as `4o` tells where a hazard is.
fn quote(token: Token) -> Option<Label> {
    (!token.text.contains(char::is_numeric)).then(|| Label::quote(token.text))
}

fn locate(error: IslandError, boat_line: usize, hazard_line: impl Fn(usize) -> usize) -> Flaw {
    Fault::Island(error).on(match error {
        IslandError::Hazard { index, .. } => hazard_line(index),
        IslandError::BoatOnStart | IslandError::BoatTooFar => boat_line,
    })
}
