//! Saving a walk and loading it again.

use super::*;
use crate::jungle::Status;

#[test]
fn a_walk_belongs_to_its_islands_content() {
    let folder = tempdir().unwrap();
    visit(&folder, SMALL_TRACKER, "NW");
    let respelt = island("TRACKER\r\nlion, 1, 2\r\nboat -1 3 # here\r\nelephant -2 1");
    let save = open_as(&in_folder(&folder), respelt, named("other"), day(1));
    assert_eq!(save.walk.view().position(), Position::new(-1, 1));
    assert_eq!(save.origin(), &named("other"));
    assert_eq!(save.begun(), DAY);
    assert_eq!(steps_saved(&folder, &SMALL_TRACKER.replace("lion", "snake")), 0);
}

#[test]
fn nothing_is_stored_before_a_step_or_a_hint() {
    let folder = tempdir().unwrap();
    let store = in_folder(&folder);
    let mut save = open(&store, SMALL_TRACKER);
    save.walk.mark(Position::new(2, 2), Some(Fact::Hazard));
    let mut save = play(&store, save, "", DAY);
    assert_eq!(files_in(&folder.path().join("walks")), [] as [PathBuf; 0]);
    save.walk.ask();
    play(&store, save, "", DAY);
    drop(store);
    assert_eq!(reopen(&folder, SMALL_TRACKER).walk.score().hints, 1);
}

#[test]
fn a_finished_walk_is_kept_once_and_its_island_starts_afresh() {
    let folder = tempdir().unwrap();
    let store = in_folder(&folder);
    let begun = play(&store, open(&store, SMALL_TRACKER), "SW", DAY);
    let won = play(&store, begun, "NNNN", DAY);
    let won = play(&store, won, "", DAY);
    drop(store);

    let store = in_folder(&folder);
    let book = store.logbook();
    let [result] = book.results() else { panic!("{book:?}") };
    assert_eq!(result.ended.date(), DAY);
    assert_eq!(result.ending(), Ending::Clean);
    assert_eq!(book.unfinished(), []);
    let kept = store.read(&result.file()).unwrap();
    assert_eq!(state(&kept.walk), state(&won.walk));
    assert_eq!(open(&store, SMALL_TRACKER).walk.log(), []);
}

#[test]
fn only_a_puzzle_with_a_step_and_no_file_of_its_own_is_under_way() {
    let voyage = Origin::Voyage(Leg::FIRST);
    let today = Origin::Daily(Daily::island(DAY));
    let cases = [
        (SMALL_TRACKER, &voyage, "SW", true),
        (SMALL_TRACKER, &voyage, WIN, false),
        (SMALL_TRACKER, &named("isle"), "SW", false),
        (SMALL_TRACKER, &today, "", false),
        (EXAMPLE, &voyage, "SW", false),
    ];
    for (text, origin, initials, is_under_way) in cases {
        let store = Store::new(Location::Nowhere);
        play(&store, open_as(&store, island(text), origin.clone(), DAY), initials, DAY);
        assert_eq!(store.puzzle_under_way().is_some(), is_under_way, "{origin}, {initials}");
    }
}

#[test]
fn a_walk_opened_by_another_name_saves_even_a_mark_and_a_rewound_one_begins_today() {
    let store = Store::new(Location::Nowhere);
    let tomorrow = day(1);
    play(&store, open(&store, SMALL_TRACKER), "N", DAY);
    let mut save = open_as(&store, island(SMALL_TRACKER), named("other"), tomorrow);
    save.walk.mark(Position::new(2, 2), Some(Fact::Hazard));
    assert!(store.keep(&mut save, tomorrow.into()));
    assert_eq!(save.begun(), DAY);
    assert_eq!(save.rewound(tomorrow).begun(), tomorrow);
}

#[test]
fn hazards_once_seen_are_remembered() {
    let folder = tempdir().unwrap();
    visit(&folder, SMALL_TRACKER, "NEN");
    let store = in_folder(&folder);
    let mut save = open(&store, SMALL_TRACKER);
    save.walk.give_up();
    play(&store, save, "", DAY);
    drop(store);
    for _ in 0..2 {
        let won = visit(&folder, SMALL_TRACKER, WIN);
        assert_eq!(won.walk.view().status(), &Status::Escaped);
        assert_eq!(won.walk.score().past, Past::Revealed);
    }
}

