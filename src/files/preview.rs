//! What the menu may say about a file before it is opened: quickly, and without its secret.

use std::fs;

use super::error::FileError;
use super::kind::FileKind;
use super::players::Players;
use super::source::Source;
use crate::jungle::{Kind, Position};
use crate::progress::Progress;

#[derive(Debug)]
pub enum Preview {
    Island {
        kind: Kind,
        boat: Position,
    },
    Players {
        size: usize,
        is_class_list: bool,
    },
    /// Too large to read at once.
    LargeFile {
        bytes: u64,
    },
    Refused(FileError),
}

const MAX_READ_WHOLE: u64 = 1 << 20;

impl Preview {
    /// A class list is told as one, even where an island was expected.
    pub fn of(source: &Source, kind: FileKind) -> Self {
        let expected = Self::as_kind(source, kind);
        // Only a regular file can be read a second time.
        if kind == FileKind::Island
            && matches!(expected, Self::Refused(_))
            && source.file().is_some()
        {
            let as_players = Self::as_kind(source, FileKind::Players);
            // One word alone is more likely the start of an island.
            if matches!(as_players, Self::Players { size: 2.., is_class_list: true }) {
                return as_players;
            }
        }
        expected
    }

    /// Whether a file that was named as an island holds a class list instead.
    pub fn is_class_list(source: &Source) -> bool {
        let Some(file) = source.file() else { return false };
        matches!(Self::of(&Source::Found(file), FileKind::Island), Self::Players { .. })
    }

    fn as_kind(source: &Source, kind: FileKind) -> Self {
        if let (FileKind::Players, Source::Found(path)) = (kind, source)
            && let Ok(metadata) = fs::metadata(path)
            && metadata.is_file()
            && (MAX_READ_WHOLE..=kind.max_bytes()).contains(&metadata.len())
        {
            return Self::LargeFile { bytes: metadata.len() };
        }
        Self::read(source, kind).unwrap_or_else(Self::Refused)
    }

    fn read(source: &Source, kind: FileKind) -> Result<Self, FileError> {
        match kind {
            FileKind::Island => {
                let island = source.island()?;
                Ok(Self::Island { kind: island.kind(), boat: island.boat() })
            }
            FileKind::Players => Ok(match source.players(&[], &Progress::default())? {
                Players::File(file) => {
                    Self::Players { size: file.game.size(), is_class_list: false }
                }
                Players::Class(list) => Self::Players { size: list.size(), is_class_list: true },
            }),
        }
    }
}
