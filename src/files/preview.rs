//! What the menu may say about a file before it is opened: quickly, and without its secret.

use std::fs;

use super::contents::{Contents, Players};
use super::error::FileError;
use super::kind::FileKind;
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
    pub fn of(source: &Source, in_view: FileKind) -> Self {
        if let Source::Found(path) = source
            && let Ok(metadata) = fs::metadata(path)
            && metadata.is_file()
            && (MAX_READ_WHOLE + 1..=FileKind::Players.max_bytes()).contains(&metadata.len())
        {
            return Self::LargeFile { bytes: metadata.len() };
        }
        match source.contents(in_view, &[], &Progress::default()) {
            Ok(Contents::Island(island)) => {
                Self::Island { kind: island.kind(), boat: island.boat() }
            }
            Ok(Contents::Players(Players::File(file))) => {
                Self::Players { size: file.game.size(), is_class_list: false }
            }
            Ok(Contents::Players(Players::Class(list))) => {
                Self::Players { size: list.size(), is_class_list: true }
            }
            Err(error) => Self::Refused(error.without_quotation()),
        }
    }

    /// What the file holds, if it is known to open.
    pub fn file_kind(&self) -> Option<FileKind> {
        match self {
            Self::Island { .. } => Some(FileKind::Island),
            Self::Players { .. } => Some(FileKind::Players),
            Self::LargeFile { .. } | Self::Refused(_) => None,
        }
    }
}
