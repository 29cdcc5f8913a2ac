//! The files in `tests/cases`, each with its right result.

use crate::{Folder, ISLAND, Ran};

fn run(command: &str, sample: &str, input: &str) -> Ran {
    Folder::with_case(&format!("files/{sample}")).feed(&format!("{command} {sample}"), input)
}

#[test]
fn player_files_as_people_save_them() {
    for name in ["bom-crlf.txt", "utf16.txt", "spreadsheet.csv", "comments.txt", "dos-end.txt"] {
        run("left-out --order", &format!("players-{name}"), "").prints(0, "2\n5\n4\n6\n3\n1\n");
    }
}

#[test]
fn island_files_as_people_save_them() {
    // A death prints the whole island.
    let clean = Folder::with(&[("unknowns", ISLAND)]).feed("walk", "WWNNNN");
    for name in ["island-one-line", "island-pasted", "island-titled"] {
        assert_eq!(run("walk", name, "WWNNNN"), clean);
    }
}

#[test]
fn bad_files() {
    let cases = [
        ("left-out", "players-gap.txt", "line 3: expected player 3"),
        ("left-out", "players-no-number.txt", "line 2: player 2 has no number"),
        ("left-out", "players-thousands.txt", "line 2: player 2 has more than one number"),
        (
            "left-out",
            "players-fraction.txt",
            "line 2: the number of player 2 is not a whole number",
        ),
        ("left-out", "players-open-comment.txt", "line 2: the comment opened here is never closed"),
        ("check", "island-nine", "line 5: found 9 integers, but 10 are needed"),
        ("check", "island-typo", "line 3: the lion's y is not a whole number"),
        (
            "check",
            "island-lion-at-sea",
            "line 3: the lion is past the shore; no hazard may be farther out than the boat.\n",
        ),
    ];
    for (command, name, cause) in cases {
        run(command, name, "").is_refused(&format!("{name}, {cause}"));
    }
}

#[test]
fn the_published_josephus_answers() {
    let rows: Vec<Vec<_>> = include_str!("../cases/josephus.tsv")
        .lines()
        .skip(1)
        .map(|row| row.split('\t').collect())
        .collect();
    assert_eq!(rows.len(), 11);
    let folder = Folder::with(&[]);
    for row in rows {
        let [size, k, left_out, order, _source] = row[..] else { panic!("{row:?}") };
        let game = format!("left-out --size {size} --every {k}");
        folder.run(&game).prints(0, &format!("Player {left_out} is left out.\n"));
        if order != "-" {
            folder.run(&format!("{game} --order")).prints(0, &(order.replace(' ', "\n") + "\n"));
        }
    }
}
