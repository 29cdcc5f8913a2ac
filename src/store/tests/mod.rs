//! Helpers that the store's tests share.

mod copies;
mod formats;
mod logbook;
mod mishaps;
mod walks;

use std::fs;

use jiff::ToSpan;
use jiff::civil::date;
use tempfile::{TempDir, tempdir};

use super::*;
use crate::jungle::{Daily, Deal, Fact, Grade, Kind, Level, Past, Position, Walk};
use crate::safe_text::SafeText;
use crate::testing::{EXAMPLE, SMALL_TRACKER, island, route};
use crate::voyage::Leg;

const DAY: Date = date(2027, 3, 9);
const WIN: &str = "SWNNNN";
/// A save in format 1, with every kind of log entry.
const FIRST_FORMAT: &str = include_str!("../../../tests/cases/saves/1.txt");

fn in_folder(folder: &TempDir) -> Store {
    Store::new(Location::Folder(folder.path().into()))
}

fn named(name: &str) -> Origin {
    Origin::File(SafeText::name(name))
}

fn open_as(store: &Store, island: Island, origin: Origin, today: Date) -> Save {
    store.open(island, origin, today).unwrap()
}

fn open(store: &Store, text: &str) -> Save {
    open_as(store, island(text), named("isle"), DAY)
}

fn walk(save: &mut Save, initials: &str) {
    for way in route(initials) {
        save.walk.step(way);
    }
}

/// Takes the steps in `initials`, saves at noon on `day`, and returns any warnings.
fn walk_and_save(store: &Store, save: &mut Save, initials: &str, day: Date) -> Vec<Warning> {
    walk(save, initials);
    store.keep(save, day.at(12, 0, 0, 0));
    let report = store.flush();
    assert_eq!(report.failure, None);
    report.warnings
}

fn play(store: &Store, mut save: Save, initials: &str, day: Date) -> Save {
    walk_and_save(store, &mut save, initials, day);
    save
}

/// Opens an island in a new run of the game.
fn reopen(folder: &TempDir, text: &str) -> Save {
    open(&in_folder(folder), text)
}

/// A whole run of the game: it opens an island, walks and saves.
fn visit(folder: &TempDir, text: &str, initials: &str) -> Save {
    let store = in_folder(folder);
    play(&store, open(&store, text), initials, DAY)
}

fn steps_saved(folder: &TempDir, text: &str) -> usize {
    reopen(folder, text).walk.view().steps()
}

fn walk_file(folder: &TempDir, save: &Save) -> PathBuf {
    folder.path().join(save.id().walk_file())
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    let mut files = Vec::new();
    for entry in entries {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_in(&path));
        } else {
            files.push(path);
        }
    }
    files
}

/// The date `days` days after [`DAY`].
fn day(days: i32) -> Date {
    DAY + days.days()
}

/// Plays a small test island as the daily of `day(days)`. `begun_and_ended` are also offsets from
/// [`DAY`].
fn play_day(store: &Store, days: i32, begun_and_ended: [i32; 2], initials: &str) {
    play_daily(store, Daily::island(day(days)), begun_and_ended, initials);
}

fn play_daily(store: &Store, daily: Daily, [begun, ended]: [i32; 2], initials: &str) {
    // An extra hazard, far from the route, gives each daily a different island.
    let hazard = ["lion", "snake"][daily.series as usize];
    let x = (daily.date - DAY).get_days() - 3;
    let text = format!("{SMALL_TRACKER}\n{hazard} {x} -3");
    let mut save = open_as(store, island(&text), Origin::Daily(daily), day(begun));
    walk(&mut save, initials);
    save.walk.give_up();
    play(store, save, "", day(ended));
}

/// Everything about a walk that a player can observe, as text for comparing two walks.
fn state(walk: &Walk) -> String {
    let squares = walk.view().evidence().squares();
    let beliefs: Vec<_> = squares.map(|at| (walk.marked(at), walk.shown(at))).collect();
    let progress = (walk.log(), walk.view(), walk.score(), walk.scored_steps());
    let explained = (walk.hint(), walk.inquest(), walk.can_undo_restart());
    format!("{progress:?} {beliefs:?} {explained:?}")
}
