//! Key latency in the worst cases: a long walk, a vast island and a full logbook.

use std::fs;
use std::path::Path;
use std::time::Duration;

use crate::pty::Pty;
use crate::screen::{press, settle, start};
use crate::{PROGRAM, median_ms, print_header, worst_ms};

const RESULTS: usize = 10_000;
const END: &str = "\x1b[F";
const ESC: &str = "\x1b";

pub fn run() {
    print_header(&["From key to output", "Median", "Worst"]);
    let home = tempfile::tempdir().unwrap();
    on_a_long_walk(home.path());
    on_a_vast_island(home.path());
    with_a_full_logbook(home.path());
}

fn on_a_long_walk(home: &Path) {
    let mut game = play("0 10  9 9  -9 9  9 -9  -9 -9", home);
    print_row("A step, early in a walk", &presses(&mut game, "hl", 100));

    let thousand_steps = "hl".repeat(500);
    for _ in 0..1000 {
        game.send(&thousand_steps).read(Duration::ZERO);
    }
    game.sees("1,000,100");
    settle(&mut game);
    print_row("A step, after a million", &presses(&mut game, "hl", 100));
}

fn on_a_vast_island(home: &Path) {
    let mut game = play("tracker\nboat 100 100", home);
    print_row("Space on an empty 201×201 island, to the boat", &presses(&mut game, " r", 100));
    drop(game);

    let mut game = play("tracker\nboat 100 100\ncliff 99 100\ncliff 99 99\ncliff 100 99", home);
    print_row("Space there with the boat walled in", &presses(&mut game, " ", 60));
}

fn with_a_full_logbook(home: &Path) {
    play("tracker\nboat 0 1", home).send(" q").ends_restored();
    fs::remove_dir_all(home.join("marooned/walks")).unwrap();
    print_row("The first frame, with a few results", &first_frames(home));
    multiply_results(&home.join("marooned/finished"));
    print_row("The first frame, with 10,000", &first_frames(home));

    let mut game = play("0 1  1 1  1 1  1 1  1 1", home);
    let mut times = Vec::new();
    for _ in 0..21 {
        press(&mut game, "i");
        press(&mut game, END);
        times.push(press(&mut game, "\r"));
        game.sees("Logbook");
        press(&mut game, ESC);
    }
    print_row("The logbook, with 10,000", &times);
}

fn play(island: &str, home: &Path) -> Pty {
    fs::write(home.join("unknowns"), island).unwrap();
    let mut game = start(PROGRAM, home).game;
    settle(&mut game);
    game
}

fn first_frames(home: &Path) -> Vec<Duration> {
    (0..41).map(|_| start(PROGRAM, home).first_frame).collect()
}

/// Presses the `keys` in turn, `count` presses in all.
fn presses(game: &mut Pty, keys: &str, count: usize) -> Vec<Duration> {
    let keys = keys.chars().cycle().take(count);
    keys.map(|key| press(game, &key.to_string())).collect()
}

fn print_row(name: &str, times: &[Duration]) {
    println!("| {name} | {:.2} ms | {:.1} ms |", median_ms(times), worst_ms(times));
}

/// Makes `RESULTS` copies of one result, each with a different tag in its name.
fn multiply_results(folder: &Path) {
    let original = fs::read_dir(folder).unwrap().next().unwrap().unwrap();
    let name = original.file_name().into_string().unwrap();
    let tag = name.split('_').nth(8).unwrap();
    for copy in 0..RESULTS {
        let new_name = name.replace(tag, &format!("{copy:08x}"));
        fs::copy(original.path(), folder.join(new_name)).unwrap();
    }
}
