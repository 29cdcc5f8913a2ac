//! Every seed, date and voyage number must keep giving the same island in every release.
//!
//! Each line of `pins.txt` has a hash and some flags for `marooned new`. The hash is the low 32
//! bits of the XXH64 of the output, in the first release that had those flags. Never change a line.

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
    // Two threads take alternate lines, because the slow islands are grouped together.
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
