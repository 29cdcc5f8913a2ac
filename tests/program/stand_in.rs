//! The folder that `marooned test-program` runs a command in.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::{Folder, Ran};

const CASE: &str = "1 1\n2 1\n";
const OWN: &str = "the student's own";

/// A folder with one circle in `cases`, and a student's files in `work`.
fn class() -> Folder {
    Folder::with(&[("cases/circle/1/input.txt", CASE), ("work/input.txt", OWN)])
}

fn script(folder: &Folder, name: &str, text: &str) {
    folder.write(name, text);
    fs::set_permissions(folder.path(name), Permissions::from_mode(0o755)).unwrap();
}

/// A script that answers only if the shell's `condition` holds.
fn answer_if(condition: &str) -> String {
    format!("#!/bin/sh\n{condition} && echo Player 1 is left out.\n")
}

fn test(folder: &Folder, command: &[&str]) -> Ran {
    let mut tester = folder.command("test-program circle --cases ../cases --");
    Ran::of(tester.args(command).current_dir(folder.path("work")).spawn().unwrap())
}

#[test]
fn the_command_runs_unchanged_among_the_students_files() {
    let folder = class();
    folder.write("work/banner.txt", "Welcome");
    folder.write("work/Circle/notes", "");
    folder.write("work/large", vec![0; 9_000_000]);
    folder.write("work/.hidden/settings", "x");
    let condition = "[ $1 = Circle -a -s banner.txt -a -s large -a -s .hidden/settings ] \
                     && grep -q '2 1' input.txt";
    folder.write("work/run.sh", answer_if(condition));
    test(&folder, &["sh", "run.sh", "Circle"]).says(0, "1 of 1 passed.");
}

#[test]
fn a_script_that_resolves_its_own_path_finds_the_cases_file() {
    for (name, file) in [("./circle", "input.txt"), ("src/circle", "../input.txt")] {
        let folder = class();
        let condition = format!("grep -q '2 1' \"$(dirname \"$(realpath \"$0\")\")/{file}\"");
        script(&folder, &format!("work/{name}"), &answer_if(&condition));
        test(&folder, &[name]).says(0, "1 of 1 passed.");
    }
}

#[test]
fn what_the_command_names_is_found_among_more_files_than_are_copied_or_linked() {
    let folder = class();
    for number in 0..1_500 {
        folder.write(&format!("a{number}"), "");
        folder.write(&format!("work/a{number}"), "");
    }
    script(&folder, "zz", &answer_if("grep -q '2 1' input.txt"));
    test(&folder, &["../zz"]).says(0, "1 of 1 passed.");
    test(&folder, &["sh", "../zz"]).says(0, "1 of 1 passed.");
    script(&folder, "work/zz", &answer_if("[ ! -L zz -a -L a999 ]"));
    test(&folder, &["./zz"]).says(0, "1 of 1 passed.");
}

#[test]
fn the_students_files_are_as_they_were_afterwards() {
    let folder = class();
    fs::rename(folder.path("work/input.txt"), folder.path("work/real.txt")).unwrap();
    symlink("real.txt", folder.path("work/input.txt")).unwrap();
    folder.write("work/.linked/kept", OWN);
    folder.write("work/scores/best", OWN);
    let program = answer_if("echo x | tee input.txt scores/best new");
    test(&folder, &["sh", "-c", &program]).says(0, "1 of 1 passed.");
    for file in ["input.txt", "real.txt", ".linked/kept", "scores/best"] {
        assert_eq!(fs::read_to_string(folder.path("work").join(file)).unwrap(), OWN);
    }
    assert!(!folder.path("work/new").exists());
}

#[test]
fn a_copy_keeps_its_time() {
    let folder = class();
    folder.write("work/built", "");
    let built = fs::File::open(folder.path("work/built")).unwrap();
    built.set_modified(std::time::UNIX_EPOCH).unwrap();
    let program = answer_if("[ built -ot \"$0\" ]");
    let newer = folder.path("work/input.txt").display().to_string();
    test(&folder, &["sh", "-c", &program, &newer]).says(0, "1 of 1 passed.");
}

#[test]
fn a_script_that_the_system_cannot_find_an_interpreter_for_is_told_why() {
    let folder = class();
    script(&folder, "work/crlf", "#!/bin/sh\r\necho\r\n");
    test(&folder, &["./crlf"]).is_refused("it has Windows line ends");
    script(&folder, "work/lost", "#!/no/python\n");
    test(&folder, &["./lost"]).is_refused("its first line names /no/python, which is not there");
}

#[test]
fn the_temporary_folder_may_be_among_the_students_files() {
    let folder = class();
    folder.write("work/tmp/kept", "");
    let mut tester = folder.command("test-program circle --cases ../cases --");
    tester.current_dir(folder.path("work")).env("TMPDIR", folder.path("work/tmp"));
    let program = answer_if("[ -L tmp ]");
    Ran::of(tester.args(["sh", "-c", &program]).spawn().unwrap()).says(0, "1 of 1 passed.");
    assert_eq!(fs::read_dir(folder.path("work/tmp")).unwrap().count(), 1);
}
