//! The help and the manual page, and output that cannot be written.

use std::io::{Read, Write};

use crate::{Folder, ISLAND, TRAP};

#[test]
fn completions_and_the_manual_page_have_every_flag() {
    let folder = Folder::with(&[]);
    for call in
        ["man", "completions bash", "completions zsh", "completions fish", "completions powershell"]
    {
        let ran = folder.run(call);
        assert_eq!(ran.status, 0, "{call}");
        let text = ran.out.replace('\\', "").to_lowercase();
        for word in ["left-out", "password", "no-mouse", "score"] {
            assert!(text.contains(word), "{call} lacks {word}");
        }
    }
}

#[test]
fn a_closed_pipe_changes_no_verdict() {
    let folder = Folder::with(&[("unknowns", ISLAND), ("trap", TRAP)]);
    for (call, moves, status) in [
        ("check trap", "", 1),
        ("check", "", 0),
        ("walk", "WWNNNN", 1),
        ("walk", "WWW NNNNNNNNNN", 0),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut child = folder.command(call).stdout(writer).spawn().unwrap();
        child.stdin.take().unwrap().write_all(moves.as_bytes()).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(status), "{call} {moves}");
    }
}

#[test]
fn help_and_version_go_to_standard_output() {
    let folder = Folder::with(&[]);
    folder.run("--version").prints(0, concat!("marooned ", env!("CARGO_PKG_VERSION"), "\n"));
    let help = folder.run("--help");
    for word in ["walk", "left-out", "new", "check", "--ascii"] {
        help.says(0, word);
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let folder = Folder::with(&[]);
    let mut child = folder.command("left-out --size 500000 --every 3 --trace").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_write_is_an_error() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let output = Folder::with(&[]).command("new").stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(output.stderr.starts_with(b"marooned: No space left"));
}
