//! Lists a folder for the menu, without opening anything in it.

use std::ffi::OsString;
use std::path::Path;
use std::{fs, io};

/// Folders sort before files.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Item {
    pub shape: Shape,
    /// The name in lower case, to sort and filter by.
    pub key: String,
    pub name: OsString,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    Folder,
    /// Anything else, broken links and devices included; loading one says what is wrong with it.
    File,
}

pub fn list(folder: &Path) -> io::Result<Vec<Item>> {
    let mut items = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir() || kind.is_symlink() && entry.path().is_dir());
        let name = entry.file_name();
        let shape = if is_folder { Shape::Folder } else { Shape::File };
        items.push(Item { shape, key: name.to_string_lossy().to_lowercase(), name });
    }
    items.sort_unstable();
    Ok(items)
}
