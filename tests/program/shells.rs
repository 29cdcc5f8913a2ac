//! Completions, in the real shells, set up as the manual says.

use crate::pty::Pty;
use crate::{Folder, path_with_program};

const MANUAL: &str = include_str!("../../assets/docs/commands.md");

fn completes(shell: &str, args: &[&str], before_set_up: &str) {
    let row = MANUAL.lines().find(|line| line.starts_with(&format!("| {shell} |"))).unwrap();
    let set_up = row.split('`').nth(1).unwrap().replace("\\|", "|");
    // The bash of macOS is 3.2, where `source <(…)` does nothing.
    assert!(!set_up.contains("<("));

    let folder = Folder::with(&[("my class.csv", "")]);
    let mut command = folder.on_terminal(shell, args);
    command.env("PATH", path_with_program());
    let mut shell = Pty::open(command);
    shell.send(&format!("{before_set_up} {set_up}; echo 'rea'dy\n")).sees("ready");

    let completions = [
        ("lef", "left-out"),
        ("left-out --tra", "left-out --trace"),
        ("left-out my\\ class.csv --ord", "left-out my\\ class.csv --order"),
        ("my", "my\\ class.csv"),
        ("--players my", "--players my\\ class.csv"),
        ("left-out my", "left-out my\\ class.csv"),
        ("isle --no-m", "isle --no-mouse"),
        ("isle --players my", "isle --players my\\ class.csv"),
        ("--ascii isle --no-s", "--ascii isle --no-save"),
    ];
    // Fish also shows suggestions in grey. The typed `@` lands after the text only if the text was
    // really completed.
    for (typed, completed) in completions {
        shell.send(&format!("\x15marooned {typed}\t@")).sees(&format!("marooned {completed} @"));
    }
}

#[test]
fn bash_completes_commands_flags_and_files() {
    completes("bash", &["--norc"], "");
}

#[test]
#[ignore = "needs zsh, and is run by .ci/run"]
fn zsh_completes_commands_flags_and_files() {
    completes("zsh", &["-f"], "autoload compinit; compinit -u -D;");
}

#[test]
#[ignore = "needs fish, and is run by .ci/run"]
fn fish_completes_commands_flags_and_files() {
    completes("fish", &["--no-config"], "");
}
