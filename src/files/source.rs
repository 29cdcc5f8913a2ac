//! Where a file's bytes come from, and the limits on reading them.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::builtin::Example;
use super::error::ReadError;
use super::text_error::{Remark, TextError};
use super::{FileError, Kind, Label, Progress, Stage, island, players};
use crate::jungle::Island;
use crate::left_out::Circle;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Builtin(&'static Example),
    /// Named on the command line, where a pipe is a fair thing to name.
    Named(PathBuf),
    /// Come across in a folder. Only a regular file is opened, since anything else could block.
    Found(PathBuf),
    Stdin,
}

impl Source {
    /// The file of a command's argument, in which `-` is standard input.
    pub fn argument(path: PathBuf) -> Self {
        if path == Path::new("-") { Self::Stdin } else { Self::Named(path) }
    }

    /// What the screen calls it.
    pub fn title(&self) -> Label {
        match self {
            Self::Builtin(example) => Label::name(example.title),
            Self::Named(path) | Self::Found(path) => Label::name(path.file_name().unwrap_or(path.as_os_str())),
            Self::Stdin => Label::name("standard input"),
        }
    }

    pub fn island(&self) -> Result<Island, FileError> {
        self.load(Kind::Island, &Progress::default(), |text| {
            let looks = || players::is_likely(text).then_some(Remark::LooksLikePlayers);
            island::parse(text).map_err(|error| error.remarking(looks()))
        })
    }

    pub fn circle(&self, progress: &Progress) -> Result<Circle, FileError> {
        self.load(Kind::Players, progress, |text| {
            let fits = text.len() as u64 <= Kind::Island.most_bytes();
            let looks = || (fits && island::parse(text).is_ok()).then_some(Remark::LooksLikeIsland);
            players::parse(text, progress).map_err(|error| error.remarking(looks()))
        })
    }

    fn load<T>(
        &self,
        kind: Kind,
        progress: &Progress,
        parse: impl FnOnce(&str) -> Result<T, TextError>,
    ) -> Result<T, FileError> {
        let parsed = self.bytes(kind, progress).and_then(|bytes| parse(&decode(&bytes)).map_err(ReadError::Text));
        let name = match self {
            Self::Named(path) => Label::name(path),
            _ => self.title(),
        };
        parsed.map_err(|error| FileError { name, kind, error: Box::new(error) })
    }

    fn bytes(&self, kind: Kind, progress: &Progress) -> Result<Cow<'static, [u8]>, ReadError> {
        let path = match self {
            Self::Builtin(example) => return Ok(example.text.as_bytes().into()),
            Self::Stdin => return read(io::stdin().lock(), 0, kind, progress).map(Cow::from),
            Self::Named(path) | Self::Found(path) => path,
        };
        let about = fs::metadata(path)?;
        match self {
            _ if about.is_dir() => Err(ReadError::Folder),
            Self::Found(_) if !about.is_file() => Err(ReadError::Special),
            // The kernel's files claim to be regular and empty, and some of them block.
            Self::Found(_) if about.len() == 0 => Ok(Cow::default()),
            _ if about.len() > kind.most_bytes() => Err(ReadError::TooLarge),
            _ => read(File::open(path)?, about.len() as usize, kind, progress).map(Cow::from),
        }
    }
}

fn read(input: impl Read, expected: usize, kind: Kind, progress: &Progress) -> Result<Vec<u8>, ReadError> {
    const CHUNK: u64 = 4 << 20;
    let mut input = input.take(kind.most_bytes() + 1);
    let mut bytes = Vec::with_capacity(expected);
    while input.by_ref().take(CHUNK).read_to_end(&mut bytes)? > 0 {
        let share = bytes.len() as f32 / expected.max(1) as f32;
        progress.report(Stage::Reading, share).map_err(|cancelled| ReadError::Text(cancelled.into()))?;
    }
    if input.limit() == 0 { Err(ReadError::TooLarge) } else { Ok(bytes) }
}

pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // A final Ctrl-Z is one byte even after UTF-16, where it would decode as half a character.
    let whole = bytes.strip_suffix(b"\x1a").filter(|rest| rest.len().is_multiple_of(2));
    encoding_rs::UTF_8.decode(whole.unwrap_or(bytes)).0
}