#[test]
fn a_result_shows_that_its_island_was_seen_even_if_its_log_is_damaged() {
    let folder = tempdir().unwrap();
    visit(&folder, SMALL_TRACKER, WIN);
    let [result] = &files_in(&folder.path().join("finished"))[..] else { panic!() };
    fs::write(result, fs::read_to_string(result).unwrap().replace("\nW\n", "\n")).unwrap();
    assert_eq!(reopen(&folder, SMALL_TRACKER).walk.score().past, Past::Revealed);
    let with_same_boat = SMALL_TRACKER.replace("lion", "snake");
    assert_eq!(reopen(&folder, &with_same_boat).walk.score().past, Past::None);
}

#[test]
fn a_walk_that_follows_a_result_at_once_is_saved_with_it() {
    let folder = tempdir().unwrap();
    let store = in_folder(&folder);
    let mut first = play(&store, open(&store, SMALL_TRACKER), "SW", DAY);
    walk(&mut first, "NNNN");
    store.keep(&mut first, DAY.into());
    assert_eq!(walk_and_save(&store, &mut first.next_walk(DAY), "E", DAY), []);
    let book = in_folder(&folder).logbook();
    assert_eq!([book.results().len(), book.unfinished().len()], [1, 1]);
}

#[test]
fn a_damaged_file_is_kept_aside_and_told_once() {
    let folder = tempdir().unwrap();
    let save = visit(&folder, EXAMPLE, "NW");
    let file = walk_file(&folder, &save);
    let damaged = fs::read_to_string(&file).unwrap().replace("\nW\n", "\nE\n");
    fs::write(&file, &damaged).unwrap();

    let store = in_folder(&folder);
    assert_eq!(store.logbook().unfinished(), []);
    assert!(file.exists());
    assert_eq!(open(&store, EXAMPLE).walk.view().steps(), 0);
    assert!(matches!(store.flush().warnings[..], [Warning::Damaged(_)]));

    play(&store, open(&store, EXAMPLE), "S", DAY);
    assert_eq!(store.flush().warnings, []);
    assert_eq!(steps_saved(&folder, EXAMPLE), 1);
    let is_the_damaged_one = |path: &PathBuf| fs::read_to_string(path).unwrap() == damaged;
    assert!(files_in(folder.path()).iter().any(is_the_damaged_one));
}

#[test]
fn a_newer_file_is_never_touched() {
    const NEWER: &[u8] = b"marooned save 99\n\xff who knows";
    let folder = tempdir().unwrap();
    let id = visit(&folder, SMALL_TRACKER, "N").id();
    let file = folder.path().join(id.walk_file());
    fs::write(&file, NEWER).unwrap();

    let store = in_folder(&folder);
    let mut save = open(&store, SMALL_TRACKER);
    assert!(matches!(walk_and_save(&store, &mut save, "S", DAY)[..], [Warning::Newer(_)]));
    assert_eq!(walk_and_save(&store, &mut save, "WNNNN", DAY), []);
    assert_eq!(fs::read(file).unwrap(), NEWER);
    assert_eq!(in_folder(&folder).logbook().results().len(), 1);
}

#[test]
fn what_cannot_be_written_is_remembered_and_tried_again() {
    let folder = tempdir().unwrap();
    let store = in_folder(&folder);
    let mut save = play(&store, open(&store, SMALL_TRACKER), "SW", DAY);
    fs::write(folder.path().join("finished"), "a file in the folder's place").unwrap();
    walk(&mut save, "NNNN");
    store.keep(&mut save, DAY.into());
    assert!(store.flush().failure.is_some());
    assert_eq!(store.logbook().results().len(), 1);
    assert_eq!(in_folder(&folder).logbook().unfinished().len(), 1);

    fs::remove_file(folder.path().join("finished")).unwrap();
    assert_eq!(store.flush().failure, None);
    let book = in_folder(&folder).logbook();
    assert_eq!(book.results().len(), 1);
    assert_eq!(book.unfinished(), []);
    assert_eq!(book.results()[0].ending(), Ending::Clean);
}

#[test]
fn a_walk_under_another_islands_name_is_not_taken_for_that_islands() {
    let folder = tempdir().unwrap();
    let other = SMALL_TRACKER.replace("lion", "snake");
    let own_file = walk_file(&folder, &visit(&folder, SMALL_TRACKER, "NW"));
    let others_file = walk_file(&folder, &reopen(&folder, &other));
    fs::rename(own_file, others_file).unwrap();
    assert_eq!(reopen(&folder, &other).island(), &island(&other));
}
