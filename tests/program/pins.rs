//! Every seed, date and voyage number gives for ever the island that it gave.
//!
//! Each line of `pins.txt` is the low half of the XXH64 of what `marooned new` printed in the release that
//! first had those flags. A line is never changed.

use std::thread;

use xxhash_rust::xxh64::xxh64;

use crate::Folder;

const PINS: &str = include_str!("../cases/releases/pins.txt");

fn check_every(nth: usize) {
    let (folder, pins) = (Folder::with(&[]), Vec::from_iter(PINS.lines().step_by(nth)));
    let differs = |pin: &str| {
        let (hash, flags) = pin.split_once(' ').unwrap();
        format!("{:08x}", xxh64(folder.run(&format!("new {flags}")).out.as_bytes(), 0) as u32)
            != hash
    };
    let first = thread::scope(|scope| {
        let halves = [0, 1].map(|half| {
            let (pins, differs) = (&pins, &differs);
            scope.spawn(move || (half..pins.len()).step_by(2).find(|&index| differs(pins[index])))
        });
        halves.into_iter().filter_map(|half| half.join().unwrap()).min()
    });
    assert_eq!(first.map(|index| pins[index]), None, "this is the first island that has changed");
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
