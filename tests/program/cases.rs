//! `marooned new --cases`: the inputs are in the exercises' own format, and the expected answers
//! match what `walk` and `left-out` print.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use crate::Folder;

/// A folder that `new --cases` has filled, given these further flags.
fn written(flags: &str) -> Folder {
    let folder = Folder::with(&[]);
    folder.run(&format!("new --cases . {flags}")).says(0, "README.txt");
    folder
}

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

    /// Parses a file that has exactly two integers on each line.
    fn pairs(&self, file: &str) -> Vec<(i32, i32)> {
        let pair = |line: &str| {
            let (first, second) = line.split_once(' ').unwrap();
            (first.parse().unwrap(), second.parse().unwrap())
        };
        self.read(file).lines().map(pair).collect()
    }
}

#[track_caller]
fn assert_is_a_fair_walk(folder: &Folder, case: &Case) {
    let squares = case.pairs("unknowns");
    assert_eq!(squares.len(), 5);
    let (boat_x, boat_y) = squares[0];
    assert_eq!(boat_x.abs().max(boat_y.abs()), 10, "{}", case.name);

    let moves = case.read("moves.txt");
    assert!(moves.lines().all(|line| ["N", "S", "E", "W"].contains(&line)));
    let walked = folder.feed(&format!("walk jungle/{}/unknowns", case.name), &moves);
    assert_eq!(walked.out, case.read("expected.txt"));
    assert_eq!(walked.err, "", "the moves of {} end too soon", case.name);
    let steps = walked.out.lines().filter(|line| line.starts_with('('));
    assert_eq!(steps.count(), moves.lines().count(), "{} has moves to spare", case.name);
}

#[track_caller]
fn assert_is_a_fair_circle(folder: &Folder, case: &Case) {
    if case.name != "12-example" {
        assert!(case.pairs("input.txt").iter().all(|&(_, n)| n > 0));
    }
    let answered = folder.run(&format!("left-out circle/{}/input.txt", case.name));
    answered.prints(0, &case.read("expected.txt"));
}

fn texts(folder: &Folder, exercise: &str, file: &str) -> Vec<String> {
    Case::all(folder, exercise).iter().map(|case| case.read(file)).collect()
}

#[test]
fn each_case_is_plain_input_with_the_commands_answer() {
    for flags in ["", "--count 16 --seed 1"] {
        let folder = written(flags);
        let walks = Case::all(&folder, "jungle");
        let circles = Case::all(&folder, "circle");
        assert_eq!((walks.len(), circles.len()), (16, 16));
        for case in walks {
            assert_is_a_fair_walk(&folder, &case);
        }
        for case in circles {
            assert_is_a_fair_circle(&folder, &case);
        }
    }
}

#[test]
fn the_standard_set_has_every_ending_and_the_example_and_its_readme_lists_it() {
    let folder = written("");
    let told = texts(&folder, "jungle", "expected.txt").concat();
    let hazards = ["by the elephant", "by the lion", "by the snake", "by the cliff"];
    let oceans = [", 11): lost", ", -11): lost", "(11, ", "(-11, "];
    for ending in hazards.into_iter().chain(oceans).chain(["escaped"]) {
        assert!(told.contains(ending), "{ending}");
    }
    let example = fs::read_to_string(folder.path("circle/12-example/input.txt")).unwrap();
    assert!(example.contains("/*") && example.contains("\n\n"));
    folder.run("left-out --order circle/12-example/input.txt").prints(0, "4\n5\n1\n3\n2\n");

    let readme = fs::read_to_string(folder.path("README.txt")).unwrap();
    for exercise in ["jungle", "circle"] {
        for case in Case::all(&folder, exercise) {
            assert!(readme.contains(&format!("  {}  ", case.name)), "{}", case.name);
        }
    }
}

