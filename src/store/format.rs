//! The text of a save, as the manual describes it: a version, a header, an island, a log and a check.

use std::fmt::Write;

use jiff::civil::Date;
use xxhash_rust::xxh64::xxh64;

use super::origin::Origin;
use crate::files;
use crate::jungle::{Direction, Entry, Fact, Footing, Island, Kind, Past, Position};

const FIRST_WORDS: &str = "marooned save ";
const LATEST_VERSION: u64 = 2;

/// The oldest version that can hold a walk of this kind, so that an older game reads all that it can.
fn version(kind: Kind) -> u64 {
    match kind {
        Kind::Classic | Kind::Tracker | Kind::Wilds => 1,
        Kind::Expedition => 2,
    }
}

const DIRECTIONS: [(Direction, &str); 4] = [
    (Direction::North, "N"),
    (Direction::South, "S"),
    (Direction::East, "E"),
    (Direction::West, "W"),
];
const FOOTINGS: [(Footing, &str); 4] = [
    (Footing::Plain, ""),
    (Footing::Proved, " proved"),
    (Footing::Hinted, " hinted"),
    (Footing::Gamble, " gamble"),
];
const BARE_ENTRIES: [(Entry, &str); 4] = [
    (Entry::TakeBack, "take-back"),
    (Entry::GiveUp, "give-up"),
    (Entry::Restart, "restart"),
    (Entry::UndoRestart, "undo-restart"),
];
type AtSquare = fn(Position) -> Entry;
const SQUARE_ENTRIES: [(AtSquare, &str); 6] = [
    (|at| Entry::Mark(at, Some(Fact::Hazard)), "flag"),
    (|at| Entry::Mark(at, Some(Fact::Safe)), "safe"),
    (|at| Entry::Mark(at, None), "unmark"),
    (Entry::Hint, "hint"),
    (|at| Entry::Shown(at, Fact::Hazard), "shown-hazard"),
    (|at| Entry::Shown(at, Fact::Safe), "shown-safe"),
];
pub const PASTS: [(Past, &str); 3] =
    [(Past::None, "none"), (Past::Finished, "finished"), (Past::Revealed, "revealed")];

pub fn word<T: PartialEq>(table: &[(T, &'static str)], wanted: T) -> &'static str {
    table.iter().find(|(value, _)| *value == wanted).map_or("", |(_, word)| word)
}

pub fn meaning<T: Copy>(table: &[(T, &str)], wanted: &str) -> Option<T> {
    table.iter().find(|(_, word)| *word == wanted).map(|(value, _)| *value)
}

/// All of a save but its log.
#[derive(Clone, Debug)]
pub struct Header {
    pub origin: Origin,
    pub begun: Date,
    pub past: Past,
    pub island: Island,
}

impl Header {
    pub fn text(&self, log: &[Entry]) -> String {
        let (origin, past, island) =
            (self.origin.code(), word(&PASTS, self.past), files::island::text(&self.island));
        let version = version(self.island.kind());
        let mut text = format!(
            "{FIRST_WORDS}{version}\nfrom {origin}\nbegun {}\npast {past}\n{island}log\n",
            self.begun
        );
        log.iter().for_each(|&entry| write_entry(&mut text, entry));
        text
    }
}

pub fn write_entry(text: &mut String, entry: Entry) {
    match entry {
        Entry::Step(direction, footing) => {
            text.extend([word(&DIRECTIONS, direction), word(&FOOTINGS, footing)])
        }
        Entry::Mark(at, _) | Entry::Hint(at) | Entry::Shown(at, _) => {
            let name = SQUARE_ENTRIES
                .iter()
                .find(|(make, _)| make(at) == entry)
                .map_or("", |(_, name)| name);
            let _ = write!(text, "{name} {} {}", at.x, at.y);
        }
        bare => text.push_str(word(&BARE_ENTRIES, bare)),
    }
    text.push('\n');
}

fn read_entry(line: &str) -> Option<Entry> {
    let step = || {
        let (direction, footing) = line.split_at_checked(1)?;
        Some(Entry::Step(meaning(&DIRECTIONS, direction)?, meaning(&FOOTINGS, footing)?))
    };
    let at_square = || {
        let (name, square) = line.split_once(' ')?;
        let (x, y) = square.split_once(' ')?;
        Some(meaning(&SQUARE_ENTRIES, name)?(Position::new(x.parse().ok()?, y.parse().ok()?)))
    };
    step().or_else(|| meaning(&BARE_ENTRIES, line)).or_else(at_square)
}

pub fn write_end(text: &mut String, ended: Date) {
    let _ = writeln!(text, "ended {ended}");
}

/// The last line of a file, which shows that the text before it is whole.
pub fn check_line(text: &str) -> String {
    format!("check {:016x}\n", xxh64(text.as_bytes(), 0))
}

/// The text as it was written, before Git or an editor gave it other line endings or a byte-order mark.
fn as_written(file: &[u8]) -> String {
    encoding_rs::UTF_8.decode(file).0.trim_end().replace("\r\n", "\n").replace('\r', "\n") + "\n"
}

/// Goes by the first line alone, since a later version may have changed all the rest.
pub fn is_newer(start: &[u8]) -> bool {
    let version = |line: &str| line.strip_prefix(FIRST_WORDS)?.trim().parse::<u64>().ok();
    as_written(start)
        .lines()
        .next()
        .and_then(version)
        .is_some_and(|version| version > LATEST_VERSION)
}

/// `None` for a damaged file.
pub fn read(file: &[u8]) -> Option<(Header, Vec<Entry>)> {
    let file = as_written(file);
    let (text, check) = file.split_at(file.rfind("check ")?);
    let mut lines = (check == check_line(text)).then(|| text.splitn(5, '\n'))?;
    let mut field = |name: &str| lines.next()?.strip_prefix(name);
    field(FIRST_WORDS).filter(|version| {
        version.parse().is_ok_and(|version| (1..=LATEST_VERSION).contains(&version))
    })?;
    let origin = Origin::from_code(field("from ")?)?;
    let (begun, past) = (field("begun ")?.parse().ok()?, meaning(&PASTS, field("past ")?)?);
    let (island, log) = field("")?.split_once("\nlog\n")?;
    let entries = log
        .lines()
        .filter(|line| !line.starts_with("ended "))
        .map(read_entry)
        .collect::<Option<_>>()?;
    Some((Header { origin, begun, past, island: files::island::parse(island).ok()? }, entries))
}
