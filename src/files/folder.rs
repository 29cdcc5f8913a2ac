//! Lists a folder, without opening anything in it.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::{fs, io};

use alphanumeric_sort::compare_str;
use deunicode::deunicode_char;
use strsim::normalized_damerau_levenshtein;
use unicode_normalization::UnicodeNormalization;

/// Subtracted from a similarity score that ignores the extension, so that a full match wins.
const EXTENSION_PENALTY: f64 = 0.01;
/// The non-ASCII Latin letters. Some, such as `ø` and `ł`, have no separable accent.
const LATIN: RangeInclusive<char> = 'À'..='ɏ';

/// The extensions of files that editors and spreadsheets save as text.
const TEXT_EXTENSIONS: [&str; 3] = ["txt", "csv", "tsv"];
/// A file with no extension is likely an island or a player file if it has one of these prefixes.
const USUAL_STARTS: [&str; 4] = ["unknown", "island", "input", "player"];
/// Text files that are shipped with software, and hold no island or players.
const STEMS_OF_OTHER_TEXTS: [&str; 5] =
    ["readme", "license", "licence", "requirements", "cmakelists"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub kind: ItemKind,
    /// The name normalised by [`key_of`], for sorting and filtering.
    pub key: String,
    pub name: OsString,
}

/// The variants are in listing order. Broken links and devices count as files, and fail to load.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ItemKind {
    /// Its name suggests an island, a player file or a class list.
    LikelyFile,
    Folder,
    OtherFile,
}

/// Sorted by kind and then by name, with `w2` before `w10`.
pub fn list(folder: &Path) -> io::Result<Vec<Item>> {
    let mut items = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name();
        let key = key_of(&name.to_string_lossy());
        items.push(Item { kind: kind_of(&entry, &key), key, name });
    }
    items.sort_unstable_by(|a, b| {
        a.kind.cmp(&b.kind).then(compare_str(&a.key, &b.key)).then(a.name.cmp(&b.name))
    });
    Ok(items)
}

/// `name` in lower case and without accents, whether they are precomposed or combining.
pub fn key_of(name: &str) -> String {
    let mut key = String::new();
    for letter in name.nfc() {
        // Only Latin letters are transliterated. Otherwise `王` would match every name with `wang`.
        match deunicode_char(letter).filter(|_| LATIN.contains(&letter)) {
            Some(plain) => key.push_str(plain),
            None => key.extend(letter.nfd().filter(|&part| !is_accent(part))),
        }
    }
    key.to_lowercase()
}

fn is_accent(c: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&c)
}

fn kind_of(entry: &fs::DirEntry, key: &str) -> ItemKind {
    let is_folder = match entry.file_type() {
        Ok(file_type) if file_type.is_symlink() => entry.path().is_dir(),
        Ok(file_type) => file_type.is_dir(),
        Err(_) => false,
    };
    if is_folder {
        ItemKind::Folder
    } else if is_likely_name(key) {
        ItemKind::LikelyFile
    } else {
        ItemKind::OtherFile
    }
}

fn is_likely_name(key: &str) -> bool {
    match key.rsplit_once('.') {
        Some((stem, extension)) => {
            TEXT_EXTENSIONS.contains(&extension) && !STEMS_OF_OTHER_TEXTS.contains(&stem)
        }
        None => USUAL_STARTS.iter().any(|start| key.starts_with(start)),
    }
}

/// Finds a file next to `missing` whose name differs only by letter case, extension or a typo.
pub fn near_match(missing: &Path) -> Option<PathBuf> {
    // High enough that `output.txt` is not suggested for `input.txt`.
    const MIN_LIKENESS: f64 = 0.72;
    let folder = missing.parent()?;
    let missing_name = missing.file_name()?;
    let wanted = key_of(&missing_name.to_string_lossy());
    // The parent of a bare name is empty, and cannot be listed.
    let items = list(&Path::new(".").join(folder)).ok()?;
    let (best_likeness, best) = items
        .into_iter()
        .filter(|item| item.kind != ItemKind::Folder && item.name != missing_name)
        .map(|item| (likeness(&item.key, &wanted), item))
        .max_by(|(a, _), (b, _)| a.total_cmp(b))?;
    (best_likeness >= MIN_LIKENESS).then(|| folder.join(best.name))
}

/// Ranges from 0 (nothing in common) to 1 (identical).
fn likeness(name: &str, wanted: &str) -> f64 {
    let whole = normalized_damerau_levenshtein(name, wanted);
    let without_extension = if stem(name) == stem(wanted) {
        1.0
    } else {
        normalized_damerau_levenshtein(stem(name), wanted)
    };
    whole.max(without_extension - EXTENSION_PENALTY)
}

fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}
