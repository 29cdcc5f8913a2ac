//! `marooned test-program`, with Marooned itself and shell scripts as the student's program.

use std::{fs, path};

use crate::{Folder, PROGRAM};

/// A scratch folder whose subfolder `mine` has one case of each exercise.
fn with_one_case() -> Folder {
    Folder::with(&[
        ("mine/circle/1/input.txt", "1 1\n2 1\n"),
        ("mine/jungle/1/unknowns", "-3 10\n0 2\n-7 4\n-6 -3\n3 -5\n"),
        ("mine/jungle/1/moves.txt", "\u{feff}n\r\nN\r\n"),
    ])
}

/// The program's absolute path. Under Wine, `PROGRAM` has no drive letter, and the scratch folder
/// is on a different drive.
fn marooned() -> String {
    path::absolute(PROGRAM).unwrap().display().to_string()
}

#[test]
fn marooned_itself_passes_every_case() {
    let folder = Folder::with(&[]);
    folder.test("circle", &[&marooned(), "left-out"]).says(0, "\n16 of 16 passed.\n");
    let walked = folder.test("jungle", &[&marooned(), "walk"]);
    walked.says(0, "\n16 of 16 passed.\n");
    walked.says(0, "ok    02-lion              consumed by the lion\n");
    walked.says(0, "\n  On the shore     (0, 10): reached the shore.\n");
    assert_eq!(fs::read_dir(folder.path(".")).unwrap().count(), 0);
}

#[test]
fn a_folders_cases_run_without_their_answer_key() {
    let folder = Folder::with(&[]);
    folder.run("new --cases homework --count 3 --seed 1").says(0, "3 walks");
    fs::remove_file(folder.path("homework/circle/02-random/expected.txt")).unwrap();
    folder.write("homework/circle/.DS_Store", "");
    folder.test("circle --cases homework", &[&marooned(), "left-out"]).says(0, "3 of 3 passed.");
    folder.test("jungle --cases homework", &[&marooned(), "walk"]).says(0, "3 of 3 passed.");
    folder.test("circle --cases homework/circle/", &[&marooned(), "left-out"]).says(0, "3 of 3");
    for wrong in ["homework/jungle", "homework/circle/01-random"] {
        let ran = folder.test(&format!("circle --cases {wrong}"), &[PROGRAM]);
        ran.is_refused("the circle cases are not here. Use --cases");
        assert!(ran.err.trim_end().ends_with("homework"), "{ran:?}");
    }
}

#[test]
fn the_name_of_the_cases_file_means_that_file_and_not_the_users_own() {
    let folder = Folder::with(&[("input.txt", "1 1\n")]);
    for name in ["input.txt", "./input.txt"] {
        folder.test("circle", &[&marooned(), "left-out", name]).says(0, "16 of 16 passed.");
    }
}

#[test]
fn one_answer_to_every_circle_is_said_to_ignore_the_file() {
    let folder = Folder::with(&[("mine.txt", "1 1\n")]);
    let ran = folder.test("circle", &[&marooned(), "left-out", "mine.txt"]);
    ran.says(1, "gives this answer in every case, so it seems not to read the case's file");
    let ran = folder.test("circle", &[&marooned(), "left-out", "--every", "2"]);
    assert!(ran.status == 1 && !ran.out.contains("seems not to read"), "{ran:?}");
}

#[test]
fn files_in_a_subfolder_and_in_the_folder_above_are_found() {
    let folder = with_one_case();
    for file in ["work/small/one", "work/.linked", "one"] {
        folder.write(file, "1 1\n");
    }
    for path in ["small/one", ".linked", "../one"] {
        let mut tester = folder.command("test-program circle --cases ../mine --");
        tester.args([&marooned(), "left-out", path]).current_dir(folder.path("work"));
        crate::Ran::of(tester.spawn().unwrap()).says(0, "1 of 1 passed.");
    }
}

#[cfg(windows)]
#[test]
fn a_launcher_must_be_typed_with_its_extension() {
    let folder = with_one_case();
    folder.write("gradlew.cmd", "");
    folder.test("circle", &["gradlew"]).is_refused("type its whole name: gradlew.cmd");
}

