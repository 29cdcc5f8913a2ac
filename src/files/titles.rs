//! The title and header lines above the data.

use std::ops::RangeInclusive;

use super::flaw::{Fault, Flaw, Remark};
use super::tokens::{OpenComment, Tokens};

/// The lines that were passed over, kept because a mistyped first row looks like a title.
pub struct Titles<'a> {
    lines: Option<RangeInclusive<usize>>,
    /// The text from the last of them on.
    header: Tokens<'a>,
}

impl<'a> Titles<'a> {
    pub fn skip(tokens: &mut Tokens<'a>) -> Result<Self, OpenComment> {
        let mut titles = Self { lines: None, header: tokens.clone() };
        loop {
            let header = tokens.clone();
            let Some(title) = tokens.read_title()? else { return Ok(titles) };
            titles = Self { lines: Some(titles.lines.map_or(title.line, |lines| *lines.start())..=title.line), header };
        }
    }

    /// The line of the last title, if it has these words and no others.
    pub fn header_of(&self, words: [&str; 2]) -> Option<usize> {
        let mut header = self.header.clone();
        let found = [header.read().ok()??, header.read_on_line().ok()??];
        let is_same = found.iter().zip(words).all(|(token, word)| token.text.eq_ignore_ascii_case(word));
        (is_same && header.read_on_line().ok()?.is_none()).then_some(found[0].line)
    }

    pub fn remark(&self) -> Option<Remark> {
        self.lines.clone().map(Remark::Titles)
    }

    /// The flaw of a file with no data under its titles.
    pub fn and_nothing_else(&self) -> Flaw {
        self.lines.as_ref().map_or(Fault::Empty.into(), |lines| Fault::NoNumbers.on(*lines.start()))
    }
}
