//! `marooned new --cases`: what it writes, and that no wrong program gets past it.

mod files;

use std::fs;
use std::path::PathBuf;

use crate::Folder;

/// A folder that `new --cases` has filled, given these further flags.
fn written(flags: &str) -> Folder {
    let folder = Folder::with(&[]);
    folder.run(&format!("new --cases . {flags}")).says(0, "README.txt");
    folder
}

/// One case's folder.
struct Case {
    name: String,
    path: PathBuf,
}

impl Case {
    /// The cases of `jungle` or of `circle`, in order.
    fn all(folder: &Folder, exercise: &str) -> Vec<Self> {
        let mut cases = Vec::new();
        for entry in fs::read_dir(folder.path(exercise)).unwrap() {
            let entry = entry.unwrap();
            cases.push(Self { name: entry.file_name().into_string().unwrap(), path: entry.path() });
        }
        cases.sort_by_key(|case| case.name.clone());
        cases
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path.join(file)).unwrap()
    }

    /// A file that has two integers on each line, and nothing else.
    fn pairs(&self, file: &str) -> Vec<(i32, i32)> {
        let pair = |line: &str| {
            let (first, second) = line.split_once(' ').unwrap();
            (first.parse().unwrap(), second.parse().unwrap())
        };
        self.read(file).lines().map(pair).collect()
    }
}
