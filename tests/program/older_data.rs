//! Data folders written by earlier releases must still load completely, with every kind of walk.

use std::fs;

use crate::{Folder, ISLAND, TRACKER, case_path};

fn folder(release: &str) -> Folder {
    let given_up = TRACKER.replace("lion", "snake");
    let folder = Folder::with(&[
        ("unknowns", ISLAND),
        ("stacked", "0 3 0 2 0 2 2 2 2 2"),
        ("small", TRACKER),
        ("given-up", &given_up),
    ]);
    for part in ["", "walks", "earlier", "finished"] {
        let to = folder.path(".home/marooned").join(part);
        fs::create_dir_all(&to).unwrap();
        for entry in fs::read_dir(case_path("saves").join(release).join(part)).unwrap() {
            let entry = entry.unwrap();
            if entry.path().is_file() {
                fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
            }
        }
    }
    folder
}

#[track_caller]
fn assert_shows(folder: &Folder, args: &str, shown: &str) {
    let mut game = folder.play_saving(&Vec::from_iter(args.split(' ')));
    assert_eq!(game.sees(shown).send("q").ends_restored(), 0);
}

#[test]
fn the_logbook_has_every_line_that_it_had() {
    for release in ["2168908", "3189396"] {
        let told = folder(release).run("logbook");
        assert_eq!(told.err, "");
        let logbook = fs::read_to_string(case_path(&format!("saves/{release}-logbook.txt")));
        for line in logbook.unwrap().lines() {
            assert!(told.out.lines().any(|told| told == line), "{line} is not in {told:?}");
        }
    }
}

#[test]
fn the_walks_of_3189396_go_on_and_its_results_are_remembered() {
    let folder = folder("3189396");
    for (args, shown) in [
        ("unknowns", "left a walk at (1, 2)"),
        ("given-up", "Walked before"),
        ("small", "1 hint, 1 gamble, 1 death"),
        ("--expedition --seed 55101", "A safe step"),
        ("--daily 2026-12-29", "9 hints"),
        ("--voyage", "Voyage 2"),
    ] {
        assert_shows(&folder, args, shown);
    }
}

#[test]
fn the_walks_of_2168908_go_on_and_its_results_are_remembered() {
    let folder = folder("2168908");
    for (args, shown) in [
        ("unknowns", "left a walk at (1, 2)"),
        ("stacked", "left a walk at (0, -2)"),
        ("small", "1 gamble, 1 death"),
        ("given-up", "Walked before"),
        ("--grade easy --seed 1", "A safe step"),
        ("--wilds --seed 3", "🚩"),
        ("--daily 2026-12-23", "7 hints"),
        ("--daily 2026-12-26", "10 hints"),
        ("--voyage", "Voyage 2"),
    ] {
        assert_shows(&folder, args, shown);
    }
}

#[test]
fn a_walk_on_the_island_that_releases_called_self_check_goes_on() {
    let save = include_str!("../cases/saves/self-check-island.txt");
    let folder = Folder::with(&[(".home/marooned/walks/e56b862e9da40422.txt", save)]);
    folder.run("logbook").says(0, "To continue: Second island, begun ");
    let mut game = folder.play_saving(&[]);
    game.send("oSecond").sees("Boat (6, 10)").send("\r").sees("left a walk at (2, 1)");
    game.send("uN").sees("(2, 2)");
    assert_eq!(game.send("q").ends_restored(), 0);
}
