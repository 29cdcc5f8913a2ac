//! Opening any file through any command, and the sample files in `tests/cases/opening`.

use std::fs;

use crate::{Folder, Ran, case_path};

fn left_out(file: &str, flags: &str) -> Ran {
    Folder::with_case(&format!("opening/{file}")).run(&format!("left-out {file} {flags}"))
}

#[test]
fn each_list_gives_its_pupils() {
    let three = "Ann Ames, Bo Chen, Cy Diaz";
    let seven = "Ann Ames, Bo Chen, James Last, Cy Diaz, Di Okafor, Ed Ruiz, Fay Gold";
    let cases = [
        ("pupil-called-last.csv", "", seven),
        ("pupil-called-sum.txt", "--column 1", "Ann, Sum, Henry 8, Cy"),
        ("hash-in-name.txt", "", "Ann Ames, C# Dev, Cy Diaz"),
        ("break-in-name.csv", "", three),
        ("break-one-column.csv", "", three),
        ("empty-first-column.csv", "", three),
        ("empty-first-column.csv", "--column 2", three),
        ("error-cells.csv", "", "Ann Ames, Bo Chen"),
        ("name-space-n.txt", "--column 1", "Ann, Bo, Cy, Di, Ed"),
        ("two-surnames.csv", "", "Lucía, Íker, Nerea"),
        ("to-line.txt", "", three),
        ("table.md", "", three),
        ("table.md", "--column 1", three),
    ];
    for (file, flags, expected) in cases {
        let ran = left_out(file, &format!("--every 1 --order --names {flags}"));
        let names: Vec<&str> = ran.out.lines().map(|line| &line[2..]).collect();
        assert_eq!(names.join(", "), expected, "{file}: {}", ran.err);
    }
}

#[test]
fn what_was_not_used_is_named() {
    let cases = [
        ("error-cells.csv", "Skipped line 3: a spreadsheet's error."),
        ("two-surnames.csv", "columns 2 \"Primer apellido\" and 3 \"Segundo apellido\""),
    ];
    for (file, said) in cases {
        let ran = left_out(file, "--every 3");
        assert!(ran.err.contains(said), "{ran:?}");
    }
    left_out("seating.csv", "--every 3").is_refused("not clear which column has the names");
}

#[test]
fn a_name_under_a_header_has_no_other_column_in_it() {
    assert_eq!(left_out("name-and-address.csv", "").out, "Player 1 (Ann) is left out.\n");
}

#[test]
fn markup_is_refused_with_the_way_to_save_it() {
    left_out("web-page.xls", "--every 3").is_refused("not plain text. Open it in a spreadsheet");
    left_out("unknowns.rtf", "").is_refused("rich text, not plain text. Save it as plain text");
}

#[test]
fn every_door_gives_a_faulty_file_the_same_message() {
    let mut faulty = 0;
    for group in ["files", "rosters", "opening"] {
        for file in fs::read_dir(case_path(group)).unwrap() {
            let name = file.unwrap().file_name().into_string().unwrap();
            let folder = Folder::with_case(&format!("{group}/{name}"));
            let refusal = folder.run(&name).err;
            if refusal.contains("needs a terminal") {
                continue;
            }
            faulty += 1;
            // `left-out` and `--players` read a faulty island as players, so their messages differ.
            let doors = if name.starts_with("island") { 2 } else { 4 };
            for door in &["check", "walk", "left-out", "--players"][..doors] {
                assert_eq!(folder.run(&format!("{door} {name}")).err, refusal);
            }
        }
    }
    assert_eq!(faulty, 12);
}

#[cfg(unix)]
#[test]
fn the_command_line_opens_any_file_on_its_own_tab() {
    let either = "1 6\n2 5\n3 2\n4 6\n5 4";
    let folder = Folder::with(&[
        ("input.txt", either),
        ("either", either),
        ("circle-1.txt", crate::PLAYERS),
        ("names", "Ann\nBo"),
        ("isle/input.txt", crate::ISLAND),
    ]);
    folder.play(&["input.txt"]).sees("input.txt").sees("of 5 standing");
    folder.play(&["either"]).sees("Boat   (1, 6)");
    folder.play(&["circle-1.txt", "--every", "2"]).sees("circle-1.txt").sees("Every 2nd");
    folder.play(&["names"]).sees("[x] Ann");
    folder.play(&["isle/input.txt"]).sees("Boat   (-3, 10)");
}