#[test]
fn a_command_or_cases_that_cannot_be_used_give_status_2() {
    let folder = with_one_case();
    folder.test("jungle", &["no-such-program"]).is_refused("cannot start no-such-program");
    folder.write("my-circle", "");
    folder.test("circle", &["my-circle"]).is_refused("type ./my-circle");
    folder.test("circle", &["./my-circle"]).is_refused("If it is source code, compile it");
    folder.test("circle", &["python3 circle.py"]).is_refused("with no quotes round it");
    folder.test("circle --cases lost", &[PROGRAM]).is_refused("no cases can be read here");
    folder.run("test-program circle").is_refused("<COMMAND>");
    for (moves, cause) in [("N", "the moves end before the walk does"), ("up", "is not a move")] {
        folder.write("mine/jungle/1/moves.txt", moves);
        folder.test("jungle --cases mine", &[PROGRAM]).is_refused(cause);
    }
    folder.write("mine/circle/1/input.txt", "1 1\n3 1\n");
    folder.test("circle --cases mine", &[PROGRAM]).is_refused("expected player 2");
}

#[cfg(unix)]
mod scripts {
    use super::*;
    use crate::Ran;

    const ANSWER: &str = "echo Player 1 is left out.";

    fn circle(script: &str) -> Ran {
        with_one_case().test("circle --cases mine", &["sh", "-c", script])
    }

    #[test]
    fn a_failure_shows_the_input_both_answers_the_errors_and_how_to_watch() {
        circle("echo Player 1 is left out; echo oh dear >&2").prints(
            1,
            "FAIL  1  The program worded its answer differently.\n\
             \n\
             The first failure is 1.\n\
             \n  \
               Expected: Player 1 is left out.\n  \
               Seen:     Player 1 is left out\n\
             \n\
             A line must end in the answer, worded exactly as expected.\n\
             \n\
             The file input.txt:\n  1 1\n  2 1\n\
             \n\
             Its output:\n  Player 1 is left out\n\
             \n\
             Its standard error:\n  oh dear\n\
             \n\
             To watch this case in Marooned:\n  marooned --no-save mine/circle/1/input.txt\n\
             \n\
             0 of 1 passed.\n",
        );
    }

    #[test]
    fn a_wrong_player_is_told_beside_the_right_one() {
        let ran = circle("echo Player 2 is left out.");
        ran.says(1, "The program named another player.");
        ran.says(1, "Expected: Player 1 is left out.\n  Seen:     Player 2 is left out.\n");
    }

    #[test]
    fn a_program_that_prints_no_output_is_told_so_with_its_last_error() {
        circle("true").says(1, "FAIL  1  The program printed nothing.");
        let ran = circle("echo Traceback >&2; echo no such script >&2");
        ran.says(1, "The program printed only an error.");
        ran.says(1, "Its standard error:\n  Traceback\n  no such script\n");
        assert!(!ran.out.contains("exactly as expected"));
    }

    /// The case is two steps North, into the elephant.
    fn jungle(script: &str) -> Ran {
        with_one_case().test("jungle --cases mine", &["sh", "-c", script])
    }

    const WALK: &str = "echo -3 10; read move; echo 0 1; read move; echo 0 2";
    const TRACEBACK: &str = "echo Traceback >&2; echo Oops >&2; exit 1";

    #[test]
    fn a_walk_gets_one_spare_move() {
        let steps =
            "echo -3 10; y=0; while read move; do [ $move = N ] && echo 0 $((y += 1)); done";
        let ran = jungle(steps);
        ran.says(1, "It took the spare move too, to (0, 3).\n\nA hazard ends the walk");
        ran.says(1, "  N N\n  and then a spare N");
        jungle("echo -3 10, 0 1, 0 2. Lives: 0, score: 3").says(0, "1 of 1 passed.");
    }

    #[test]
    fn each_fault_of_a_walk_is_named() {
        jungle("echo 0 1, 0 2").says(1, "did not print the boat's square");
        jungle("echo -3 10, 0 1").says(1, "Those two numbers do not come after (0, 1).");
        jungle("cat unknowns; echo 0 1, 0 2").says(1, "listed the hazards before the last move");
    }

    #[test]
    fn a_move_is_typed_only_when_the_last_has_been_read() {
        // `dd` consumes all the pending input, as a new `Scanner` does in Java.
        let greedy = "take() { dd bs=100 count=1 2>/dev/null; }; sleep 2; \
                      [ \"$(take)$(take)\" = NN ] && echo -3 10, 0 1, 0 2";
        jungle(greedy).says(0, "1 of 1 passed.");
    }

    #[test]
    fn the_time_limit_counts_from_the_last_move_read() {
        jungle(&WALK.replace("read move", "sleep 2; read move; sleep 1")).says(0, "1 of 1 passed.");
    }

