//! The menu's summary of an unopened file. It must be quick to make, and must reveal no hazard.

use std::fs;

use super::contents::{Contents, Players};
use super::error::FileError;
use super::kind::FileKind;
use super::source::Source;
use crate::jungle::{Kind, Position};
use crate::progress::Progress;

#[derive(Debug)]
pub enum Preview {
    Island { kind: Kind, boat: Position },
    Players { size: usize, is_class_list: bool },
    LargeFile { bytes: u64 },
    Refused(FileError),
}

const MAX_PREVIEW_BYTES: u64 = 1 << 20;

impl Preview {
    pub fn of(source: &Source, in_view: FileKind) -> Self {
        if let Source::Found(path) = source
            && let Ok(metadata) = fs::metadata(path)
            && metadata.is_file()
            && (MAX_PREVIEW_BYTES + 1..=FileKind::Players.max_bytes()).contains(&metadata.len())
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

    /// The kind of file, if the preview was able to parse it.
    pub fn file_kind(&self) -> Option<FileKind> {
        match self {
            Self::Island { .. } => Some(FileKind::Island),
            Self::Players { .. } => Some(FileKind::Players),
            Self::LargeFile { .. } | Self::Refused(_) => None,
        }
    }
}
