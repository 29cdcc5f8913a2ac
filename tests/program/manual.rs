//! Every `console` example in the README and the manual prints what it shows.

use std::env;
use std::path::Path;
use std::process::Command;

use crate::{Folder, PROGRAM};

const PAGES: [&str; 3] = [
    include_str!("../../README.md"),
    include_str!("../../assets/docs/circle.md"),
    include_str!("../../assets/docs/files-and-commands.md"),
];

#[test]
fn the_examples_print_what_they_show() {
    let blocks =
        PAGES.iter().flat_map(|page| page.split("```console").skip(1)).map(|rest| rest.split("```").next().unwrap());
    let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    assert!(examples.len() >= PAGES.len());
    let folder = Folder::with(&[]);
    for example in examples {
        let (command, shown) = example.split_once('\n').unwrap();
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", &format!("{command} 2>&1")]).current_dir(env!("CARGO_MANIFEST_DIR"));
        shell.envs(folder.home());
        let path = format!("{}:{}", Path::new(PROGRAM).parent().unwrap().display(), env::var("PATH").unwrap());
        let printed = shell.env("PATH", path).output().unwrap().stdout;
        assert_eq!(String::from_utf8_lossy(&printed).trim_end(), shown.trim_end(), "{command}");
    }
}
