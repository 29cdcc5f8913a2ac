//! Walks are saved however the program ends.

use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::pty::Pty;
use crate::{Folder, ISLAND, PROGRAM, TRACKER};

fn signal(game: &Pty, name: &str) {
    let kill = format!("kill -{name} {}", game.process.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

fn wait_for_logbook(folder: &Folder, line: &str) {
    let began = Instant::now();
    while !folder.run("logbook").out.contains(line) {
        assert!(began.elapsed() < Duration::from_secs(60), "never saved");
        thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn quitting_a_signal_and_a_hang_up_lose_nothing() {
    let folder = Folder::with(&[("isle", ISLAND)]);
    assert_eq!(folder.play_saving(&["isle"]).send("kq").ends_restored(), 0);
    for (y, name) in (1..).zip(["TERM", "INT", "HUP"]) {
        let mut game = folder.play_saving(&["isle"]);
        game.send("u")
            .sees(&format!("You    (0, {y})"))
            .send("k")
            .sees(&format!("You    (0, {})", y + 1));
        signal(&game, name);
        game.ends_restored();
    }
    let mut game = folder.play_saving(&["isle"]);
    game.send("uk").sees("You    (0, 5)");
    assert_eq!(game.hang_up().exit_status(), 129);
    folder.play_saving(&["isle"]).send("u").sees("You    (0, 5)");
}

#[test]
fn a_walk_is_written_while_the_game_runs_and_a_kill_neither_loses_nor_blocks_it() {
    let folder = Folder::with(&[("unknowns", TRACKER)]);
    let mut game = folder.play_saving(&[]);
    game.send(" tt").sees("A safe step");
    wait_for_logbook(&folder, "To continue: unknowns");
    signal(&game, "KILL");
    game.process.wait();
    folder.play_saving(&[]).sees("Resumed where you left off.");
}

#[test]
fn a_second_copy_plays_anything_but_the_first_ones_puzzle_until_that_is_left() {
    let folder = Folder::with(&[("isle", TRACKER)]);
    let mut first = folder.play_saving(&["isle"]);
    first.send("klk\ru").sees("1 death");
    let mut second = folder.play_saving(&["isle"]);
    second.sees("open in another window").send("\rk").sees("You    (0, 1)");
    second.send("r").sees("open in another window");

    first
        .send("t")
        .sees("1 hint")
        .send("oCove\r")
        .sees("far corner")
        .sees("You    (0, 0)")
        .send("k");
    wait_for_logbook(&folder, "To continue: Cove");
    let screen = second.send("r").sees("1 hint").sees("1 death").screen().contents();
    assert!(!screen.contains("has changed"), "{screen}");
    first.send("oisle\r").sees("open in another window");
    assert_eq!([first, second].map(|mut game| game.send("\x03").ends_restored()), [0, 0]);
}

#[test]
fn a_window_locks_the_unfinished_puzzle_only_once_it_shows_it() {
    let folder = Folder::with(&[("class.txt", "Ann\nBo")]);
    folder.play_saving(&["--voyage"]).send("kq").ends_restored();
    let mut lesson = folder.play_saving(&["class.txt"]);
    lesson.sees("2 players");
    let mut puzzle = folder.play_saving(&[]);
    puzzle.sees("Resumed where you left off.");
    let screen = lesson.send("\r1").sees("open in another window").screen().contents();
    assert!(!screen.contains("reads your file"), "{screen}");

    puzzle.send("q").ends_restored();
    let mut lesson = folder.play_saving(&["class.txt"]);
    lesson.sees("2 players").send("\r1").sees("Resumed where you left off.");
    folder.play_saving(&[]).sees("open in another window");
}

#[test]
fn where_locking_fails_the_walk_that_was_saved_first_stays() {
    let folder = Folder::with(&[("unknowns", TRACKER), (".home/marooned/locks", "")]);
    let [mut first, mut second] = [(); 2].map(|()| folder.play_saving(&[]));
    first.send("klk\ru").sees("1 death");
    assert_eq!(first.send("q").ends_restored(), 0);

    second.send("j").sees("Another window has saved");
    assert_eq!(second.send("q").ends_restored(), 0);
    folder.play_saving(&[]).sees("1 death");
}

#[test]
fn nothing_is_stored_with_no_save_with_no_step_or_by_the_logbook() {
    let folder = Folder::with(&[("unknowns", ISLAND)]);
    folder.play(&[]).send("kkq").ends_restored();
    folder.play_saving(&[]).send("rq").ends_restored();
    assert!(folder.run("logbook").out.contains("Voyage: 0 of 14 done.\n"));
    assert!(!folder.0.path().join(".home").exists());

    folder.play_saving(&[]).send("kq").ends_restored();
    folder.play(&[]).send("u").sees("u does nothing");
}

#[test]
fn with_nowhere_to_write_the_game_plays_and_says_so() {
    let folder = Folder::with(&[(".home", "a file in the folder's place")]);
    let mut game = folder.play_saving(&[]);
    game.send("k").sees("Cannot save").send("k").sees("You    (0, 2)");
    assert_eq!(game.send("q").ends_restored(), 2);
    game.sees("marooned: cannot save").sees(".home is not a folder");
    assert!(fs::metadata(folder.0.path().join(".home")).unwrap().is_file());
}

#[test]
fn a_data_folder_that_is_a_broken_link_is_named() {
    let folder = Folder::with(&[]);
    std::os::unix::fs::symlink("unplugged", folder.path(".home")).unwrap();
    let mut game = folder.play_saving(&[]);
    assert_eq!(game.send("kq").ends_restored(), 2);
    game.sees(".home is a broken link");
}

#[test]
fn a_failed_save_is_tried_again_after_a_key_that_is_no_move() {
    let folder = Folder::with(&[("unknowns", ISLAND), (".home", "a file in the folder's place")]);
    let mut game = folder.play_saving(&[]);
    game.send("k").sees("Cannot save");
    fs::remove_file(folder.path(".home")).unwrap();
    game.send("z");
    wait_for_logbook(&folder, "To continue: unknowns");
    assert_eq!(game.send("q").ends_restored(), 0);
}

#[test]
fn a_days_strip_is_left_on_the_ordinary_screen() {
    let folder = Folder::with(&[]);
    let mut game = Pty::open(folder.on_terminal(PROGRAM, &["--daily", "2001-01-01", "--ascii"]));
    game.sees("q quit").send(&"tt ".repeat(40)).sees("Streak: 0 days");
    assert_eq!(game.send("q").ends_restored(), 0);
    game.sees("Marooned 2001-01-01, Wilds easy (late)\nhh").sees("0 gambles, 0 deaths.");
    assert!(game.output.is_ascii());

    let shared = folder
        .command("logbook --share 2001-01-01")
        .env("LC_ALL", "C.UTF-8")
        .env("TERM", "xterm")
        .output()
        .unwrap();
    assert!(shared.stdout.starts_with("Marooned 2001-01-01, Wilds easy (late)\n🔷".as_bytes()));
    folder.run("logbook --share 2001-01-02").is_refused("2001-01-02 has no result yet");
    let mut game = folder.play_saving(&["--daily", "2001-01-01"]);
    game.sees("c copies this result").send("c").sees("clipboard");
    // "Marooned " in Base64.
    assert!(String::from_utf8_lossy(&game.output).contains("\x1b]52;c;TWFyb29uZWQg"));

    game.send("q").ends_restored();

    folder
        .play_saving(&["--expedition", "--daily", "2001-01-01"])
        .sees("Expedition easy")
        .send(&"tt ".repeat(40))
        .sees("You charted")
        .send("q")
        .ends_restored();
    let both = folder.run("logbook --share 2001-01-01").out;
    assert!(both.contains("0 deaths.\n\nMarooned 2001-01-01, Expedition easy (late)\n"), "{both}");
}

#[test]
fn a_limit_on_file_size_is_a_failure_to_save_like_any_other() {
    let folder = Folder::with(&[]);
    let mut game =
        Pty::open(folder.on_terminal("sh", &["-c", "ulimit -f 0; exec \"$0\"", PROGRAM]));
    assert_eq!(game.sees("q quit").send("k").sees("Cannot save").send("q").ends_restored(), 2);
}

#[test]
fn a_changed_time_zone_is_seen_without_a_restart() {
    /// A time zone file of one fixed offset.
    fn zone(hours: i32) -> Vec<u8> {
        let counts = [0u32, 0, 0, 0, 1, 4].map(u32::to_be_bytes).concat();
        [b"TZif".as_slice(), &[0; 16], &counts, &(hours * 3600).to_be_bytes(), b"\0\0ANY\0"]
            .concat()
    }
    let folder = Folder::with(&[]);
    folder.write("zone", zone(-12));
    let mut command = folder.on_terminal(PROGRAM, &["--no-save"]);
    command.env("TZ", folder.0.path().join("zone"));
    let mut game = Pty::open(command);
    let today = |game: &mut Pty| {
        let screen = game.sees("q quit").send("i\x1b[F\r").sees(": not played").screen().contents();
        game.send("\x1bk").sees("r retry");
        screen.split(": not played").next().unwrap().rsplit(' ').next().unwrap().to_owned()
    };
    let before = today(&mut game);
    // The two zones are 26 hours apart, so their dates always differ.
    folder.write("zone", zone(14));
    // The zone is read after each frame.
    game.send("\t").sees("Player 1").send("\t").sees("r retry");
    assert!(before < today(&mut game));
}
