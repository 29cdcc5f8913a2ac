//! Writing a player file. It has bare integers, which a student's own program can read.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

pub fn players(numbers: impl Iterator<Item = i64>, out: &mut impl Write) -> io::Result<()> {
    for (player, number) in (1..).zip(numbers) {
        writeln!(out, "{player} {number}")?;
    }
    Ok(())
}

/// Writes `circle-1.txt` in `folder`, or the next such name that is free, and gives its path.
pub fn new_player_file(numbers: impl Iterator<Item = i64>, folder: &Path) -> io::Result<PathBuf> {
    let (path, file) = create_new(folder)?;
    let mut out = BufWriter::new(file);
    let written = players(numbers, &mut out).and_then(|()| out.flush());
    drop(out);
    if written.is_err() {
        // Half a file would read as a smaller circle.
        let _ = fs::remove_file(&path);
    }
    written.map(|()| path)
}

fn create_new(folder: &Path) -> io::Result<(PathBuf, File)> {
    let mut number = 1_u64;
    loop {
        let path = folder.join(format!("circle-{number}.txt"));
        match File::create_new(&path) {
            Ok(file) => return Ok((path, file)),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(error),
        }
    }
}
