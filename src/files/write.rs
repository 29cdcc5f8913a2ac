//! Writes player files. They hold only integers, so that a student's own program can read them.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, PersistError};

use crate::progress::Progress;

/// The prefix of a file's or folder's temporary name while it is being written.
pub const UNFINISHED: &str = ".marooned-";

pub fn players(numbers: impl Iterator<Item = i64>, out: &mut impl Write) -> io::Result<()> {
    for (player, number) in (1..).zip(numbers) {
        writeln!(out, "{player} {number}")?;
    }
    Ok(())
}

/// Writes `circle-1.txt` in `folder`, or the next such name that is free, and gives its path.
///
/// A partial file would parse as a smaller circle, so the file is renamed only once complete.
pub fn new_player_file(
    numbers: impl Iterator<Item = i64>,
    folder: &Path,
    progress: &Progress,
) -> io::Result<PathBuf> {
    let create = |path: &Path| File::create_new(path);
    let file = tempfile::Builder::new().prefix(UNFINISHED).make_in(folder, create)?;
    let mut out = BufWriter::new(UntilCancelled { file: file.as_file(), progress });
    players(numbers, &mut out)?;
    out.flush()?;
    drop(out);
    give_free_name(file, folder)
}

fn give_free_name(mut file: NamedTempFile, folder: &Path) -> io::Result<PathBuf> {
    let mut number = 1_u64;
    loop {
        let path = folder.join(format!("circle-{number}.txt"));
        let renamed = file.persist_noclobber(&path).or_else(|failed| {
            let is_taken = failed.error.kind() == ErrorKind::AlreadyExists;
            if is_taken { Err(failed) } else { rename_onto_placeholder(failed.file, &path) }
        });
        match renamed {
            Ok(_) => return Ok(path),
            Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => file = taken.file,
            Err(failed) => return Err(failed.error),
        }
        number += 1;
    }
}

/// The fallback for a file system with no exclusive rename, such as a USB stick on macOS. It
/// reserves the name by creating an empty file, which fails if the name is taken.
fn rename_onto_placeholder(file: NamedTempFile, path: &Path) -> Result<File, PersistError> {
    if let Err(error) = File::create_new(path) {
        return Err(PersistError { error, file });
    }
    file.persist(path).inspect_err(|_| _ = fs::remove_file(path))
}

struct UntilCancelled<'a> {
    file: &'a File,
    progress: &'a Progress,
}

impl Write for UntilCancelled<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.progress.is_cancelled() {
            return Err(io::Error::other("cancelled"));
        }
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_has_no_name_until_it_is_whole_and_a_cancelled_one_leaves_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let progress = Progress::default();
        let numbers = (0..100_000).inspect(|&number| {
            if number == 50_000 {
                assert!(!folder.path().join("circle-1.txt").exists());
                progress.cancel();
            }
        });
        assert!(new_player_file(numbers, folder.path(), &progress).is_err());
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }

    #[test]
    fn without_an_exclusive_rename_a_free_name_is_taken_and_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("circle-1.txt");
        for (text, is_free) in [("first", true), ("second", false)] {
            let file = NamedTempFile::new_in(&folder).unwrap();
            fs::write(&file, text).unwrap();
            assert_eq!(rename_onto_placeholder(file, &path).is_ok(), is_free);
            assert_eq!(fs::read_to_string(&path).unwrap(), "first");
        }
    }

    #[test]
    fn a_name_that_is_taken_during_the_write_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let taken = folder.path().join("circle-1.txt");
        let numbers = [7].into_iter().inspect(|_| fs::write(&taken, "mine").unwrap());
        let path = new_player_file(numbers, folder.path(), &Progress::default()).unwrap();
        assert_eq!(path, folder.path().join("circle-2.txt"));
        assert_eq!(fs::read_to_string(path).unwrap(), "1 7\n");
        assert_eq!(fs::read_to_string(taken).unwrap(), "mine");
    }
}
