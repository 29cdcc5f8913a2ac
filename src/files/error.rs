//! A refusal, with the name of the file that earned it.

use std::{fmt, io};

use super::text_error::TextError;
use super::{Kind, Label};

#[derive(Debug)]
pub struct FileError {
    pub(super) name: Label,
    pub(super) kind: Kind,
    pub(super) error: Box<ReadError>,
}

#[derive(Debug)]
pub(super) enum ReadError {
    Unreadable(io::Error),
    Folder,
    Special,
    TooLarge,
    Text(TextError),
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error)
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, kind, error } = self;
        let noun = kind.noun();
        // Following the advice must not overwrite a file that exists.
        let recipe = |free_name: &str| match kind {
            Kind::Island => format!("To make one, run: marooned new > {free_name}"),
            Kind::Players => "To make one, write a player a line, the index and then N, as in: 1 3".into(),
        };
        match error.as_ref() {
            ReadError::Unreadable(error) if error.kind() == io::ErrorKind::NotFound => {
                write!(f, "{name}: no such file. {}", recipe(name.as_str()))
            }
            ReadError::Unreadable(error) => write!(f, "{name}: cannot be read: {error}. {}", recipe("NEW-FILE")),
            ReadError::Folder => write!(f, "{name}: this is a folder; expected {noun}."),
            ReadError::Special => write!(f, "{name}: this is a pipe or a device; expected {noun}."),
            ReadError::TooLarge => {
                write!(f, "{name}: larger than {} MiB, which is the limit for {noun}.", kind.most_bytes() >> 20)
            }
            ReadError::Text(error) if error.line.is_some() => write!(f, "{name}, {error}"),
            ReadError::Text(error) => write!(f, "{name}: {error}"),
        }
    }
}

impl std::error::Error for FileError {}
