//! A refusal, with the name of the file that earned it.

use std::{fmt, io};

use super::flaw::Flaw;
use super::{Kind, Label};

#[derive(Debug)]
pub struct FileError {
    pub(super) name: Label,
    pub(super) kind: Kind,
    pub(super) problem: Box<Problem>,
}

#[derive(Debug)]
pub(super) enum Problem {
    Unreadable(io::Error),
    Folder,
    Special,
    TooLarge,
    Text(Flaw),
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error)
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, kind, problem } = self;
        let noun = kind.noun();
        // Following the advice must not overwrite a file that exists.
        let recipe = |free_name: &str| match kind {
            Kind::Island => format!("To make one, run: marooned new > {free_name}"),
            Kind::Players => "To make one, write a player a line, the index and then N, as in: 1 3".into(),
        };
        match problem.as_ref() {
            Problem::Unreadable(error) if error.kind() == io::ErrorKind::NotFound => {
                write!(f, "{name}: no such file. {}", recipe(name.as_str()))
            }
            Problem::Unreadable(error) => write!(f, "{name}: cannot be read: {error}. {}", recipe("NEW-FILE")),
            Problem::Folder => write!(f, "{name}: this is a folder; expected {noun}."),
            Problem::Special => write!(f, "{name}: this is a pipe or a device; expected {noun}."),
            Problem::TooLarge => {
                write!(f, "{name}: larger than {} MiB, which is the limit for {noun}.", kind.most_bytes() >> 20)
            }
            Problem::Text(flaw) if flaw.line.is_some() => write!(f, "{name}, {flaw}"),
            Problem::Text(flaw) => write!(f, "{name}: {flaw}"),
        }
    }
}

impl std::error::Error for FileError {}
