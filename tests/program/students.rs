//! `marooned test-program` on real programs in C, Python, Java and Node: correct ones in many
//! styles, and wrong ones.

use std::fs;
use std::process::Command;

use crate::{Folder, Ran, case_path};

/// Tests a program of `tests/cases/students`, with the first `before` in it changed to `after`.
fn test(file: &str, before: &str, after: &str) -> Ran {
    let source = fs::read_to_string(case_path("students").join(file)).unwrap();
    assert!(source.contains(before), "{file} has no {before}");
    let folder = Folder::with(&[(file, &source.replacen(before, after, 1))]);
    let exercise = if file.starts_with("circle") { "circle" } else { "jungle" };
    let compile = |compiler| {
        let status = Command::new(compiler).arg(file).current_dir(folder.path(".")).status();
        assert!(status.unwrap().success());
    };
    let command: &[&str] = match file.split_once('.').unwrap() {
        (_, "py") => &["python3", file],
        (_, "js") => &["node", file],
        (class, "java") => {
            compile("javac");
            &["java", "-cp", ".:lib/*", class]
        }
        _ => {
            compile("cc");
            &["./a.out"]
        }
    };
    let mut tester = folder.command(&format!("test-program {exercise} --"));
    Ran::of(tester.args(command).env_remove("PYTHONUNBUFFERED").spawn().unwrap())
}

/// Edits that keep a program correct: the file, the text to find, and its replacement.
const STYLES: [(&str, &str, &str); 20] = [
    ("Jungle.java", "", ""),
    ("jungle.js", "pause(0)", "pause(10)"),
    ("jungle.py", "print(\"You drowned\")", "raise SystemExit(\"You drowned\")"),
    ("jungle.py", "open(\"unknowns\")", "open(__file__.replace(\"jungle.py\", \"unknowns\"))"),
    ("circle.py", "actor = 0", "input(\"Press Enter: \"); actor = 0"),
    ("jungle.c", "", ""),
    ("jungle.c", "at %d, %d\\n\", me", "at\\t%3d\\t%3d\\r\\n\", me"),
    ("jungle.c", "    }\n    return 0;", "    }\n    puts(\"Press Enter\"); getchar(); return 3;"),
    ("jungle.py", "", ""),
    ("jungle.py", "at\", (x, y))", "at\", (x, y), \"and the boat at\", boat)"),
    ("jungle.py", "at\", (x, y))", "at\", x, y, abs(boat[0] - x) + abs(boat[1] - y), \"to go\")"),
    ("jungle.py", "at\", (x, y))", "at\", x, y, \"and North is\", (x, y + 1))"),
    ("jungle.py", "Eaten by the\", hazard)", "Eaten. They were at\", hazards)"),
    ("jungle.py", "island\")", "island\"); input(); input(\"Press Enter\")"),
    ("jungle-map.py", "", ""),
    ("circle.c", "", ""),
    ("circle.c", "left out.\\n", "left out. \\nPlay again? "),
    ("circle.py", "", ""),
    ("circle.py", "actor = 0", "print(\"=== Who is left out? ===\"); actor = 0"),
    ("circle.py", "is left out.\")", "is left out.\"); open(0).read(); input()"),
];

/// Edits that break a program: the file, the text to find, its replacement, and the first case that
/// should then fail.
const MISTAKES: [(&str, &str, &str, &str); 21] = [
    ("Jungle.java", "You were eaten.", "You sail away.", "01-elephant"),
    ("jungle.js", "radius > 10", "radius >= 10", "06-ocean-north"),
    ("jungle.py", "print(\"You drowned\")", "print(drowned)", "06-ocean-north"),
    ("jungle.py", "print(\"On the shore\")", "print(\"On the shore\", hazards)", "06-ocean-north"),
    ("jungle.c", "return 1;", "return 0;", "01-elephant"),
    ("jungle.c", "me.y--; break;", "me.y--;", "02-lion"),
    ("jungle.c", "abs(me.x) > SHORE", "abs(me.x) >= SHORE", "07-ocean-east"),
    ("jungle.c", "abs(me.y) > SHORE", "abs(me.y) > SHORE + 1", "06-ocean-north"),
    ("jungle.c", "shore.\\n\");", "shore.\\n\"); done = 1;", "06-ocean-north"),
    ("jungle.c", "    }\n    return 0;", "    }\n    fflush(stdout); abort();", "01-elephant"),
    ("jungle.py", "island\")\n        break", "island\")", "05-boat"),
    ("jungle.py", " or x < -10", "", "08-ocean-west"),
    ("jungle.py", "at\", (x, y))", "somewhere\")", "01-elephant"),
    ("jungle.py", "at\", (x, y))", "at\", (y, x))", "01-elephant"),
    ("jungle.py", "at\", boat)", "at\", boat, hazards)", "01-elephant"),
    ("jungle.py", "is at\", boat)", "is on the shore\")", "01-elephant"),
    ("jungle-map.py", "(x, y) in hazards", "(x, y) in hazards[:3]", "04-cliff"),
    ("circle.c", "int i = 0", "int i = 1", "02-two-players"),
    ("circle.py", "int(n)", "int(n[0])", "14-two-digits"),
    ("circle.py", "split()[:2]", "split()", "12-example"),
    ("circle.py", "left out.\"", "left out\"", "01-one-player"),
];

#[test]
#[ignore = "needs cc, python3, java and node, and is run by .ci/run"]
fn right_programs_pass_in_any_style() {
    for (file, before, after) in STYLES {
        let ran = test(file, before, after);
        assert!(ran.status == 0, "{file} with {after}:\n{}", ran.out);
    }
}

#[test]
#[ignore = "needs cc, python3, java and node, and is run by .ci/run"]
fn wrong_programs_fail_first_at_the_case_for_their_mistake() {
    for (file, right, wrong, case) in MISTAKES {
        let ran = test(file, right, wrong);
        let names_case = ran.out.contains(&format!("The first failure is {case}."));
        assert!(ran.status == 1 && names_case, "{file} with {wrong}:\n{}", ran.out);
    }
}

#[test]
#[ignore = "needs python3, and is run by .ci/run"]
fn what_python_printed_before_it_hung_is_shown() {
    let ran = test("circle.py", "actor = 0", "print(\"Thinking\")\nwhile True: pass");
    ran.says(1, "Its output:\n  Thinking\n");
}
