//! `marooned new --cases`: what it writes, and that no wrong program gets past it.

mod files;
#[cfg(unix)]
mod readme_loops;
mod wrong_circles;
mod wrong_walks;

use std::fmt::Debug;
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

/// Checks that the program with no mistake passes, and that each with one or two of them fails,
/// unless the two `cancel_out`.
#[track_caller]
fn assert_only_right_programs_pass<M: Copy + Debug>(
    mistakes: &[M],
    passes: impl Fn(&[M]) -> bool,
    cancel_out: impl Fn(M, M) -> bool,
) {
    assert!(passes(&[]), "the right program fails");
    let mut missed = Vec::new();
    for (index, &first) in mistakes.iter().enumerate() {
        if passes(&[first]) {
            missed.push(format!("{first:?}"));
        }
        for &second in &mistakes[index + 1..] {
            if passes(&[first, second]) && !cancel_out(first, second) {
                missed.push(format!("{first:?} with {second:?}"));
            }
        }
    }
    assert!(missed.is_empty(), "these wrong programs pass:\n{}", missed.join("\n"));
}
