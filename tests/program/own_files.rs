//! The game plays the user's own files, and picks up edits to them.

use std::{fs, thread};

use crate::pty::Pty;
use crate::{Folder, ISLAND, PLAYERS, PROGRAM, TRACKER};

#[test]
fn r_reads_a_changed_island_again_and_a_bad_one_keeps_the_game() {
    let folder = Folder::with(&[("unknowns", ISLAND)]);
    let mut game = folder.play(&[]);
    folder.write("unknowns", ISLAND.replace("5 6", "0 1"));
    game.send("r").sees("The file has changed").send("N").sees("Consumed by the elephant");
    game.send("\rS").sees("You    (0, -1)");
    folder.write("unknowns", "1 2 3");
    game.send("r").sees("found 3 integers").send("S").sees("You    (0, -2)");
}

#[test]
fn r_reads_a_changed_circle_again_under_the_same_rule() {
    let folder = Folder::with(&[("input.txt", PLAYERS)]);
    let mut game = folder.play(&["--start", "2"]);
    game.send(" ").sees("5 of 5 standing");
    folder.write("input.txt", format!("{PLAYERS}6 1"));
    game.send("r").sees("The file has changed").sees("6 of 6 standing").sees("Player 2 counts 5");
    folder.write("input.txt", "1 1\n3 1");
    game.send("r").sees("expected player 2").send("\r").sees("6 of 6 standing");
}

#[test]
fn a_file_that_was_bad_or_missing_at_the_start_is_read_by_r_once_it_is_there() {
    let folder = Folder::with(&[("unknowns", "1 2 3")]);
    let mut game = folder.play(&[]);
    game.sees("found 3 integers");
    folder.write("unknowns", "4 0  1 1  1 2  1 3  1 4");
    game.send("r").sees("Boat   (4, 0)").send("2").sees("Five players");
    folder.write("input.txt", "1 1\n2 1");
    game.send("r").sees("2 of 2 standing");
}

#[test]
fn the_menu_starts_on_the_current_file_whatever_its_name() {
    let folder = Folder::with(&[
        ("a", ISLAND),
        ("maps/bay", ISLAND),
        ("maps/cape", ISLAND),
        ("unknowns", ISLAND),
    ]);
    folder.play(&["maps/cape"]).send("o").sees("› cape");
    let mut game = folder.play(&[]);
    let screen = game.send("o").sees("› unknowns").sees("Big island").screen().contents();
    let rows = ["› unknowns", "Big island", "maps/", "../", "  a "];
    let places = rows.map(|row| screen.find(row).unwrap());
    assert!(places.is_sorted(), "{screen}");
}

#[test]
fn a_classic_walk_starts_at_the_start_and_the_saved_one_is_offered() {
    let folder = Folder::with(&[("unknowns", ISLAND)]);
    folder.play_saving(&[]).send("NNq").ends_restored();
    let mut game = folder.play_saving(&[]);
    game.sees("You    (0, 0)").sees("You left a walk at (0, 2).").send("uE").sees("You    (1, 2)");
    game.send("q").ends_restored();
    folder.play_saving(&[]).send("Su").sees("u does nothing").sees("You    (0, -1)");
}

#[test]
fn a_plain_start_is_this_folders_island_else_the_puzzle_under_way_else_the_starting_island() {
    let folder = Folder::with(&[
        ("one/unknowns", ISLAND),
        ("two/unknowns", TRACKER),
        ("near/Unknowns", ISLAND),
    ]);
    let start = |part: &str, args: &[&str]| {
        let mut command = folder.on_terminal(PROGRAM, args);
        command.cwd(folder.path(part));
        let mut game = Pty::open(command);
        game.sees("q quit");
        game
    };
    for part in ["one", "two"] {
        start(part, &[]).sees("unknowns").send("kq").ends_restored();
        start(".", &[]).sees("Starting island");
    }
    start(".", &["--voyage"]).send("kq").ends_restored();
    start("one", &[]).sees("unknowns").send("kq").ends_restored();
    start(".", &[]).sees("Voyage 1").sees("Resumed");
    if cfg!(target_os = "linux") {
        start("near", &["--no-save"]).sees("\"Unknowns\"").send("o").sees("› Unknowns");
    }
}

#[test]
fn quitting_while_a_circle_is_written_leaves_all_of_the_file_or_none() {
    const SIZE: usize = 1_000_000;
    let folder = Folder::with(&[]);
    let names = || {
        let entries = fs::read_dir(folder.path(".")).unwrap();
        Vec::from_iter(entries.map(|entry| entry.unwrap().file_name()))
    };
    let mut game = folder.play(&["--size", &SIZE.to_string(), "--every", "2"]);
    game.sees("standing").send(" w");
    while names().is_empty() {
        thread::yield_now();
    }
    game.send("\x03").ends_restored();
    for name in names() {
        assert_eq!(name, "circle-1.txt");
        assert_eq!(fs::read_to_string(folder.path(name)).unwrap().lines().count(), SIZE);
    }
}

#[test]
fn a_folder_with_players_and_no_island_opens_on_the_circle() {
    let folder = Folder::with(&[("input.txt", "1 1\n2 1")]);
    folder.play(&[]).sees("2 of 2 standing").send("1").sees("Starting island");
    folder.play(&["--seed", "1"]).sees("Classic, seed 1");
    folder.write("unknowns", ISLAND);
    folder.play(&[]).sees("You    (0, 0)");
}
