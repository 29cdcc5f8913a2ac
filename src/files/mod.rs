//! Island and player files: finding them, reading them as people save them, refusing them clearly.

mod blocks;
pub mod builtin;
mod error;
pub mod folder;
mod ground;
pub mod island;
mod label;
mod plain;
mod players;
mod preview;
mod progress;
mod source;
#[cfg(test)]
mod tests;
mod text_error;
mod titles;
mod tokens;
pub mod typed_path;
mod voyage;

use std::path::{Path, PathBuf};

pub use self::label::{Label, harmless};
use self::players::Players;
pub use self::players::Warning;
pub use self::preview::Preview;
pub use self::progress::{Phase, Progress};
pub use self::source::Source;
pub use self::voyage::Leg;

/// The two kinds of file, one for each game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Island,
    Players,
}

impl Kind {
    /// The file in `folder` that is read when none is named. It need not exist.
    pub fn default_file(self, folder: &Path) -> PathBuf {
        let existing = self.default_names().iter().find(|name| folder.join(name).exists());
        folder.join(existing.unwrap_or(&self.default_names()[0]))
    }

    pub fn default_names(self) -> &'static [&'static str] {
        match self {
            // Notepad adds `.txt`, and Explorer then hides it.
            Self::Island => &["unknowns", "unknowns.txt"],
            Self::Players => &["input.txt"],
        }
    }

    fn most_bytes(self) -> u64 {
        match self {
            // An island is read as one block.
            Self::Island => blocks::MOST_BYTES as u64,
            Self::Players => 256 << 20,
        }
    }

    fn noun(self) -> &'static str {
        match self {
            Self::Island => "an island file",
            Self::Players => "a player file",
        }
    }
}
