//! Checks that reading a class list loses no pupil, on `tests/cases/classes` and on random lists.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::{Folder, ISLAND, Ran};

const EVERYONE: &str = "--every 1 --order --names";

fn names_in(ran: &Ran) -> Vec<&str> {
    assert_eq!(ran.status, 0, "{ran:?}");
    ran.out.lines().map(|line| line.split_once(' ').map_or("", |(_, name)| name)).collect()
}

fn left_out(text: &str, flags: &str) -> Ran {
    Folder::with(&[("list", text)]).run(&format!("left-out list {EVERYONE} {flags}"))
}

#[test]
fn each_file_gives_its_class() {
    let three = ["Ann Ames", "Bo Chen", "Cy Diaz"];
    let cases: [(&str, &str, &[&str]); 8] = [
        ("new-pupil.csv", "", &["Ann Ames", "Bo Chen", "Cy Diaz", "Di Okafor", "Ed Ruiz"]),
        ("private.csv", "", &three),
        ("remarks.tsv", "", &three),
        ("remarks-semicolons.csv", "", &three),
        ("quoted-semicolons.csv", "--column 1", &three),
        ("teams.csv", "--column Team", &["Lion", "Snake", "Otter"]),
        ("negative-n.csv", "", &["Ann", "Bo", "Cy", "Di", "Ed"]),
        ("preferred-name.csv", "", &["Ann Ames", "Bo Ames", "Cy Diaz"]),
    ];
    for (file, flags, names) in cases {
        let folder = Folder::with_case(&format!("classes/{file}"));
        let ran = folder.run(&format!("left-out {file} {EVERYONE} {flags}"));
        assert_eq!(names_in(&ran), names, "{file}");
    }
}

#[test]
fn a_row_in_doubt_plays_and_is_marked_to_be_checked() {
    let cases = [
        ("ID,Name,Set\n7,Ann,A\n8,Bo,A\n,Cy,A", ["Ann", "Bo", "Cy"]),
        ("Name,User ID,Minutes\nAnn,7,40\nBo,8,40\nGuest: Cy,,35", ["Ann", "Bo", "Guest: Cy"]),
        ("Name,Age\nAnn,12\nBo,13\nSum,12", ["Ann", "Bo", "Sum"]),
        ("ID,Name\n7,Ann\n8,\n9,Cy", ["Ann", "", "Cy"]),
        ("Ann\nBo,13\nCy,12", ["Ann", "Bo", "Cy"]),
        ("Ann\n900102 Bo\n900103 Cy 34% 80%", ["Ann", "Bo", "Cy"]),
    ];
    for (text, names) in cases {
        let ran = left_out(text, "");
        assert_eq!(names_in(&ran), names, "{text}");
        assert!(ran.err.contains("Counted, but check"), "{ran:?}");
    }
}

#[test]
fn a_preferred_name_is_used_only_where_no_other_column_has_that_part() {
    for text in [
        "Preferred Name,Surname\nAnn,Lee",
        "Preferred Forename,Preferred Surname\nAnn,Lee",
        "First Name,Preferred Name,Last Name\nAnn,Annie,Lee",
        "Name,Preferred First Name,Preferred Last Name\nAnn Lee,Annie,Li",
    ] {
        assert_eq!(names_in(&left_out(text, "")), ["Ann Lee"], "{text}");
    }
}

#[test]
fn asking_for_players_overrules_a_guess_but_not_a_valid_island() {
    let teams = "Team,Won,Lost\nLion,3,1\nSnake,1,3";
    assert_eq!(names_in(&left_out(teams, "")), ["Lion", "Snake"]);
    left_out(ISLAND, "--column 1").is_refused("this is an island");
    let folder = Folder::with(&[("teams", teams), ("unknowns", "1 1\n2 1")]);
    folder.run("check teams").is_refused("choose its names with --column");
    folder.run("left-out unknowns").prints(0, "Player 1 is left out.\n");
}

/// A row as a spreadsheet saves it. Some spreadsheets quote every cell, and others only when
/// needed.
fn row(cells: &[String], separator: char, quotes_all: bool) -> String {
    let save = |cell: &String| {
        let needs_quotes = quotes_all || cell.contains([separator, '"', '\n']);
        if needs_quotes { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell.clone() }
    };
    Vec::from_iter(cells.iter().map(save)).join(&separator.to_string()) + "\r\n"
}

fn remark() -> impl Strategy<Value = String> {
    const PIECES: &[&str] =
        &["good", "late", "\n1 2", "7", ",", ", ", ";", "\t", "|", "\"", "\n", "\n"];
    prop::collection::vec(select(PIECES), 0..8).prop_map(|pieces| pieces.concat())
}

fn pupil() -> impl Strategy<Value = [String; 3]> {
    const NAMES: &[&str] = &["Ann Lee", "Chen, Bo", "Cy \"Red\" Diaz", "Di; Okafor", "Zoë"];
    (select(NAMES), remark(), remark()).prop_map(|(name, one, other)| [name.into(), one, other])
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_names_come_back_from_any_table_that_a_spreadsheet_saves(
        pupils in prop::collection::vec(pupil(), 1..8),
        separator in select(&[',', ';', '\t', '|'][..]),
        quotes_all: bool,
        name_column in 0..3_usize,
    ) {
        let header = ["Name", "Remark", "Note"].map(String::from);
        let mut text = String::new();
        for mut cells in [header].into_iter().chain(pupils.clone()) {
            cells.rotate_right(name_column);
            text += &row(&cells, separator, quotes_all);
        }
        let names = Vec::from_iter(pupils.iter().map(|[name, ..]| name.as_str()));
        let ran = left_out(&text, "");
        prop_assert_eq!(names_in(&ran), names, "{}", text);
    }
}
