//! The two kinds of file, one for each game.

use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Island,
    Players,
}

impl FileKind {
    /// The file in `folder` that is read when none is named. It need not exist.
    pub fn default_file(self, folder: &Path) -> PathBuf {
        let names = self.default_names();
        let existing = names.iter().find(|name| folder.join(name).exists());
        folder.join(existing.unwrap_or(&names[0]))
    }

    /// The kind of file, if `path` has one of the default names.
    pub fn by_name(path: &Path) -> Option<Self> {
        let name = path.file_name()?;
        let has_name = |kind: &Self| kind.default_names().iter().any(|usual| name == *usual);
        [Self::Island, Self::Players].into_iter().find(has_name)
    }

    pub fn usual_name(self) -> &'static str {
        self.default_names()[0]
    }

    fn default_names(self) -> &'static [&'static str] {
        match self {
            // Notepad adds `.txt`, and Explorer then hides it.
            Self::Island => &["unknowns", "unknowns.txt"],
            Self::Players => &["input.txt"],
        }
    }

    pub fn max_bytes(self) -> u64 {
        match self {
            Self::Island => 1 << 20,
            Self::Players => 256 << 20,
        }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Island => "an island file",
            Self::Players => "a player file",
        }
    }
}
