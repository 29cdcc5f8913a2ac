//! Where a file's bytes come from, and the limits on reading them.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::builtin::{self, Example};
use super::class_list::Column;
use super::contents::{self, Contents, Players};
use super::error::FileError;
use super::folder;
use super::kind::FileKind;
use super::text::{Blocks, Cause, ReadError, TextError};
use crate::jungle::Island;
use crate::progress::Progress;
use crate::safe_text::SafeText;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Builtin(&'static Example),
    /// Named on the command line. It may be a pipe.
    Named(PathBuf),
    /// Found in a folder. Only a regular file is opened, since anything else could block.
    Found(PathBuf),
    Stdin,
    Pasted(String),
}

impl Source {
    /// The source for a command-line argument, where `-` means standard input.
    pub fn argument(path: PathBuf) -> Self {
        if path == Path::new("-") { Self::Stdin } else { Self::Named(path) }
    }

    /// The default file of this kind in `folder`, if it exists.
    pub fn found(kind: FileKind, folder: &Path) -> Option<Self> {
        let path = kind.default_file(folder);
        path.exists().then_some(Self::Found(path))
    }

    /// The built-in example to start with when there is no file.
    pub fn example(kind: FileKind) -> Self {
        Self::Builtin(&builtin::examples(kind)[0])
    }

    /// The absolute path, if this is a regular file. Only a regular file can be read again.
    pub fn file(&self) -> Option<PathBuf> {
        match self {
            Self::Named(path) | Self::Found(path) => {
                std::path::absolute(path).ok().filter(|path| path.is_file())
            }
            Self::Builtin(_) | Self::Stdin | Self::Pasted(_) => None,
        }
    }

    pub fn title(&self) -> SafeText {
        match self {
            Self::Builtin(example) => SafeText::name(example.title),
            Self::Named(path) | Self::Found(path) => {
                SafeText::name(path.file_name().unwrap_or(path.as_os_str()))
            }
            Self::Stdin => SafeText::name("standard input"),
            Self::Pasted(_) => SafeText::name("Pasted names"),
        }
    }

    /// Reads either kind of file. For ambiguous text, the file's name decides the kind, or failing
    /// that `in_view`, the current tab. If `columns` are given, players are read as a class list,
    /// with their names in those columns.
    pub fn contents(
        &self,
        in_view: FileKind,
        columns: &[Column],
        progress: &Progress,
    ) -> Result<Contents, FileError> {
        let named = self.kind_by_name();
        self.read(named, named.unwrap_or(in_view), columns, progress)
    }

    pub fn island(&self) -> Result<Island, FileError> {
        match self.read(self.kind_by_name(), FileKind::Island, &[], &Progress::default())? {
            Contents::Island(island) => Ok(island),
            Contents::Players(_) => Err(self.refusal(Cause::IsPlayers.into())),
        }
    }

    pub fn players(&self, columns: &[Column], progress: &Progress) -> Result<Players, FileError> {
        let declared = self.kind_by_name().unwrap_or(FileKind::Players);
        match self.read(Some(declared), FileKind::Players, columns, progress)? {
            Contents::Players(players) => Ok(players),
            Contents::Island(_) => Err(self.refusal(Cause::IsIsland.into())),
        }
    }

    /// Adds this file's name to an error that was found after reading.
    pub fn refusal(&self, error: TextError) -> FileError {
        self.error(FileKind::Players, error.into())
    }

    fn kind_by_name(&self) -> Option<FileKind> {
        match self {
            Self::Named(path) | Self::Found(path) => FileKind::by_name(path),
            Self::Builtin(_) | Self::Stdin | Self::Pasted(_) => None,
        }
    }

    fn read(
        &self,
        declared: Option<FileKind>,
        preferred: FileKind,
        columns: &[Column],
        progress: &Progress,
    ) -> Result<Contents, FileError> {
        let read = |blocks| contents::read(blocks, declared, preferred, columns);
        self.open(progress).and_then(read).map_err(|error| self.error(preferred, error))
    }

    fn error(&self, kind: FileKind, error: ReadError) -> FileError {
        let name = match self {
            Self::Named(path) => SafeText::name(path),
            _ => self.title(),
        };
        FileError { name, kind, error: Box::new(error) }
    }

    fn open<'a>(&'a self, progress: &'a Progress) -> Result<Blocks<'a>, ReadError> {
        let path = match self {
            Self::Builtin(example) => return Ok(Blocks::new(example.text.as_bytes(), 0, progress)),
            Self::Pasted(text) => return Ok(Blocks::new(text.as_bytes(), 0, progress)),
            Self::Stdin => return Ok(Blocks::new(io::stdin().lock(), 0, progress)),
            Self::Named(path) | Self::Found(path) => path,
        };
        let metadata = metadata(path)?;
        if metadata.is_dir() {
            return Err(ReadError::Folder);
        }
        if matches!(self, Self::Found(_)) {
            if !metadata.is_file() {
                return Err(ReadError::Special);
            }
            // Files such as those in `/proc` look regular and empty, but reading one can block.
            if metadata.len() == 0 {
                return Ok(Blocks::new(io::empty(), 0, progress));
            }
        }
        if metadata.len() > FileKind::Players.max_bytes() {
            return Err(ReadError::TooLarge(FileKind::Players));
        }
        Ok(Blocks::new(File::open(path)?, metadata.len(), progress))
    }
}

fn metadata(path: &Path) -> Result<fs::Metadata, ReadError> {
    match fs::metadata(path) {
        Ok(metadata) => Ok(metadata),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            Err(ReadError::Missing { near: folder::near_match(path).map(SafeText::name) })
        }
        Err(error) => Err(error.into()),
    }
}