    #[test]
    fn an_error_of_several_lines_with_input_unread_is_a_crash() {
        let ran = jungle(&format!("{WALK}; {TRACEBACK}"));
        ran.says(1, "The program crashed, with an error message.");
        ran.says(1, "Its standard error:\n  Traceback\n  Oops\n");
        circle(&format!("{ANSWER}; {TRACEBACK}")).says(1, "crashed, with an error message");
        circle(&format!("{ANSWER}; cat >/dev/null; {TRACEBACK}")).says(0, "1 of 1 passed.");
        circle(&format!("{ANSWER}; ({TRACEBACK}); true")).says(0, "1 of 1 passed.");
    }

    #[test]
    fn one_parting_line_on_standard_error_counts_as_said() {
        let script = "echo Building >&2; echo Running >&2; \
                      echo -3 10; read move; echo 0 1; read move; echo Eaten at 0 2 >&2; exit 1";
        jungle(script).says(0, "At the elephant  Eaten at 0 2\n");
    }

    #[test]
    fn what_the_end_of_the_input_causes_is_not_held_against_a_program() {
        let reads_on = "while read move; do :; done";
        jungle(&format!("{WALK}; {reads_on}; yes Play again?")).says(0, "1 of 1 passed.");
        jungle(&format!("{WALK}; {reads_on}; kill -ABRT $$")).says(0, "1 of 1 passed.");
        let ran = jungle(&format!("echo; read move; echo 0 1; echo 0 2; {reads_on}; {TRACEBACK}"));
        assert!(ran.status == 1 && !ran.out.contains("Oops"), "{ran:?}");
        let ran = jungle(&format!("{reads_on}; {TRACEBACK}"));
        ran.says(1, "the end of that may be the cause:\n  Traceback");
    }

    #[test]
    fn an_exit_status_decides_nothing_but_a_signal_or_a_flood_fails() {
        circle(&format!("{ANSWER}; exit 139")).says(0, "1 of 1 passed.");
        circle(&format!("{ANSWER}; kill -SEGV $$")).says(1, "crashed, with signal SIGSEGV");
        circle("yes Player 1 is left out.").says(1, "printed more than 4 MB");
        circle(&format!("{ANSWER}; yes >&2")).says(1, "printed more than 4 MB");
    }

    #[test]
    fn colours_are_ignored_and_no_control_character_is_passed_on() {
        circle(r"printf '\033[1mPlayer \033[32m1\033[0m is left out.'").says(0, "1 of 1 passed.");
        let ran =
            circle(r"printf 'a\033]0;title\007b\010\302\233\342\200\256\377c' | tee /dev/stderr");
        ran.says(1, "Its standard error:\n  ab");
        assert!(!ran.out.contains(|c: char| (c.is_control() && c != '\n') || c == '\u{202e}'));
    }

    #[test]
    fn a_program_that_never_ends_is_waited_for_only_twice() {
        let ran = Folder::with(&[]).test("circle", &["sleep", "1000"]);
        ran.says(1, "0 of 16 passed.");
        let rows = |mark| ran.out.lines().filter(|line| line.starts_with(mark)).count();
        assert_eq!([rows("FAIL"), rows("skip")], [2, 14]);
        ran.says(1, "still running after 5 seconds");
    }

    #[test]
    fn under_nohup_a_hang_up_ends_nothing() {
        let folder = with_one_case();
        let script = format!("kill -HUP $PPID; sleep 0.1; {ANSWER}");
        let mut nohup = std::process::Command::new("nohup");
        nohup.args([
            PROGRAM,
            "test-program",
            "circle",
            "--cases",
            "mine",
            "--",
            "sh",
            "-c",
            &script,
        ]);
        assert!(nohup.current_dir(folder.path(".")).output().unwrap().status.success());
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn no_process_and_no_folder_is_left_after_a_run_or_ctrl_c() {
        for (ending, status) in [(ANSWER, 0), ("kill -INT $PPID; sleep 1000", 130)] {
            let folder = with_one_case();
            let left = folder.path("left").display().to_string();
            let script = format!(
                "pwd >> $0; sleep 1000 & echo /proc/$! >> $0
                 setsid sh -c 'echo /proc/$$ >> $0; exec sleep 1000' $0 &
                 until [ $(wc -l < $0) = 3 ]; do :; done; {ending}"
            );
            assert_eq!(
                folder.test("circle --cases mine", &["sh", "-c", &script, &left]).status,
                status
            );
            for path in fs::read_to_string(folder.path("left")).unwrap().lines() {
                assert!(!std::path::Path::new(path).exists(), "{path} is left");
            }
        }
    }
}
