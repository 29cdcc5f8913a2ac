//! What the menu may say about a file before it is opened: quickly, and without its secret.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use super::error::FileError;
use super::kind::FileKind;
use super::players::last_index;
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
        has_numbers: bool,
    },
    /// Too large to read at once, so the count is only what its last row claims.
    LargeFile {
        bytes: u64,
        players: Option<usize>,
    },
    Refused(FileError),
}

const MAX_READ_WHOLE: u64 = 1 << 20;

impl Preview {
    pub fn of(source: &Source, kind: FileKind) -> Self {
        if let (FileKind::Players, Source::Found(path)) = (kind, source)
            && let Ok(about) = fs::metadata(path)
            && about.is_file()
            && (MAX_READ_WHOLE..=kind.max_bytes()).contains(&about.len())
            && let Ok(tail) = last_lines(path)
        {
            return Self::LargeFile { bytes: about.len(), players: last_index(&tail) };
        }
        let preview = match kind {
            FileKind::Island => source.island().map(|island| Self::Island { kind: island.kind(), boat: island.boat() }),
            FileKind::Players => source
                .players(&Progress::default())
                .map(|players| Self::Players { size: players.size(), has_numbers: players.has_numbers() }),
        };
        preview.unwrap_or_else(Self::Refused)
    }
}

fn last_lines(path: &Path) -> io::Result<String> {
    let (mut head, mut tail) = ([0; 2], [0; 4096]);
    let mut file = File::open(path)?;
    file.read_exact(&mut head)?;
    file.seek(SeekFrom::End(-(tail.len() as i64)))?;
    file.read_exact(&mut tail)?;
    let encoding = Encoding::for_bom(&head).map_or(UTF_8, |(encoding, _)| encoding);
    Ok(encoding.decode(&tail).0.into_owned())
}
