//! A temporary mirror of the current folder, in which the user's command can run unchanged.
//!
//! Small files and folders are copied. Some programs resolve links to find their own script's
//! folder, and through a link they would read the user's `unknowns` instead of the case's.
//! Everything else is linked, which is fast at any size. The ancestor folders are mirrored too, so
//! that `../circle` works.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use tempfile::TempDir;

use super::system;

/// The size limit for copying one file or folder. Anything larger is linked instead.
const MAX_COPY: Size = Size { entries: 200, bytes: 8_000_000 };
/// The size limit for all the copies together.
const MAX_COPIES: Size = Size { entries: 1_000, bytes: 32_000_000 };
/// An ancestor folder may be huge, and is seldom used. So only this many of its entries are linked,
/// besides any that the command names.
const MAX_LINKS_ABOVE: usize = 1_000;

/// The mirror folder. Dropping it deletes the copies and the links, but not the links' targets.
pub struct StandIn {
    folder: PathBuf,
    _root: TempDir,
}

impl StandIn {
    pub fn of(original: &Path, command: &[OsString]) -> io::Result<Self> {
        let root = system::private_folder()?;
        let folder = mirror_path(root.path(), original);
        fs::create_dir_all(&folder)?;

        let named = Vec::from_iter(command.iter().flat_map(names_in));
        copy_or_link_all(original, &folder, &named);
        for above in original.ancestors().skip(1) {
            link_some(above, &mirror_path(root.path(), above), &named);
        }
        Ok(Self { folder, _root: root })
    }

    pub fn path(&self) -> &Path {
        &self.folder
    }

    /// Replaces a file in the mirror folder. The old entry is removed first, because it may be a
    /// link, and writing through a link would change the user's own file. On a case-insensitive
    /// disk, replacing `input.txt` also removes a link named `Input.txt`.
    pub fn put(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        let path = self.folder.join(name);
        // If the entry is still there after this, `create_new` reports it.
        let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
        File::create_new(path)?.write_all(contents)
    }
}

/// Maps an absolute path to its place in the mirror under `root`.
fn mirror_path(root: &Path, original: &Path) -> PathBuf {
    let mut path = root.to_path_buf();
    path.extend(names_in(original));
    path
}

/// The names of the folders and the file in a path.
fn names_in(path: &(impl AsRef<Path> + ?Sized)) -> impl Iterator<Item = &OsStr> {
    path.as_ref().components().filter_map(|component| match component {
        Component::Normal(name) => Some(name),
        _ => None,
    })
}

/// The entries of `folder`. A folder that cannot be listed counts as empty.
fn entries(folder: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

/// Fills `mirror` from `original`. Entries that the command names are copied first, in case the
/// size limit is reached.
fn copy_or_link_all(original: &Path, mirror: &Path, named: &[&OsStr]) {
    let mut all = Vec::from_iter(entries(original));
    all.sort_by_cached_key(|entry| {
        let path = entry.path();
        // Ignore extensions, since `python3 -m circle` refers to `circle.py`.
        let is_named = named.iter().any(|name| Path::new(name).file_stem() == path.file_stem());
        let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
        (!is_named, is_folder, path)
    });
    let real_mirror = mirror.canonicalize().unwrap_or_default();
    let mut allowance = MAX_COPIES;
    for entry in all {
        let from = entry.path();
        let to = mirror.join(entry.file_name());
        // Hidden folders hold settings and keys, and never the program itself.
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        // Copying a folder into itself would never end.
        let holds_mirror = real_mirror.starts_with(&from);
        let should_copy = !is_hidden && !holds_mirror && allowance.try_spend(&from);
        let is_copied = should_copy && copy(&from, &to).is_ok();
        if !is_copied {
            link(&from, &to);
        }
    }
}

fn link_some(original: &Path, mirror: &Path, named: &[&OsStr]) {
    let listed = entries(original).take(MAX_LINKS_ABOVE).map(|entry| entry.file_name());
    for name in listed.chain(named.iter().map(OsString::from)) {
        let from = original.join(&name);
        if from.exists() {
            link(&from, &mirror.join(name));
        }
    }
}

/// Links `to` to `from`, unless `to` exists. Errors are ignored, since most programs need only a
/// few of the entries.
fn link(from: &Path, to: &Path) {
    let _ = system::link(from, to);
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    let metadata = fs::symlink_metadata(from)?;
    if metadata.is_file() {
        return copy_file(from, to, &metadata);
    }
    if !metadata.is_dir() {
        return system::link(from, to);
    }
    let entries = fs::read_dir(from)?;
    fs::create_dir(to)?;
    for entry in entries.flatten() {
        let to = to.join(entry.file_name());
        if copy(&entry.path(), &to).is_err() {
            link(&entry.path(), &to);
        }
    }
    Ok(())
}

/// Copies a file and keeps its modification time, which `make` and `cargo` use to decide what to
/// rebuild.
fn copy_file(from: &Path, to: &Path, metadata: &Metadata) -> io::Result<()> {
    let mut original = File::open(from)?;
    let mut copy = File::create_new(to)?;
    let copied = io::copy(&mut original, &mut copy)
        .and_then(|_| copy.set_modified(metadata.modified()?))
        .and_then(|()| copy.set_permissions(metadata.permissions()));
    if copied.is_err() {
        fs::remove_file(to)?;
    }
    copied
}

#[derive(Clone, Copy, Default)]
struct Size {
    entries: usize,
    bytes: u64,
}

impl Size {
    /// Treats `self` as a budget. If the file or folder fits, deducts its size and returns true.
    ///
    /// The entries visited are deducted even if it does not fit, since scanning them took time.
    fn try_spend(&mut self, path: &Path) -> bool {
        let limit = Self {
            entries: self.entries.min(MAX_COPY.entries),
            bytes: self.bytes.min(MAX_COPY.bytes),
        };
        let mut size = Self::default();
        let fits = size.add_within(path, limit);
        self.entries -= size.entries;
        if fits {
            self.bytes -= size.bytes;
        }
        fits
    }

    /// Adds the size of a file or folder to `self`. Returns false as soon as the total passes
    /// `limit`.
    fn add_within(&mut self, path: &Path, limit: Self) -> bool {
        if self.entries == limit.entries {
            return false;
        }
        self.entries += 1;
        let Ok(metadata) = fs::symlink_metadata(path) else { return false };
        if metadata.is_dir() {
            return entries(path).all(|entry| self.add_within(&entry.path(), limit));
        }
        self.bytes = self.bytes.saturating_add(metadata.len());
        self.bytes <= limit.bytes
    }
}
