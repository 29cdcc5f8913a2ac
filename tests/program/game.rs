//! The full-screen game, played through a pseudo-terminal.

use crate::pty::Pty;
use crate::{Folder, ISLAND, PROGRAM};

const UP: &str = "\x1b[A";
const LEFT: &str = "\x1b[D";

#[test]
fn a_whole_visit() {
    let folder =
        Folder::with(&[("unknowns", ISLAND), ("other/unknowns", "2 -1  1 1  1 2  2 2  -1 1")]);
    let mut game = folder.play(&[]);
    game.send(&LEFT.repeat(3)).send(&UP.repeat(10)).sees("You took 13 steps");
    assert!(!String::from_utf8_lossy(&game.output).contains(['🐘', '🦁', '🐍', '🪨']));
    game.send("r")
        .send(&LEFT.repeat(2))
        .send(&UP.repeat(4))
        .sees("Consumed by the lion")
        .sees("snake    (-6, -3)");
    game.send("\t").sees("Player 1 counts 3").send("+++").sees("Player 2 is left out.");
    game.send("1oother/unk")
        .sees("Boat (2, -1), East shore")
        .send("\rllj")
        .sees("You took 3 steps");
    assert_eq!(game.send("q").ends_restored(), 0);
}

#[test]
fn the_command_line_chooses_the_island_and_the_players() {
    let folder =
        Folder::with(&[("unknowns", "spoilt"), ("isle", ISLAND), ("class", "1 1\n2 1\n3 1")]);
    folder.play(&["isle", "--players", "class"]).sees("isle").send("2").sees("of 3 standing");
    folder
        .play(&["--size", "41", "--every", "3", "--start", "2"])
        .sees("Every 3rd goes")
        .sees("from player 2");
    folder.play(&["--password", "2"]).sees("Five players").sees("Counting 2 from player 1");
    folder.play(&["--seed", "7"]).sees("Classic, seed 7").sees("(-10, 3)");
    folder
        .play(&["--grade", "tricky", "--seed", "7"])
        .sees("Tracker tricky, seed 7")
        .sees("Clean so far");
    folder.play(&["--wilds", "--seed", "7"]).sees("Wilds easy, seed 7").sees("elephant");
    folder.play(&["--daily", "2027-03-09"]).sees("Daily 2027-03-09");
    folder.play(&["--voyage"]).sees("Voyage 1: Zeros");
    folder.play(&[]).sees("unknowns, line 1").send("\r").sees("Reach the boat.");
}

#[test]
fn thousands_of_keys_are_all_applied_in_order() {
    let folder = Folder::with(&[("unknowns", ISLAND)]);
    let mut game = folder.play(&[]);
    game.send(&("hkljr".repeat(600) + &"hklj".repeat(750) + "ll"))
        .sees("3,002 →")
        .sees("You    (2, 0)");
}

#[test]
fn the_mouse_and_a_resize_are_heard() {
    let mut game = Folder::with(&[]).play(&[]);
    game.send("\x1b[<0;0;0M\x1b[<0;25;1M").sees("Five players");
    game.resize(30, 8).sees("More room").resize(120, 40).sees("p predict");
}

#[test]
fn a_paste_is_no_commands_and_odd_keys_are_heard() {
    let mut game = Folder::with(&[]).play(&[]);
    assert!(game.screen().bracketed_paste());
    game.send("k\x1b[200~n\rq\x1b[201~").sees("To paste a path");
    // Alt-b, keypad Enter, and Esc with an arrow on its heels.
    game.send("n\x1b[200~23\x1b[201~\x1bb1\x1bOM")
        .sees("seed 123")
        .send("?\x1b\x1b[A")
        .sees("1 ↑ (0, 1)");
    assert_eq!(game.send("Q").ends_restored(), 0);
}

#[test]
fn ascii_is_all_that_is_written_when_asked_for_or_the_locale_has_no_more() {
    let folder = Folder::with(&[("é", ISLAND)]);
    let with = |name, value, args| {
        let mut command = folder.on_terminal(PROGRAM, args);
        command.env(name, value);
        Pty::open(command)
    };
    with("LC_ALL", "C", &["--unicode", "--no-save"]).sees("⛵");
    let mut unnamed = folder.on_terminal(PROGRAM, &["--no-save"]);
    [("LC_ALL", ""), ("LC_CTYPE", ""), ("LANG", "C.UTF-8")]
        .into_iter()
        .for_each(|(name, value)| unnamed.env(name, value));
    if cfg!(target_os = "linux") {
        Pty::open(unnamed).sees("⛵");
    }
    for mut game in
        [folder.play(&["é", "--ascii"]), with("TERM", "linux", &["é"]), with("LC_ALL", "C", &["é"])]
    {
        game.sees("quit")
            .send("hhkkkk")
            .sees("snake")
            .send("?")
            .sees("Help")
            .send("2")
            .sees("counting");
        assert!(game.send("q").ends_restored() == 0 && game.output.is_ascii());
    }
}

