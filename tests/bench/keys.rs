//! What a key costs where it could cost most: on a long walk, a vast island and a full logbook.

use std::fs;
use std::path::Path;
use std::time::Duration;

use crate::pty::Pty;
use crate::screen::{press, settle, start};
use crate::{PROGRAM, median_ms};

const RESULTS: usize = 10_000;

pub fn run() {
    println!("\n| From key to output | Median | Worst |\n|---|---|---|");
    let home = tempfile::tempdir().unwrap();
    let on = |island: &str| {
        fs::write(home.path().join("unknowns"), island).unwrap();
        let (mut game, _) = start(PROGRAM, home.path());
        settle(&mut game);
        game
    };

    let mut game = on("0 10  9 9  -9 9  9 -9  -9 -9");
    row("A step, early in a walk", presses(&mut game, "hl", 100));
    (0..1000).for_each(|_| _ = game.send(&"hl".repeat(500)).read(Duration::ZERO));
    settle(game.sees("1,000,100"));
    row("A step, after a million", presses(&mut game, "hl", 100));

    row(
        "Space on an empty 201×201 island, to the boat",
        presses(&mut on("tracker\nboat 100 100"), " r", 100),
    );
    let mut game = on("tracker\nboat 100 100\ncliff 99 100\ncliff 99 99\ncliff 100 99");
    row("Space there with the boat walled in", presses(&mut game, " ", 60));

    on("tracker\nboat 0 1").send(" q").ends_restored();
    let first_frame = |home: &Path| (0..41).map(|_| start(PROGRAM, home).1).collect();
    fs::remove_dir_all(home.path().join("marooned/walks")).unwrap();
    row("The first frame, with a few results", first_frame(home.path()));
    multiply_results(&home.path().join("marooned/finished"));
    row("The first frame, with 10,000", first_frame(home.path()));
    let mut game = on("0 1  1 1  1 1  1 1  1 1");
    let open = |_| {
        let opened = press(&mut game, "b");
        press(game.sees("Logbook"), "b");
        opened
    };
    row("The logbook, with 10,000", (0..21).map(open).collect());
}

fn presses(game: &mut Pty, keys: &str, count: usize) -> Vec<Duration> {
    keys.matches(|_| true).cycle().take(count).map(|key| press(game, key)).collect()
}

fn row(name: &str, times: Vec<Duration>) {
    let worst = median_ms(times.iter().max().copied().into_iter().collect());
    println!("| {name} | {:.2} ms | {worst:.1} ms |", median_ms(times));
}

/// Copies one result, each time under another tag.
fn multiply_results(folder: &Path) {
    let one = fs::read_dir(folder).unwrap().next().unwrap().unwrap();
    let name = one.file_name().into_string().unwrap();
    let tag = name.split('_').nth(8).unwrap();
    (0..RESULTS).for_each(|copy| {
        _ = fs::copy(one.path(), folder.join(name.replace(tag, &format!("{copy:08x}")))).unwrap()
    });
}
