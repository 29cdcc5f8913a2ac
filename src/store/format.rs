//! The text format of a save: a version, a header, an island, a log and a checksum.
//!
//! | Lines | Mean |
//! |---|---|
//! | `marooned save 3` | the format's version; 1 and 2 are read too |
//! | `from ORIGIN`, `begun DATE` | where the island came from, and when it was opened |
//! | `past none`, `finished` or `revealed` | whether it was walked before; `revealed` is never clean |
//! | `# walk HEX` | tells the walk from others on its island; older releases skip it as a comment |
//! | an island file, then `log` | the island, and the start of what the player did |
//! | `N`, `S`, `E` or `W`; perhaps `proved`, `hinted` or `gamble` | a step, as it was judged then |
//! | `flag X Y`, `safe X Y`, `unmark X Y` | the player's marks |
//! | `hint X Y`, `shown-safe X Y`, `shown-hazard X Y` | a hint, and what its second stage showed |
//! | `take-back`, `give-up` | a fatal step was taken back, or ended the walk |
//! | `restart`, `undo-restart`, `abandon` | the last gives up without a death |
//! | `ended DATE` | only in a finished walk |
//! | `check HEX` | the XXH64 of all the text above it |

use std::fmt::Write;

use jiff::civil::Date;
use xxhash_rust::xxh64::xxh64;

use super::origin::Origin;
use crate::files;
use crate::jungle::{Direction, Fact, Footing, Island, LogEntry, Past, Position};

const FIRST_WORDS: &str = "marooned save ";
const SERIAL_WORDS: &str = "# walk ";
const LATEST_VERSION: u64 = 3;

// Each table pairs a value with its word, and serves for both writing and reading.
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
const BARE_ENTRIES: [(LogEntry, &str); 5] = [
    (LogEntry::TakeBack, "take-back"),
    (LogEntry::GiveUp, "give-up"),
    (LogEntry::Abandon, "abandon"),
    (LogEntry::Restart, "restart"),
    (LogEntry::UndoRestart, "undo-restart"),
];
type AtSquare = fn(Position) -> LogEntry;
const SQUARE_ENTRIES: [(AtSquare, &str); 6] = [
    (|at| LogEntry::Mark(at, Some(Fact::Hazard)), "flag"),
    (|at| LogEntry::Mark(at, Some(Fact::Safe)), "safe"),
    (|at| LogEntry::Mark(at, None), "unmark"),
    (LogEntry::Hint, "hint"),
    (|at| LogEntry::Shown(at, Fact::Hazard), "shown-hazard"),
    (|at| LogEntry::Shown(at, Fact::Safe), "shown-safe"),
];
pub const PASTS: [(Past, &str); 3] =
    [(Past::None, "none"), (Past::Finished, "finished"), (Past::Revealed, "revealed")];

