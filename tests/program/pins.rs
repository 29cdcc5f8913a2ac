//! Every seed, date and voyage number gives for ever the island that it gave.
//!
//! Each line of `pins.txt` is the low half of the XXH64 of what `marooned new` printed in the
//! release that first had those flags. A line is never changed.

use std::thread;

use xxhash_rust::xxh64::xxh64;

use crate::Folder;

const PINS: &str = include_str!("../cases/releases/pins.txt");

/// The first of `pins` whose island has changed.
fn first_changed<'a>(pins: &[&'a str]) -> Option<&'a str> {
    let folder = Folder::with(&[]);
    pins.iter().copied().find(|pin| {
        let (pinned, flags) = pin.split_once(' ').unwrap();
        let printed = folder.run(&format!("new {flags}")).out;
        let hash = xxh64(printed.as_bytes(), 0) as u32;
        format!("{hash:08x}") != pinned
    })
}

fn check_every(nth: usize) {
    // Two threads take turns at the lines, since the slow islands stand together.
    let even = Vec::from_iter(PINS.lines().step_by(2 * nth));
    let odd = Vec::from_iter(PINS.lines().skip(nth).step_by(2 * nth));
    thread::scope(|scope| {
        for half in [&even, &odd] {
            scope.spawn(|| assert_eq!(first_changed(half), None, "this island has changed"));
        }
    });
}

#[test]
fn a_sample_of_the_islands_is_as_released() {
    check_every(23);
}

#[test]
#[ignore = "takes a few minutes, and is run by .ci/run"]
fn every_pinned_island_is_as_released() {
    check_every(1);
}
