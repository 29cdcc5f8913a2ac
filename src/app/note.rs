//! The user's own file, and the notes that are shown when a game is opened or saved.

use std::path::PathBuf;

use crate::files::{FileKind, Source};
use crate::left_out::Variant;
use crate::safe_text::SafeText;

/// The user's island file or player file, which is read again when the game restarts.
#[derive(Clone, Debug)]
pub enum OwnFile {
    InPlay(PathBuf),
    /// This folder's default file was missing or invalid at start-up, so a built-in example is
    /// played instead.
    Placeholder(FileKind, PathBuf),
}

impl OwnFile {
    /// Where the file is, unless it is still missing.
    pub fn path(&self) -> Option<PathBuf> {
        match self {
            Self::InPlay(path) => Some(path.clone()),
            Self::Placeholder(kind, folder) => Source::found(*kind, folder)?.file(),
        }
    }
}

/// A message that is shown when a game is opened or saved. It stays until the next key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// A saved puzzle was resumed.
    Resumed,
    /// The file had changed, and was reloaded.
    ReadAgain,
    /// The file had changed and was reloaded, and the what-ifs were dropped.
    ReadAgainWithoutWhatIfs,
    /// The circle or class with this name was replaced, and can be brought back.
    Replaced(SafeText),
    /// A new game has begun with the same players. The previous game can be brought back.
    NewGame,
    /// The circle was saved. Holds the file's name and the variant being played.
    Saved(SafeText, Variant),
    /// The folder has no default file of this kind, but has a file with this similar name.
    NearMiss(FileKind, SafeText),
}