/// Looks up the word for a value.
pub fn word<T: PartialEq>(table: &[(T, &'static str)], wanted: T) -> &'static str {
    table.iter().find(|(value, _)| *value == wanted).map_or("", |(_, word)| word)
}

/// Looks up the value for a word.
pub fn meaning<T: Copy>(table: &[(T, &str)], wanted: &str) -> Option<T> {
    table.iter().find(|(_, word)| *word == wanted).map(|(value, _)| *value)
}

/// Everything in a save except its log.
#[derive(Clone, Debug)]
pub struct Header {
    pub origin: Origin,
    pub begun: Date,
    pub past: Past,
    /// Identifies the walk: all its saves and its result share this number. Older saves have none.
    pub serial: Option<u32>,
    pub island: Island,
}

impl Header {
    /// Reads the text above the line `log`.
    fn read(text: &str) -> Option<Self> {
        let (version, rest) = take_field(text, FIRST_WORDS)?;
        let (origin, rest) = take_field(rest, "from ")?;
        let (begun, rest) = take_field(rest, "begun ")?;
        let (past, island) = take_field(rest, "past ")?;
        if !(1..=LATEST_VERSION).contains(&version.parse().ok()?) {
            return None;
        }
        let serial = take_field(island, SERIAL_WORDS)
            .and_then(|(serial, _)| u32::from_str_radix(serial, 16).ok());
        Some(Self {
            serial,
            origin: Origin::from_code(origin)?,
            begun: begun.parse().ok()?,
            past: meaning(&PASTS, past)?,
            island: files::island::parse(island).ok()?,
        })
    }
}

/// If `text` starts with `name`, returns the rest of the first line and the text below that line.
fn take_field<'a>(text: &'a str, name: &str) -> Option<(&'a str, &'a str)> {
    text.strip_prefix(name)?.split_once('\n')
}

/// Serialises a walk in the latest format. `ended` is given only for a finished walk.
pub fn text(header: &Header, log: &[LogEntry], ended: Option<Date>) -> String {
    let mut text = format!(
        "{FIRST_WORDS}{LATEST_VERSION}\n\
         from {origin}\n\
         begun {begun}\n\
         past {past}\n\
         {serial}\
         {island}\
         log\n",
        origin = header.origin.code(),
        begun = header.begun,
        past = word(&PASTS, header.past),
        serial =
            header.serial.map_or(String::new(), |serial| format!("{SERIAL_WORDS}{serial:08x}\n")),
        island = files::island::text(&header.island),
    );
    for &entry in log {
        write_entry(&mut text, entry);
    }
    if let Some(ended) = ended {
        let _ = writeln!(text, "ended {ended}");
    }
    let check = check_line(&text);
    text + &check
}

fn write_entry(text: &mut String, entry: LogEntry) {
    match entry {
        LogEntry::Step(direction, footing) => {
            text.push_str(word(&DIRECTIONS, direction));
            text.push_str(word(&FOOTINGS, footing));
        }
        LogEntry::Mark(at, _) | LogEntry::Hint(at) | LogEntry::Shown(at, _) => {
            let entries_here = SQUARE_ENTRIES.map(|(entry_at, name)| (entry_at(at), name));
            let _ = write!(text, "{} {} {}", word(&entries_here, entry), at.x, at.y);
        }
        bare => text.push_str(word(&BARE_ENTRIES, bare)),
    }
    text.push('\n');
}

fn read_entry(line: &str) -> Option<LogEntry> {
    read_step(line).or_else(|| meaning(&BARE_ENTRIES, line)).or_else(|| read_square_entry(line))
}

/// Reads a line such as `N` or `W proved`.
fn read_step(line: &str) -> Option<LogEntry> {
    let (direction, footing) = line.split_at_checked(1)?;
    Some(LogEntry::Step(meaning(&DIRECTIONS, direction)?, meaning(&FOOTINGS, footing)?))
}

/// Reads a line such as `flag 2 -1`.
fn read_square_entry(line: &str) -> Option<LogEntry> {
    let (name, square) = line.split_once(' ')?;
    let (x, y) = square.split_once(' ')?;
    let at = Position::new(x.parse().ok()?, y.parse().ok()?);
    let entry_at = meaning(&SQUARE_ENTRIES, name)?;
    Some(entry_at(at))
}

/// The last line of a file: a checksum of all the `text` above it.
pub fn check_line(text: &str) -> String {
    format!("check {:016x}\n", xxh64(text.as_bytes(), 0))
}

/// Normalises a file to the text that the game wrote. Git or an editor may have changed its line
/// breaks or added a byte-order mark.
fn normalised(file: &[u8]) -> String {
    let (text, _, _) = encoding_rs::UTF_8.decode(file);
    text.trim_end().replace("\r\n", "\n").replace('\r', "\n") + "\n"
}

/// Whether the file has a later format version than this release can read. Only the first line is
/// used, since a later version may have changed all the rest.
pub fn is_newer(start: &[u8]) -> bool {
    let text = normalised(start);
    let Some((version, _)) = take_field(&text, FIRST_WORDS) else { return false };
    version.trim().parse::<u64>().is_ok_and(|version| version > LATEST_VERSION)
}

/// The header and the log, or `None` for a damaged file.
pub fn read(file: &[u8]) -> Option<(Header, Vec<LogEntry>)> {
    let file = normalised(file);
    let (text, check) = file.split_at(file.rfind("check ")?);
    if check != check_line(text) {
        return None;
    }
    let (header, log) = text.split_once("\nlog\n")?;
    let mut entries = Vec::new();
    for line in log.lines().filter(|line| !line.starts_with("ended ")) {
        entries.push(read_entry(line)?);
    }
    Some((Header::read(header)?, entries))
}

/// Parses only the header, without verifying the checksum. Returns `None` unless the island's boat
/// is at `boat`. That is checked first by a text search, so most files are never parsed.
pub fn header_with_boat(file: &[u8], boat: Position) -> Option<Header> {
    let file = normalised(file);
    let (header, _) = file.split_once("\nlog\n")?;
    let has_boat = header.contains(&format!("\nboat {} {}", boat.x, boat.y));
    if has_boat { Header::read(header) } else { None }
}
