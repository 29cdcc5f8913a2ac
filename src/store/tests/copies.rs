//! Concurrency: two copies of the game on one data folder, and the UI thread beside the saver.

use std::sync::mpsc;

use super::*;

fn try_to_open(store: &Store, text: &str) -> Result<Save, InUse> {
    store.open(island(text), named("isle"), DAY)
}

/// A data folder in which no lock can be taken.
fn without_locks() -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("locks"), "a file in the folder's place").unwrap();
    folder
}

#[test]
fn a_puzzle_is_one_windows_until_its_last_walk_there_is_dropped() {
    let folder = tempdir().unwrap();
    let [one, other] = [(); 2].map(|()| in_folder(&folder));
    let mut first = open(&one, SMALL_TRACKER);
    let opened_again = open(&one, SMALL_TRACKER);
    assert!(try_to_open(&other, SMALL_TRACKER).is_err());
    assert!(try_to_open(&other, &SMALL_TRACKER.replace("lion", "snake")).is_ok());

    walk(&mut first, WIN);
    one.keep(&mut first, DAY.into());
    let mut second = first.next_walk(DAY);
    drop([first, opened_again]);
    one.flush();
    assert!(try_to_open(&other, SMALL_TRACKER).is_err());

    // Dropping the save also writes its last step.
    walk(&mut second, "N");
    one.keep(&mut second, DAY.into());
    drop(second);
    one.logbook();
    assert_eq!(open(&other, SMALL_TRACKER).walk.view().steps(), 1);
}

#[test]
fn a_puzzle_whose_walk_could_not_be_written_is_kept_until_it_is() {
    let folder = tempdir().unwrap();
    let [one, other] = [(); 2].map(|()| in_folder(&folder));
    let mut save = open(&one, SMALL_TRACKER);
    fs::write(folder.path().join("walks"), "a file in the folder's place").unwrap();
    walk(&mut save, "N");
    one.keep(&mut save, DAY.into());
    drop(save);
    assert!(one.flush().failure.is_some());
    assert!(try_to_open(&other, SMALL_TRACKER).is_err());

    fs::remove_file(folder.path().join("walks")).unwrap();
    assert_eq!(one.flush().failure, None);
    assert_eq!(open(&other, SMALL_TRACKER).walk.view().steps(), 1);
}

#[test]
fn any_number_of_windows_walk_a_classic_island_and_the_last_to_move_is_kept() {
    let folder = tempdir().unwrap();
    let [one, other] = [(); 2].map(|()| in_folder(&folder));
    let mut ones = open(&one, EXAMPLE);
    let mut others = open(&other, EXAMPLE);
    assert_eq!(walk_and_save(&one, &mut ones, "NNN", DAY), []);
    assert_eq!(walk_and_save(&other, &mut others, "S", DAY), []);
    assert_eq!(steps_saved(&folder, EXAMPLE), 1);
    assert!(!folder.path().join("locks").exists());
}

#[test]
fn without_locks_a_walk_that_has_gone_another_way_is_told_once_and_replaces_nothing() {
    let folder = without_locks();
    let [one, other] = [(); 2].map(|()| in_folder(&folder));
    let mut ones = open(&one, SMALL_TRACKER);
    let mut others = open(&other, SMALL_TRACKER);
    assert_eq!(walk_and_save(&one, &mut ones, "NE", DAY), []);
    let stored = fs::read(walk_file(&folder, &ones)).unwrap();

    assert_eq!(walk_and_save(&other, &mut others, "S", DAY), [Warning::PlayedElsewhere]);
    assert_eq!(walk_and_save(&other, &mut others, "W", DAY), []);
    assert_eq!(open(&other, SMALL_TRACKER).walk.log(), ones.walk.log());
    // The result is still saved, since it has a file of its own.
    walk_and_save(&other, &mut others, "NNNN", DAY);
    assert_eq!(fs::read(walk_file(&folder, &ones)).unwrap(), stored);
    assert_eq!(in_folder(&folder).logbook().results().len(), 1);
}

#[test]
fn without_locks_a_walk_that_goes_on_from_the_stored_one_is_saved() {
    let folder = without_locks();
    visit(&folder, SMALL_TRACKER, "S");
    visit(&folder, SMALL_TRACKER, "W");
    assert_eq!(steps_saved(&folder, SMALL_TRACKER), 2);
}

#[test]
fn the_winning_key_does_not_wait_for_a_save_that_is_stuck() {
    let store = Store::new(Location::Nowhere);
    let mut save = open(&store, SMALL_TRACKER);
    let (free, freed) = mpsc::channel::<()>();
    store.0.send(Message::Ask(Box::new(move |_| _ = freed.recv())));
    walk(&mut save, WIN);
    assert!(store.keep(&mut save, DAY.into()));
    store.retry();
    drop(save);
    drop(free);
    assert_eq!(store.logbook().results().len(), 1);
}
