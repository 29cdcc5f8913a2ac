//! Completions, in the real shells.

use crate::pty::Pty;
use crate::{Folder, PROGRAM};

fn completes(shell: &str, args: &[&str], set_up: &str) {
    let folder = Folder::with(&[("my class.csv", "")]);
    let mut shell = Pty::open(folder.on_terminal(shell, args));
    shell
        .send(&format!("marooned() {{ '{PROGRAM}' \"$@\"; }}; {set_up}; echo ready$?\n"))
        .sees("ready0");
    let completions = [
        ("lef", "left-out"),
        ("left-out --tra", "left-out --trace"),
        ("my", "my\\ class.csv"),
        ("--players my", "--players my\\ class.csv"),
        ("left-out my", "left-out my\\ class.csv"),
    ];
    for (typed, completed) in completions {
        shell.send(&format!("\x15marooned {typed}\t")).sees(&format!("marooned {completed}"));
    }
}

#[test]
fn bash_completes_commands_flags_and_a_name_with_a_space() {
    completes("bash", &["--norc"], "eval \"$(marooned completions bash)\"");
}

#[test]
#[ignore = "needs zsh, and is run by .ci/run"]
fn zsh_completes_commands_flags_and_a_name_with_a_space() {
    completes(
        "zsh",
        &["-f"],
        "autoload compinit; compinit -u -D; source <(marooned completions zsh)",
    );
}
