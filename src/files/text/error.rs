//! Errors in a file's text, and their messages.
//!
//! Errors do not quote the file's numbers. Any number could be a hazard's x or y, even in a file
//! that was taken for players. There are two exceptions. A file of just two numbers is quoted,
//! since on an island they would be the boat's square. A column's title may contain one number.

use std::fmt;
use std::ops::RangeInclusive;

use super::not_text::NotText;
use super::tokens::{OpenComment, Token};
use super::value::{Unfit, Value};
use crate::english::{count, list, one};
use crate::jungle::{IslandError, Kind};
use crate::left_out::{CircleError, OutOfMemory};
use crate::safe_text::SafeText;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextError {
    pub line: Option<usize>,
    pub cause: Cause,
    pub guess: Option<Guess>,
}

/// What is wrong. The `Display` implementation explains each variant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    // In any file.
    Empty,
    NoNumbers,
    NotText(NotText),
    OpenComment,
    NotWhole { slot: Slot, why: Unfit, text: Option<SafeText> },

    // In a valid file, when the command needs the other kind.
    IsIsland,
    IsPlayers,

    // In an island file.
    NotTen { found: usize },
    Labelled,
    NumberedPairs,
    NoMarker(Kind),
    YBeforeX,
    Island(IslandError),
    UnknownThing(Option<SafeText>, Kind),
    NotAPair(&'static str),
    AboveMarker(&'static str, Kind),
    NoBoat(Kind),
    GroundOutsideWilds,
    MistOutsideExpedition,
    UnknownGround(Option<SafeText>),
    GroundLetters { found: usize, side: usize },
    GroundLines { found: usize, side: usize },
    SecondBoat,

    // In a player file.
    WrongIndex { expected: usize },
    NoNumber { player: usize },
    Surplus { player: usize },
    SizeAndStep { size: i64, k: i64 },
    CountLine,
    OneRow,
    OneColumn,
    LongLead,
    LongLine,
    Circle(CircleError),

    // In a class list.
    EmptyNumber { player: usize },
    UnclearColumns(ColumnList),
    NoSuchColumn(String, ColumnList),
    TwoColumns(String, ColumnList),
    NoNames(ColumnList),
    OnlyHeader,
    OpenQuote,
    LongClassList,
}

/// Some columns of a class list. It is displayed as a request to choose among them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ColumnList(Vec<String>);

impl ColumnList {
    const MAX_LISTED: usize = 20;

    pub fn new(mut labels: impl ExactSizeIterator<Item = impl ToString>) -> Self {
        let first = labels.by_ref().take(Self::MAX_LISTED);
        let mut listed: Vec<String> = first.map(|label| label.to_string()).collect();
        if labels.len() > 0 {
            listed.push(format!("{} more", labels.len()));
        }
        Self(listed)
    }

    pub fn joined(&self) -> String {
        list(&self.0)
    }
}

impl fmt::Display for ColumnList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0[..] {
            [only] => write!(f, "The only column is {only}")?,
            several => write!(f, "The columns are {}", list(several))?,
        }
        write!(f, ". Choose with --column NUMBER or --column TITLE, once for each part of the name")
    }
}

/// The place in a format where a number was expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Slot {
    #[strum(to_string = "the {0}'s x")]
    X(&'static str),
    #[strum(to_string = "the {0}'s y")]
    Y(&'static str),
    #[strum(to_string = "the text after the tenth integer")]
    AfterTenth,
    #[strum(to_string = "the index of player {0}")]
    Index(usize),
    #[strum(to_string = "the number of player {0}")]
    Number(usize),
}

/// A likely explanation of an error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Guess {
    NameComesLast,
    Titles(RangeInclusive<usize>),
}

impl Cause {
    pub fn on(self, line: usize) -> TextError {
        TextError { line: Some(line), ..self.into() }
    }
}

impl TextError {
    /// Replaces the error's guess, unless `guess` is `None`.
    pub fn guessing(self, guess: Option<Guess>) -> Self {
        Self { guess: guess.or(self.guess), ..self }
    }
}

