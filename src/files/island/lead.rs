//! Scans the lead of an island file for signs of its format. The lead ends at the first line that
//! begins with a number. A puzzle has no such line, so all of it is scanned.

use super::ground;
use super::puzzle::{MIST, Marker};
use super::thing::Thing;
use crate::files::text::{Cause, OpenComment, TextError, Token, Tokens};
use crate::jungle::Kind;

/// The most words in a column header such as `name y x`. A longer line is taken for a sentence.
const MAX_HEADER_WORDS: usize = 5;

#[derive(Default)]
pub struct Lead<'a> {
    /// The last line that has only the name of a kind of puzzle, such as `tracker`.
    pub marker: Option<Marker<'a>>,
    pub first_thing: Option<ThingRow>,
    /// The kind suggested by `ground` or `mist` lines, if there are any.
    pub likely_kind: Option<Kind>,
}

/// A line of the form `lion X Y`.
pub struct ThingRow {
    pub thing: Thing,
    pub line: usize,
}

impl<'a> Lead<'a> {
    pub fn read(text: &'a str) -> Result<Self, TextError> {
        let mut lead = Self::default();
        let mut tokens = Tokens::new(text);
        loop {
            let start_of_line = tokens.clone();
            let Some(first) = tokens.read_title()? else { return Ok(lead) };
            let line = first.line;
            let words = words_of_line(start_of_line)?;
            lead.likely_kind = lead.likely_kind.max(kind_suggested_by(first.text));
            match words[..] {
                [only] => {
                    if let Some(kind) = puzzle_named(only.text) {
                        lead.marker = Some(Marker { kind, line, rows: tokens.clone() });
                    }
                }
                [name, x, y] if !x.is_word() && !y.is_word() => {
                    if let Some(thing) = Thing::named(name.text) {
                        lead.first_thing.get_or_insert(ThingRow { thing, line });
                    }
                }
                _ if is_header_with_y_first(&words) => return Err(Cause::YBeforeX.on(line)),
                _ => {}
            }
        }
    }
}

fn words_of_line(mut tokens: Tokens<'_>) -> Result<Vec<Token<'_>>, OpenComment> {
    let mut words = Vec::from_iter(tokens.read()?);
    while let Some(word) = tokens.read_on_line()? {
        words.push(word);
    }
    Ok(words)
}

fn kind_suggested_by(first_word: &str) -> Option<Kind> {
    if first_word.eq_ignore_ascii_case(MIST) {
        Some(Kind::Expedition)
    } else if first_word.eq_ignore_ascii_case(ground::WORD) {
        Some(Kind::Wilds)
    } else {
        None
    }
}

fn puzzle_named(word: &str) -> Option<Kind> {
    let mut puzzles = Kind::ALL.iter().copied().filter(|kind| kind.is_puzzle());
    puzzles.find(|kind| kind.name().eq_ignore_ascii_case(word))
}

fn is_header_with_y_first(words: &[Token]) -> bool {
    let column = |name| words.iter().position(|word| word.text.eq_ignore_ascii_case(name));
    match (column("x"), column("y")) {
        (Some(x), Some(y)) => y < x && words.len() <= MAX_HEADER_WORDS,
        _ => false,
    }
}
