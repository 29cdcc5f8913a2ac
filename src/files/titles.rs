//! The title and header lines above the data.

use std::ops::RangeInclusive;

use super::flaw::{Fault, Flaw, Remark};
use super::tokens::{OpenComment, Tokens};

/// The lines that were passed over, kept because a mistyped first row looks like a title.
pub struct Titles(Option<RangeInclusive<usize>>);

impl Titles {
    pub fn skip(tokens: &mut Tokens) -> Result<Self, OpenComment> {
        let mut lines: Option<RangeInclusive<usize>> = None;
        while let Some(title) = tokens.read_title()? {
            lines = Some(lines.map_or(title.line, |lines| *lines.start())..=title.line);
        }
        Ok(Self(lines))
    }

    pub fn remark(&self) -> Option<Remark> {
        self.0.clone().map(Remark::Titles)
    }

    /// The flaw of a file with no data under its titles.
    pub fn and_nothing_else(&self) -> Flaw {
        self.0.as_ref().map_or(Fault::Empty.into(), |lines| Fault::NoNumbers.on(*lines.start()))
    }
}
