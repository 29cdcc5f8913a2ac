//! What the menu may say about a file before it is opened: quickly, and without its secret.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use super::source::decode;
use super::{FileError, Kind, Progress, Source, players};
use crate::jungle::{Position, Rules};

#[derive(Debug)]
pub enum Preview {
    Island {
        rules: Rules,
        boat: Position,
    },
    Players(usize),
    /// Too large to read at once, so the count is only what its last row claims.
    LargeFile {
        bytes: u64,
        players: Option<usize>,
    },
    Refused(FileError),
}

const MOST_READ_WHOLE: u64 = 1 << 20;

impl Preview {
    pub fn of(source: &Source, kind: Kind) -> Self {
        if let (Kind::Players, Source::Found(path)) = (kind, source)
            && let Ok(about) = fs::metadata(path)
            && about.is_file()
            && (MOST_READ_WHOLE..=kind.most_bytes()).contains(&about.len())
            && let Ok(ends) = both_ends(path)
        {
            return Self::LargeFile { bytes: about.len(), players: players::last_index(&decode(&ends)) };
        }
        let preview = match kind {
            Kind::Island => source.island().map(|island| Self::Island { rules: island.rules(), boat: island.boat() }),
            Kind::Players => source.circle(&Progress::default()).map(|circle| Self::Players(circle.size())),
        };
        preview.unwrap_or_else(Self::Refused)
    }
}

/// The last bytes of a file, behind its first ones so that a byte-order mark still leads.
fn both_ends(path: &Path) -> io::Result<Vec<u8>> {
    const HEAD: usize = 2;
    const TAIL: usize = 4096;
    let mut bytes = vec![0; HEAD + TAIL];
    let mut file = File::open(path)?;
    file.read_exact(&mut bytes[..HEAD])?;
    file.seek(SeekFrom::End(-(TAIL as i64)))?;
    file.read_exact(&mut bytes[HEAD..])?;
    Ok(bytes)
}
