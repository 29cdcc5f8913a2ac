//! The error for a refused file: the file's name and the reason.

use std::fmt;

use super::kind::FileKind;
use super::text::{Cause, ReadError, TextError};
use crate::safe_text::SafeText;

#[derive(Debug)]
pub struct FileError {
    pub(super) name: SafeText,
    /// The kind of file that was expected. It picks the advice for a missing file.
    pub(super) kind: FileKind,
    pub(super) error: Box<ReadError>,
}

impl FileError {
    /// Removes the quoted word from the error, since it could come from a private column.
    pub fn without_quotation(mut self) -> Self {
        if let ReadError::Text(TextError { cause: Cause::NotWhole { text, .. }, .. }) =
            &mut *self.error
        {
            *text = None;
        }
        self
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, kind, error } = self;
        // The advice avoids `marooned new > NAME`: if the name had a space in it, that command
        // would overwrite another file.
        let recipe = match kind {
            FileKind::Island => "`marooned new` prints an island to save under that name.",
            FileKind::Players => "Each line should have a player's index and then N, as in: 1 3",
        };
        match error.as_ref() {
            ReadError::Missing { .. } if name.as_str() == "-" => write!(
                f,
                "-: no such file. Only `marooned check -` and `marooned left-out -` read a file \
                 from standard input; here it is needed for the moves."
            ),
            ReadError::Missing { near: Some(near) } => {
                write!(f, "{name}: no such file. Did you mean \"{near}\"?")
            }
            ReadError::Missing { near: None } => write!(f, "{name}: no such file. {recipe}"),
            ReadError::Unreadable(error) => write!(f, "{name}: cannot be read: {error}."),
            ReadError::Cancelled => write!(f, "{name}: reading was cancelled."),
            ReadError::Folder => write!(f, "{name}: this is a folder, not a file."),
            ReadError::Special => write!(f, "{name}: this is a pipe or a device, not a file."),
            ReadError::TooLarge(kind) => {
                let noun = kind.noun();
                let limit = kind.max_bytes() >> 20;
                write!(f, "{name}: larger than {limit} MiB, which is the limit for {noun}.")
            }
            ReadError::Text(error) if error.line.is_some() => write!(f, "{name}, {error}"),
            ReadError::Text(error) => write!(f, "{name}: {error}"),
        }
    }
}

impl std::error::Error for FileError {}
