//! The loops in `README.txt`, run as they stand on real programs.

use std::fs;
use std::process::Command;

use super::written;
use crate::{Folder, PROGRAM, case_path};

#[derive(Clone, Copy)]
enum Shell {
    Posix,
    PowerShell,
}

/// What the loop prints, when its first two settings are these commands.
fn run_loop(folder: &Folder, shell: Shell, jungle: &[&str], circle: &[&str]) -> String {
    let (heading, settings, mut command) = match shell {
        Shell::Posix => {
            let [jungle, circle] = [jungle, circle].map(|words| words.join("' '"));
            let settings = format!("jungle=\"'{jungle}'\" circle=\"'{circle}'\"");
            ("In a POSIX shell:", settings, Command::new("sh"))
        }
        Shell::PowerShell => {
            let [jungle, circle] = [jungle, circle].map(|words| words.join("', '"));
            let settings = format!("$jungle = '{jungle}'; $circle = '{circle}'");
            ("In PowerShell:", settings, Command::new("pwsh"))
        }
    };
    let readme = fs::read_to_string(folder.path("README.txt")).unwrap();
    let (_, below) = readme.split_once(&format!("{heading}\n\n")).unwrap();
    let lines = below.lines().take_while(|line| line.is_empty() || line.starts_with("  "));
    let rest = Vec::from_iter(lines.skip(2)).join("\n");
    folder.write("check.ps1", format!("{settings}\n{rest}"));

    command.arg("./check.ps1").current_dir(folder.path(".")).envs(folder.home());
    command.env("POWERSHELL_TELEMETRY_OPTOUT", "1").env("POWERSHELL_UPDATECHECK", "Off");
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

fn passes(printed: &str) -> usize {
    printed.lines().filter(|line| line.starts_with("ok")).count()
}

/// The command that runs a program of `tests/cases/students`, with `right` changed to `wrong`.
fn student(folder: &Folder, file: &str, right: &str, wrong: &str) -> Vec<String> {
    let source = fs::read_to_string(case_path("students").join(file)).unwrap();
    assert!(source.contains(right), "{file} has no {right}");
    folder.write(file, source.replacen(right, wrong, 1));
    let path = folder.path(file).into_os_string().into_string().unwrap();
    if file.ends_with(".py") {
        return vec!["python3".into(), path];
    }
    let binary = format!("{path}.out");
    assert!(Command::new("cc").args(["-w", &path, "-o", &binary]).status().unwrap().success());
    vec![binary]
}

/// What the loop prints for one student's program. `true` stands in for the other exercise.
fn judge(shell: Shell, file: &str, right: &str, wrong: &str) -> String {
    let folder = written("");
    let command = student(&folder, file, right, wrong);
    let command = Vec::from_iter(command.iter().map(String::as_str));
    if file.starts_with("jungle") {
        run_loop(&folder, shell, &command, &["true"])
    } else {
        run_loop(&folder, shell, &["true"], &command)
    }
}

/// A file, a right piece of it, a wrong one to put there, and the case that then fails.
const MISTAKES: [(&str, &str, &str, &str); 10] = [
    ("jungle.c", "return 1;", "return 0;", "jungle/01-elephant"),
    ("jungle.c", "me.y--; break;", "me.y--;", "jungle/02-lion"),
    ("jungle.c", "abs(me.x) > SHORE", "abs(me.x) >= SHORE", "jungle/11-east-shore"),
    // At the end of its input this program repeats its last move, and would drown after all.
    ("jungle.c", "abs(me.y) > SHORE", "abs(me.y) > SHORE + 1", "jungle/06-ocean-north"),
    ("jungle.c", "shore.\\n\");", "shore.\\n\"); done = 1;", "jungle/10-north-shore"),
    ("jungle.py", "\"snake\", \"cliff\"", "\"cliff\", \"snake\"", "jungle/03-snake"),
    ("jungle.py", "island\")\n        break", "island\")", "jungle/05-boat"),
    ("jungle.py", " or x < -10", "", "jungle/08-ocean-west"),
    ("circle.c", "int i = 0", "int i = 1", "circle/02-two-players"),
    ("circle.py", "int(n)", "int(n[0])", "circle/14-two-digits"),
];

fn judges_students_programs(shell: Shell) {
    for file in ["jungle.c", "jungle.py", "circle.c", "circle.py"] {
        let printed = judge(shell, file, "", "");
        assert_eq!(passes(&printed), 16, "{file}:\n{printed}");
    }
    for (file, right, wrong, case) in MISTAKES {
        let printed = judge(shell, file, right, wrong);
        assert!(printed.contains(&format!("FAIL {case}")), "{right} as {wrong}:\n{printed}");
    }
}

#[test]
fn marooned_itself_passes_the_shell_loop() {
    let walk = [PROGRAM, "walk"];
    let printed = run_loop(&written(""), Shell::Posix, &walk, &[PROGRAM, "left-out"]);
    assert_eq!(passes(&printed), 32, "{printed}");
}

#[test]
#[ignore = "needs cc and python3, and is run by .ci/run"]
fn the_shell_loop_passes_right_programs_and_stops_at_a_mistake() {
    judges_students_programs(Shell::Posix);
}

#[test]
#[ignore = "needs cc, python3 and pwsh, and is run by .ci/run"]
fn the_powershell_loop_passes_right_programs_and_stops_at_a_mistake() {
    judges_students_programs(Shell::PowerShell);
}
