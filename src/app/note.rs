//! The user's own file, and what is said of a game as it opens.

use std::path::PathBuf;

use crate::files::{FileKind, Source};
use crate::left_out::Variant;
use crate::safe_text::SafeText;

/// The file that a restart reads.
#[derive(Clone, Debug)]
pub enum OwnFile {
    InPlay(PathBuf),
    /// The usual file of this folder was missing or bad at the start, and a built-in one stands in
    /// for it.
    Awaited(FileKind, PathBuf),
}

impl OwnFile {
    /// Where the file is, unless it is still missing.
    pub fn path(&self) -> Option<PathBuf> {
        match self {
            Self::InPlay(path) => Some(path.clone()),
            Self::Awaited(kind, folder) => Source::found(*kind, folder)?.file(),
        }
    }
}

/// What is said of a game as it opens or is saved. It stays until the next key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// A puzzle goes on from where it was left.
    Resumed,
    /// The file had changed, and is played as it is now.
    ReadAgain,
    /// The same, and the what-ifs have been dropped.
    ReadAgainWithoutWhatIfs,
    /// The circle or class of this name has made way, and can be brought back.
    Replaced(SafeText),
    /// The same players have begun another game, and the last one can be brought back.
    NewGame,
    /// The circle, which is played as this variant, was written to the file of this name.
    Saved(SafeText, Variant),
    /// The folder lacks the usual file of this kind, but has one with a name like it.
    NearMiss(FileKind, SafeText),
}
