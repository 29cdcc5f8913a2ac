//! Lists a folder, without opening anything in it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use alphanumeric_sort::compare_str;
use strsim::normalized_damerau_levenshtein;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub shape: Shape,
    /// The name in lower case, to sort and filter by.
    pub key: String,
    pub name: OsString,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// Anything but a folder, broken links and devices included; loading one says what is wrong with it.
    File,
    Folder,
}

/// Files come first, and `w2` before `w10`.
pub fn list(folder: &Path) -> io::Result<Vec<Item>> {
    let mut items = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let is_folder = entry
            .file_type()
            .is_ok_and(|kind| kind.is_dir() || kind.is_symlink() && entry.path().is_dir());
        let name = entry.file_name();
        let shape = if is_folder { Shape::Folder } else { Shape::File };
        items.push(Item { shape, key: name.to_string_lossy().to_lowercase(), name });
    }
    items.sort_unstable_by(|a, b| {
        a.shape.cmp(&b.shape).then(compare_str(&a.key, &b.key)).then(a.name.cmp(&b.name))
    });
    Ok(items)
}

/// The file beside `missing` that was probably meant: the same but for letter case, an extension or a slip.
pub fn near_match(missing: &Path) -> Option<PathBuf> {
    // More than `output.txt` has to `input.txt`.
    const MIN_LIKENESS: f64 = 0.72;
    let (wanted, folder) =
        (missing.file_name()?.to_string_lossy().to_lowercase(), missing.parent()?);
    let likeness = |item: &Item| {
        let (name, bare) = (&item.key, stem(&item.key));
        let with_other_ending =
            normalized_damerau_levenshtein(bare, &wanted).max(f64::from(bare == stem(&wanted)));
        normalized_damerau_levenshtein(name, &wanted).max(with_other_ending - 0.01)
    };
    let files = list(&Path::new(".").join(folder)).ok()?.into_iter();
    let files =
        files.filter(|item| item.shape == Shape::File && Some(&*item.name) != missing.file_name());
    let (likeness, best) =
        files.map(|item| (likeness(&item), item)).max_by(|a, b| a.0.total_cmp(&b.0))?;
    (likeness >= MIN_LIKENESS).then(|| folder.join(best.name))
}

fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}
