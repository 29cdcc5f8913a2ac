//! The class lists in `tests/cases/rosters`, on the command line and on the screen.

use crate::{Folder, Ran};

fn left_out(file: &str, flags: &str) -> Ran {
    Folder::with_case(&format!("rosters/{file}")).run(&format!("left-out {file} {flags}"))
}

#[test]
fn every_kth_takes_a_class_list_and_prints_only_names() {
    for file in ["names.txt", "last-first.csv", "numbered.csv", "id-second.csv", "name-then-n.csv"]
    {
        left_out(file, "--every 3").prints(0, "Player 4 (Di Okafor) is left out.\n");
        left_out(file, "--every 3 --order --names")
            .prints(0, "3 Cy Diaz\n1 Ann Lee\n5 Ed Novak\n2 Bo Chen\n4 Di Okafor\n");
    }
    left_out("gradebook.csv", "--every 3").prints(0, "Player 4 (Okafor, Di) is left out.\n");
    left_out("name-then-n.csv", "").prints(0, "Player 2 (Bo Chen) is left out.\n");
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
        assert!(ran.status == 0 && ran.out == answer && ran.err.contains(warning), "{ran:?}");
    }
    let rows = Folder::with(&[(
        "input.txt",
        "No,N,Name,Email\n1,1,Ann,a@example.org\n2,1,Bo,b@example.org",
    )]);
    rows.run("left-out").prints(0, "Player 1 (Ann a@example.org) is left out.\n");
    rows.run("left-out --order --names").prints(0, "2 Bo\n1 Ann\n");
}

#[cfg(unix)]
#[test]
fn the_screen_asks_for_k_or_deals_ns_and_shows_the_warnings() {
    let play = |file: &str, flags: &[&str]| {
        let folder = Folder::with_case(&format!("rosters/{file}"));
        let mut game = crate::pty::Pty::open(
            folder.on_terminal(crate::PROGRAM, &[&["--players", file], flags].concat()),
        );
        game.sees(file);
        game
    };
    const END: &str = "\x1b[F";
    play("last-first.csv", &[])
        .sees("Choose how to count")
        .send("3\r")
        .send(END)
        .sees("Player 4 (Di Okafor) is");
    play("names.txt", &[])
        .sees("Choose how to count")
        .send("\x1b[B\r")
        .sees("dealt at random")
        .sees("N=");
    play("gradebook.csv", &["--every", "3"]).send(END).sees("Player 4 (Okafor, Di) is");
    play("id-second.csv", &[]).sees("\"Student ID\"");
    play("windows-1252.csv", &[]).sees("not in UTF-8");
}