#[test]
fn under_no_color_and_on_the_linux_console_the_player_is_marked_without_colour() {
    let folder = Folder::with(&[]);
    for (name, value) in [("NO_COLOR", "1"), ("TERM", "linux")] {
        let mut command = folder.on_terminal(PROGRAM, &["--ascii"]);
        command.env(name, value);
        let mut game = Pty::open(command);
        let player = game.sees("q quit").screen().cell(11, 27).unwrap();
        assert_eq!(
            (player.contents(), player.inverse(), player.bgcolor()),
            ("@", true, vt100::Color::Default)
        );
    }
}

#[test]
fn the_header_holds_the_tabs_alone_and_the_footer_always_has_open_and_tab() {
    let folder = Folder::with(&[("unknowns", ISLAND)]);
    let states = [
        ("", "move"),
        ("hhkkkk", "Consumed"),
        ("y", "Voyage 1"),
        ("2", "pause"),
        ("2p", "pick"),
        ("x", "nothing"),
    ];
    for (keys, shown) in states {
        let mut game = folder.play(&[]);
        game.send(keys).sees(shown).sees("o open  Tab switch");
        assert_eq!(game.screen().rows(0, 80).next().unwrap().trim(), "1 Jungle  2 Who is left out");
    }
}

#[test]
fn the_exercises_capitals_walk_a_classic_island_and_open_nothing_after_a_death() {
    let folder = Folder::with(&[("unknowns", ISLAND)]);
    let mut game = folder.play(&[]);
    game.send("SEENWWWW").sees("You    (-2, 0)").send("NNNNNNr").sees("You    (0, 0)");
    assert!(!game.screen().contents().contains("New island"));
}

#[test]
fn enter_retries_after_a_classic_death_and_a_users_own_file_tells_of_no_puzzle() {
    let folder = Folder::with(&[("unknowns", ISLAND)]);
    let mut game = folder.play(&[]);
    game.send("WWNNNN").sees("Enter tries again.").send("\r").sees("You    (0, 0)");
    game.send("WWWNNNNNNNNNN").sees("Enter walks it again.").send("\r").sees("You    (0, 0)");
    let written = String::from_utf8_lossy(&game.output).to_lowercase();
    assert!(!["puzzle", "voyage", "daily", "today"].iter().any(|word| written.contains(word)));
}

#[test]
fn the_terminals_cursor_is_left_on_the_player_or_the_chosen_row() {
    let mut game = Folder::with(&[]).play(&["--ascii"]);
    for (keys, shown, under_cursor) in [("k", "(0, 1)", "@"), ("o\x1b[B", "> Sandbar", ">")] {
        game.send(keys).sees(shown);
        while game.read(std::time::Duration::from_millis(100)).is_some() {}
        let (row, column) = game.screen().cursor_position();
        assert_eq!(game.screen().cell(row, column).unwrap().contents(), under_cursor);
    }
}

#[test]
fn no_name_moves_anything_outside_its_own_cells() {
    let folder = Folder::with(&[("class", "1 1 রাহুল দাস\n2 1 ராஜா\n3 1 فاطمة\n4 1 ಗೀತಾ")]);
    let mut game = folder.play(&["--players", "class"]);
    game.send("\x1b[H").sees("paused").sees("q quit");
    let written = String::from_utf8_lossy(&game.output);
    let after_signs: Vec<_> = written.split(['\u{9be}', '\u{bbe}']).skip(1).collect();
    // The cursor is placed anew before the next thing is written, however wide the terminal took the sign to be.
    let is_placed = |after: &&str| {
        after
            .split('\x1b')
            .take_while(|part| !part.contains('H'))
            .all(|part| part.is_empty() || part.ends_with('m'))
    };
    assert!(
        written.contains("\x1b[8l") && after_signs.len() >= 4 && after_signs.iter().all(is_placed)
    );
}
