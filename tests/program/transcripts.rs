//! Shell transcripts that must stay true: the manual's examples, and what each release printed.

use std::process::Command;

use crate::{Folder, path_with_program};

const PAGES: [&str; 5] = [
    include_str!("../../README.md"),
    include_str!("../../assets/docs/circle.md"),
    include_str!("../../assets/docs/class-lists.md"),
    include_str!("../../assets/docs/commands.md"),
    include_str!("../../assets/docs/files.md"),
];

/// Runs each `$ ` line of `transcript` with `ending` appended, and checks that it prints the lines
/// below it.
fn replay(transcript: &str, ending: &str) {
    let folder = Folder::with(&[]);
    let path = path_with_program();
    let examples: Vec<_> = transcript.split("\n$ ").skip(1).collect();
    assert!(!examples.is_empty());
    for example in examples {
        let (command, shown) = example.split_once('\n').unwrap();
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", &format!("{command}{ending}")]).current_dir(env!("CARGO_MANIFEST_DIR"));
        let printed = shell.envs(folder.home()).env("PATH", &path).output().unwrap().stdout;
        assert_eq!(String::from_utf8_lossy(&printed).trim_end(), shown.trim_end(), "{command}");
    }
}

#[test]
fn the_manuals_examples_print_what_they_show() {
    for page in PAGES {
        let blocks = page.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
        replay(&blocks.collect::<String>(), " 2>&1");
    }
}

#[test]
fn the_first_releases_calls_print_and_end_as_they_did() {
    replay(include_str!("../cases/releases/1.txt"), "; echo status $?");
}