impl From<Cause> for TextError {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause, guess: None }
    }
}

impl From<OpenComment> for TextError {
    fn from(OpenComment(line): OpenComment) -> Self {
        Cause::OpenComment.on(line)
    }
}

impl From<OutOfMemory> for TextError {
    fn from(error: OutOfMemory) -> Self {
        Cause::Circle(error.into()).into()
    }
}

impl std::error::Error for TextError {}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        let cause = &self.cause;
        match &self.guess {
            Some(guess) => write!(f, "{cause}. {guess}."),
            None => write!(f, "{cause}."),
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const ROWS: &str =
            "Write one player a line, the index and then N, as in \"1 3\" and then \"2 5\"";
        match self {
            Self::Empty => write!(f, "the file is empty, or holds only comments"),
            Self::NoNumbers => {
                write!(f, "no line begins with a number, so every line was skipped as a title")
            }
            Self::NotText(what) => what.fmt(f),
            Self::IsIsland => write!(
                f,
                "this is an island, not a list of players. \
                 Play it with `marooned FILE` or `marooned walk FILE`"
            ),
            Self::IsPlayers => write!(
                f,
                "this is a list of players, not an island. \
                 Play it with `marooned FILE` or `marooned left-out FILE`"
            ),
            Self::OpenComment => write!(f, "the comment opened here is never closed; expected */"),
            Self::NotWhole { slot, why, text } => {
                write!(f, "{slot}{} {}", quoted(text), complaint(*why, *slot))
            }
            Self::NotTen { found } => {
                let found = count(*found, "integer");
                write!(
                    f,
                    "found {found}, but 10 are needed: \
                     the x and y of the boat, elephant, lion, snake and cliff"
                )
            }
            Self::Labelled => write!(
                f,
                "a classic island is ten integers with no labels. Take the words out, and give \
                 the x and y of the boat, the elephant, the lion, the snake and the cliff, in \
                 that order. If this is a class list, choose its names with --column"
            ),
            Self::NumberedPairs => write!(
                f,
                "each line is numbered, and has two more numbers. For an island, take the \
                 numbering out. For players, give each only one N"
            ),
            Self::NoMarker(kind) => write!(
                f,
                "this looks like {} island, which must begin with a line that says \"{}\"",
                one(kind),
                kind.name()
            ),
            Self::YBeforeX => write!(f, "the header puts y before x; expected the x column first"),
            Self::Island(error) => error.fmt(f),
            Self::UnknownThing(text, kind) => {
                let ground = if kind.has_ground() { "ground, " } else { "" };
                let mist = if kind.must_be_charted() { "mist, " } else { "" };
                let word = quoted(text);
                write!(
                    f,
                    "the first word{word} is not boat, {ground}{mist}elephant, lion, snake or cliff"
                )
            }
            Self::NotAPair(thing) => {
                write!(f, "expected exactly two numbers, x and y, after \"{thing}\"")
            }
            Self::AboveMarker(thing, kind) => {
                write!(f, "the {thing} stands above the line \"{}\"; move it below", kind.name())
            }
            Self::NoBoat(kind) => write!(f, "{} island needs a line \"boat X Y\"", one(kind)),
            Self::GroundOutsideWilds => {
                write!(
                    f,
                    "only a Wilds island has ground; begin it with \"wilds\", not \"tracker\""
                )
            }
            Self::MistOutsideExpedition => {
                write!(f, "only an expedition has mist; begin the file with \"expedition\"")
            }
            Self::UnknownGround(text) => {
                let letter = quoted(text);
                write!(
                    f,
                    "a letter of the ground{letter} is not \
                     f (forest), g (grass), m (marsh) or r (rock)"
                )
            }
            Self::GroundLetters { found, side } => {
                write!(
                    f,
                    "the boat makes the island {side} squares wide, \
                     but this line of ground is {found} wide"
                )
            }
            Self::GroundLines { found, side } => {
                write!(
                    f,
                    "the boat makes the island {side} rows, so it needs {side} \"ground\" lines; \
                     found {found}"
                )
            }
            Self::SecondBoat => write!(f, "a second boat; expected exactly one"),
            Self::WrongIndex { expected: 1 } => {
                write!(f, "expected player 1; indices start at 1 and go up by one")
            }
            Self::WrongIndex { expected } => {
                write!(f, "expected player {expected}; no index may be skipped or repeated")
            }
            Self::NoNumber { player } => {
                write!(f, "player {player} has no number; expected the index, then N")
            }
            Self::Surplus { player } => write!(
                f,
                "player {player} has more than one number; write one player a line, \
                 as in \"1 3\" or \"1 3 Ann\", with no comma or space inside a number"
            ),
            Self::SizeAndStep { size, k } => write!(
                f,
                "two numbers alone look like a count of players and a step. \
                 You need no file for that: run marooned left-out --size {size} --every {k}"
            ),
            Self::EmptyNumber { player } => {
                write!(f, "player {player} has nothing in the column N")
            }
            Self::UnclearColumns(columns) => {
                write!(f, "it is not clear which column has the names. {columns}")
            }
            Self::NoSuchColumn(wanted, columns) => {
                write!(f, "there is no column {wanted}. {columns}")
            }
            Self::TwoColumns(wanted, columns) => {
                write!(f, "more than one column is titled {wanted}. {columns}")
            }
            Self::NoNames(columns) => write!(f, "no row has a name. {columns}"),
            Self::OnlyHeader => write!(f, "there is a header, but no player below it"),
            Self::OpenQuote => write!(f, "a quote opened here is never closed"),
            Self::LongClassList => {
                write!(f, "larger than 1 MiB, which is the limit for a class list")
            }
            Self::CountLine => {
                write!(
                    f,
                    "one number alone looks like a count of the players; delete this line. {ROWS}"
                )
            }
            Self::OneRow => write!(f, "the numbers stand in one row, with no indices. {ROWS}"),
            Self::OneColumn => write!(f, "each line has one number alone, with no index. {ROWS}"),
            Self::LongLead => {
                write!(
                    f,
                    "no player in the first 1 MiB, which is the limit for titles and comments \
                     above the data"
                )
            }
            Self::LongLine => write!(f, "longer than 1 MiB, which is the limit for a line"),
            Self::Circle(error) => error.fmt(f),
        }
    }
}

