//! The full-screen game, played through a pseudo-terminal.

use crate::pty::Pty;
use crate::{Folder, ISLAND, PROGRAM};

const UP: &str = "\x1b[A";
const LEFT: &str = "\x1b[D";

fn play_with_env(folder: &Folder, variables: &[(&str, &str)], args: &[&str]) -> Pty {
    let mut command = folder.on_terminal(PROGRAM, args);
    for (name, value) in variables {
        command.env(name, value);
    }
    Pty::open(command)
}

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
    game.send("k\x1b[200~n\rq\x1b[201~").sees("not the path of a file");
    // Alt-b, and the keypad's Enter.
    game.send("i\x1b[F\x1b[A\r\x1b[200~23\x1b[201~\x1bb1\x1bOM").sees("seed 123");
    // Esc followed immediately by a letter.
    game.send("?\x1bk").sees("1 ↑ (0, 1)");
    assert_eq!(game.send("Q").ends_restored(), 0);
}

#[test]
fn unicode_is_drawn_when_asked_for_or_the_locale_has_it() {
    let folder = Folder::with(&[]);
    play_with_env(&folder, &[("LC_ALL", "C")], &["--unicode"]).sees("⛵");
    if cfg!(target_os = "linux") {
        let only_lang = [("LC_ALL", ""), ("LC_CTYPE", ""), ("LANG", "C.UTF-8")];
        play_with_env(&folder, &only_lang, &[]).sees("⛵");
    }
}

#[test]
fn ascii_is_all_that_is_written_when_asked_for_or_the_locale_has_no_more() {
    let folder = Folder::with(&[("é", ISLAND)]);
    let games = [
        folder.play(&["é", "--ascii"]),
        play_with_env(&folder, &[("TERM", "linux")], &["é", "--no-save"]),
        play_with_env(&folder, &[("LC_ALL", "C")], &["é", "--no-save"]),
    ];
    for mut game in games {
        game.sees("quit")
            .send("hhkkkk")
            .sees("snake")
            .send("?")
            .sees("Help")
            .send("2")
            .sees("counting");
        assert_eq!(game.send("q").ends_restored(), 0);
        assert!(game.output.is_ascii());
    }
}

#[test]
fn under_no_color_and_on_the_linux_console_the_player_is_marked_without_colour() {
    let folder = Folder::with(&[]);
    for variable in [("NO_COLOR", "1"), ("TERM", "linux")] {
        let mut game = play_with_env(&folder, &[variable], &["--ascii"]);
        let player = game.sees("q quit").screen().cell(11, 27).unwrap();
        assert_eq!(player.contents(), "@");
        assert!(player.inverse());
        assert_eq!(player.bgcolor(), vt100::Color::Default);
    }
}

#[test]
fn the_header_holds_the_tabs_alone_and_the_footer_always_has_open_and_tab() {
    let folder = Folder::with(&[("unknowns", ISLAND)]);
    let both = "o open  Tab switch";
    let states = [
        ("", "move", both),
        ("hhkkkk", "Consumed", both),
        ("2", "pause", both),
        ("2p", "pick", both),
        ("x", "nothing", both),
        // A puzzle needs the room for its own keys.
        ("i\r", "Voyage 1", "Esc menu"),
    ];
    for (keys, shown, footer) in states {
        let mut game = folder.play(&[]);
        game.send(keys).sees(shown).sees(footer);
        assert_eq!(game.screen().rows(0, 80).next().unwrap().trim(), "1 Jungle  2 Who is left out");
    }
}

#[test]
fn the_exercises_letters_walk_a_classic_island_and_do_nothing_after_a_death() {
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
    for (keys, shown, under_cursor) in [("k", "(0, 1)", "@"), ("o\x1b[B", "> Cove", ">")] {
        game.send(keys).sees(shown);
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
    assert!(written.contains("\x1b[8l"), "the terminal is asked not to reorder rows");

    // Terminals disagree on the width of these vowel signs.
    let after_signs: Vec<_> = written.split(['\u{9be}', '\u{bbe}']).skip(1).collect();
    assert!(after_signs.len() >= 4);
    for after_sign in after_signs {
        assert!(places_cursor_before_writing(after_sign), "{after_sign:?}");
    }
}

/// Whether only changes of style come before the first move of the cursor.
fn places_cursor_before_writing(output: &str) -> bool {
    let mut before_move = output.split('\x1b').take_while(|sequence| !sequence.contains('H'));
    before_move.all(|sequence| sequence.is_empty() || sequence.ends_with('m'))
}