#[test]
fn random_cases_all_differ_and_half_of_the_walks_escape() {
    let folder = written("--count 200 --seed 2");
    assert_eq!(Case::all(&folder, "jungle")[0].name, "001-random");
    assert_eq!(BTreeSet::from_iter(texts(&folder, "jungle", "unknowns")).len(), 200);
    assert_eq!(BTreeSet::from_iter(texts(&folder, "circle", "input.txt")).len(), 200);

    let told = texts(&folder, "jungle", "expected.txt").concat();
    assert_eq!(told.matches("escaped").count(), 100);
    assert!(told.contains("ocean") && told.contains("consumed"));
}

#[test]
fn a_seed_gives_the_same_cases_for_ever_and_the_readme_says_which_it_was() {
    let pinned = written("--count 2 --seed 7");
    let walk = &Case::all(&pinned, "jungle")[1];
    assert_eq!(walk.read("unknowns"), "10 -7\n0 1\n8 -9\n-3 -5\n8 5\n");
    assert_eq!(
        walk.read("moves.txt").replace('\n', ""),
        "ENNNEEEEEESSSSSSSSSSSSSWWWWWWWWWWWWWWWWS"
    );
    let circle = &Case::all(&pinned, "circle")[1];
    assert_eq!(circle.read("input.txt"), "1 3\n2 12\n3 11\n4 5\n5 15\n6 13\n7 10\n");

    let first = written("--count 3");
    let readme = fs::read_to_string(first.path("README.txt")).unwrap();
    let (_, flags) = readme.lines().find_map(|line| line.split_once("--cases FOLDER")).unwrap();
    let again = written(flags);
    assert_eq!(texts(&again, "jungle", "expected.txt"), texts(&first, "jungle", "expected.txt"));
    assert_eq!(texts(&again, "circle", "input.txt"), texts(&first, "circle", "input.txt"));
}

#[test]
fn a_folder_with_anything_in_it_is_left_alone() {
    let folder = Folder::with(&[("mine/README.txt", "my notes"), ("hidden/.keep", "")]);
    for name in ["mine", "hidden", "new/../mine"] {
        folder.run(&format!("new --cases {name}")).is_refused("this folder is not empty");
    }
    folder.run("new --cases mine/README.txt").is_refused("cannot be used as a folder");
    assert_eq!(fs::read_dir(folder.path("mine")).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(folder.path("mine/README.txt")).unwrap(), "my notes");
}

#[test]
fn a_flag_that_would_do_nothing_is_refused_before_the_folder_is_made() {
    let folder = Folder::with(&[]);
    let calls = [
        ("--cases c --count 0", "from 1 to 999"),
        ("--cases c --count 1000", "from 1 to 999"),
        ("--cases c --seed 1", "Add --count N"),
        ("--cases c --wilds", "cannot be used with"),
        ("--cases c --size 7", "cannot be used with"),
        ("--count 3", "--cases"),
        ("--count 3 --players 5", "cannot be used with"),
    ];
    for (flags, cause) in calls {
        folder.run(&format!("new {flags}")).is_refused(cause);
    }
    assert!(!folder.path("c").exists());
}

#[cfg(unix)]
#[test]
fn cases_that_cannot_all_be_written_leave_no_folder() {
    let folder = Folder::with(&[]);
    // The first files fit within the limit, and the longest walk's answer does not.
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" new --cases cases";
    let mut command = std::process::Command::new("sh");
    command.args(["-c", script, crate::PROGRAM]).current_dir(folder.path("."));
    assert_eq!(command.output().unwrap().status.code(), Some(2));
    assert_eq!(fs::read_dir(folder.path(".")).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_all_the_cases_or_nothing() {
    let folder = Folder::with(&[]);
    let mut writer = folder.command("new --cases cases --count 999").spawn().unwrap();
    let names = || {
        Vec::from_iter(
            fs::read_dir(folder.path(".")).unwrap().map(|entry| entry.unwrap().file_name()),
        )
    };
    while names().is_empty() {
        std::thread::yield_now();
    }
    let id = writer.id().to_string();
    std::process::Command::new("sh").args(["-c", "kill -INT $0", &id]).status().unwrap();
    // On a busy machine the signal may come too late.
    match writer.wait().unwrap().code() {
        Some(130) => assert!(names().is_empty(), "{:?}", names()),
        _ => assert_eq!(names(), ["cases"]),
    }
}