/// Formats `text` as `, "text",` for the middle of a sentence, or as nothing if it is `None`.
fn quoted(text: &Option<SafeText>) -> String {
    match text {
        Some(text) => format!(", \"{text}\","),
        None => String::new(),
    }
}

fn complaint(why: Unfit, slot: Slot) -> &'static str {
    match why {
        Unfit::Word if slot == Slot::AfterTenth => {
            "is not a number; a comment goes inside /* */, or after // or #"
        }
        Unfit::Word => "is not a whole number; expected digits only, as in 7 or -8",
        Unfit::Fraction => {
            "is not a whole number; write it like 3 or 3.0, with no thousands separator"
        }
        Unfit::OutOfRange => "is out of range; it does not fit a 64-bit signed integer",
        Unfit::Bracketed => {
            "stands alone in brackets, which could mean a negative number; remove them"
        }
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NameComesLast => write!(
                f,
                "The index comes first, then N, and then any name. \
                 If this is a class list, choose its names with --column"
            ),
            Self::Titles(lines) => match (lines.start(), lines.end()) {
                (first, last) if first == last => write!(
                    f,
                    "Line {first} does not begin with a number, so it was taken for a title"
                ),
                (first, last) => write!(
                    f,
                    "Lines {first} to {last} do not begin with a number, \
                     so they were taken for titles"
                ),
            },
        }
    }
}

impl Token<'_> {
    /// The token's whole number, or else an error that names `slot`.
    pub fn whole(self, slot: Slot) -> Result<i64, TextError> {
        match self.value {
            Value::Whole(number) => Ok(number),
            Value::Unfit(why) => {
                Err(Cause::NotWhole { slot, why, text: self.quote() }.on(self.line))
            }
        }
    }
}
