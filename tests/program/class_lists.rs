//! The class lists in `tests/cases/rosters`, on the command line and on the screen.

use crate::{Folder, Ran};

fn left_out(file: &str, flags: &str) -> Ran {
    Folder::with_case(&format!("rosters/{file}")).run(&format!("left-out {file} {flags}"))
}

/// The names as they were read, in their order.
fn names(file: &str, flags: &str) -> Vec<String> {
    let ran = left_out(file, &format!("--every 1 --order --names {flags}"));
    assert_eq!(ran.status, 0, "{ran:?}");
    ran.out.lines().map(|line| line.split_once(' ').unwrap().1.into()).collect()
}

const CLASS: [&str; 5] = ["Ann Ames", "Bo Chen", "Cy Diaz", "Di Okafor", "Ed Ruiz"];

#[test]
fn every_kth_takes_a_class_list_and_prints_only_names() {
    let order = "3 Cy Diaz\n1 Ann Lee\n5 Ed Novak\n2 Bo Chen\n4 Di Okafor\n";
    for file in ["names.txt", "last-first.csv", "numbered.csv", "id-second.csv", "name-then-n.csv"]
    {
        assert_eq!(left_out(file, "--every 3").out, "Player 4 (Di Okafor) is left out.\n");
        assert_eq!(left_out(file, "--every 3 --order --names").out, order);
    }
    assert_eq!(left_out("gradebook.csv", "--every 3").out, "Player 4 (Okafor, Di) is left out.\n");
}

#[test]
fn a_list_with_ns_needs_no_flag() {
    assert_eq!(left_out("name-then-n.csv", "").out, "Player 2 (Bo Chen) is left out.\n");
    assert_eq!(left_out("total-row.csv", "").out, "Player 2 (Bo) is left out.\n");
}

#[test]
fn exports_give_their_class() {
    for file in [
        "quiz-average.csv",
        "two-sections.csv",
        "meeting-above.csv",
        "sep-line.csv",
        "one-line.txt",
        "no-header.csv",
    ] {
        assert_eq!(names(file, ""), CLASS, "{file}");
    }
    for file in ["comma-in-title.csv", "space-before-quote.csv"] {
        let expected = ["Ames, Ann", "Chen, Bo", "Diaz, Cy", "Okafor, Di", "Ruiz, Ed"];
        assert_eq!(names(file, ""), expected, "{file}");
    }
    assert_eq!(names("shared-word.csv", "")[3], "Juan Martín Martín López");
}

#[test]
fn what_was_read_is_said_on_standard_error() {
    assert_eq!(
        left_out("last-first.csv", "--every 3").err,
        "marooned: last-first.csv: 5 players, from columns 2 \"First name\" and 1 \"Last name\": \
         the first is \"Ann Lee\" and the last is \"Ed Novak\".\n"
    );
    let cases = [
        ("blank-names.csv", "Counted, but check lines 3 and 5: no name"),
        ("quiz-average.csv", "Skipped line 7 (\"Overall average\")"),
        ("two-sections.csv", "lines 12 to 16: another table. The class ends on line 10."),
        ("total-row.csv", "Skipped line 7"),
        ("odd-title.csv", "from column 2 \"Nom de famille*\""),
    ];
    for (file, said) in cases {
        let ran = left_out(file, "--every 3");
        assert!(ran.err.contains(said), "{ran:?}");
    }
}

#[test]
fn the_user_can_choose_the_columns() {
    assert_eq!(names("odd-title.csv", "--column 1 --column 2"), CLASS);
    assert_eq!(names("no-header.csv", "--column 1"), CLASS);
    let users = ["usera", "userb", "userc", "userd", "usere"];
    assert_eq!(names("blank-names.csv", "--column github_username"), users);
}

#[test]
fn a_refusal_names_its_cause() {
    let cases = [
        ("open-quote.csv", "line 3: a quote opened here is never closed"),
        ("gbk.txt", "save it as CSV UTF-8"),
    ];
    for (file, cause) in cases {
        left_out(file, "--every 3").is_refused(cause);
    }
}

#[test]
fn a_list_with_no_ns_points_to_the_flag() {
    for flags in ["", "--password 2", "--order"] {
        left_out("names.txt", flags).is_refused("Add --every K");
    }
}

#[test]
fn a_doubtful_file_prints_what_it_did_and_is_warned_of() {
    let cases = [
        ("id-second.csv", "Player 5 (Ed Novak) is left out.\n", "the column \"Student ID\""),
        ("windows-1252.csv", "Player 2 (Bj\u{fffd}rn) is left out.\n", "Save the file as UTF-8"),
    ];
    for (file, answer, warning) in cases {
        let ran = left_out(file, "");
        assert_eq!(ran.out, answer);
        assert!(ran.err.contains(warning), "{ran:?}");
    }
}

#[cfg(unix)]
#[test]
fn the_game_shows_the_class_with_what_the_flags_chose() {
    const END: &str = "\x1b[F";
    let folder = Folder::with_case("rosters/odd-title.csv");
    let flags = "--players odd-title.csv --every 3 --column 1 --column 2";
    let mut game = folder.play(&Vec::from_iter(flags.split(' ')));
    game.sees("[x] Ann Ames").sees("Every 3rd");
    game.send("\r").sees("5 of 5 standing");
    game.send(END).sees("Player 4 (Di Okafor) is");
}

#[cfg(unix)]
#[test]
fn the_game_shows_the_warnings() {
    let cases = [("id-second.csv", "\"Student ID\""), ("windows-1252.csv", "not in UTF-8")];
    for (file, warning) in cases {
        let folder = Folder::with_case(&format!("rosters/{file}"));
        folder.play(&["--players", file]).sees(warning);
    }
}

#[test]
fn a_seed_gives_a_class_the_ns_that_it_gives_new_players() {
    let dealt = Folder::with(&[]).run("new --players 5 --seed 7").out;
    let expected = Folder::with(&[("input.txt", &dealt)]).run("left-out --order").out;
    for file in ["names.txt", "id-second.csv"] {
        assert_eq!(left_out(file, "--seed 7 --order").out, expected, "{file}");
        assert_ne!(left_out(file, "--seed 8 --order").out, expected, "{file}");
    }
}

#[test]
fn a_seed_leaves_a_column_titled_n_alone() {
    let ran = left_out("name-then-n.csv", "--seed 7");
    assert_eq!(ran.out, "Player 2 (Bo Chen) is left out.\n");
    assert!(ran.err.contains("--seed is not used"), "{ran:?}");
}

#[cfg(unix)]
#[test]
fn a_seed_gives_the_same_game_on_the_screen_as_on_the_command_line() {
    let folder = Folder::with_case("rosters/id-second.csv");
    let answer = folder.run("left-out id-second.csv --seed 7").out;
    let (who, _) = answer.split_once(" is left").unwrap();
    let mut game = folder.play(&["--players", "id-second.csv", "--seed", "7"]);
    game.sees("come from seed 7,");
    game.send("\r").sees("Random Ns, seed 7.");
    game.send("\x1b[F").sees(&format!("{who} is"));
}
