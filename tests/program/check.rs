//! `marooned check`

use crate::{Folder, ISLAND, TRAP};

#[test]
fn check_gives_a_verdict_and_no_hazard() {
    let folder = Folder::with(&[("unknowns", ISLAND), ("trap", TRAP)]);
    let about =
        "is a valid island of 21x21 squares.\nThe boat is at (-3, 10), on the North shore.\n";
    folder.run("check").prints(0, &format!("unknowns {about}The boat can be reached.\n"));
    folder.run("check trap").prints(1, &format!("trap {about}The boat cannot be reached.\n"));
}

#[test]
fn check_says_when_an_island_is_beyond_the_grades() {
    // Cliffs ring the start, with one gap to the North.
    let mut keyhole = String::from("tracker\nboat 0 9\nlion 0 4\ncliff -1 2\ncliff 1 2\n");
    for along in -2..=2 {
        keyhole += &format!("cliff {along} -2\ncliff -2 {along}\ncliff 2 {along}\n");
    }
    let checked = Folder::with(&[]).feed("check -", &keyhole);
    checked.says(0, "more than three numbers at once, or a guess.\n");
}
