//! The title and header lines above the data.

use std::ops::RangeInclusive;

use super::error::{Cause, Guess, TextError};
use super::tokens::{OpenComment, Tokens};

/// The skipped lines. Errors mention them, since a mistyped first row looks like a title.
pub struct Titles(Option<RangeInclusive<usize>>);

impl Titles {
    pub fn skip(tokens: &mut Tokens) -> Result<Self, OpenComment> {
        let mut lines: Option<RangeInclusive<usize>> = None;
        while let Some(title) = tokens.read_title()? {
            let first = lines.map_or(title.line, |lines| *lines.start());
            lines = Some(first..=title.line);
        }
        Ok(Self(lines))
    }

    pub fn guess(&self) -> Option<Guess> {
        self.0.clone().map(Guess::Titles)
    }

    pub fn no_data_error(&self) -> TextError {
        match &self.0 {
            Some(lines) => Cause::NoNumbers.on(*lines.start()),
            None => Cause::Empty.into(),
        }
    }
}
