//! What disks, editors, sync tools and other copies of the game do to the data folder.

use std::time::{Duration, SystemTime};

use super::*;

/// The file name that release 2168908 used for the saves of two different islands. They differ only
/// in a hazard that lies beneath another hazard.
const SHARED_NAME: &str = "walks/de780ec29906356f.txt";

fn backdate(path: &Path) {
    let file = fs::File::options().write(true).open(path).unwrap();
    file.set_modified(SystemTime::now() - Duration::from_secs(600)).unwrap();
}

#[test]
fn what_could_not_be_read_is_never_written_over() {
    let folder = tempdir().unwrap();
    let file = walk_file(&folder, &visit(&folder, SMALL_TRACKER, "SW"));
    let before = fs::read(&file).unwrap();
    // Replace the file with a folder, which not even root can read as a file.
    let away = folder.path().join("away");
    fs::rename(&file, &away).unwrap();
    fs::create_dir(&file).unwrap();
    let store = in_folder(&folder);
    let save = open(&store, SMALL_TRACKER);
    assert!(matches!(store.flush().warnings[..], [Warning::Unreadable(..)]));

    fs::remove_dir(&file).unwrap();
    fs::rename(&away, &file).unwrap();
    play(&store, save, "N", DAY);
    play(&store, open(&store, SMALL_TRACKER), "SSWNNNN", DAY);
    assert_eq!(fs::read(&file).unwrap(), before);
    assert_eq!(in_folder(&folder).logbook().results().len(), 1);
}

#[cfg(unix)]
#[test]
fn a_file_that_cannot_even_be_looked_at_is_not_taken_for_absent() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("loop");
    std::os::unix::fs::symlink(&file, &file).unwrap();
    assert!(disk::read_start(&file, 1).is_err());
}

#[test]
fn without_a_data_folder_saving_fails_only_once_there_is_something_to_save() {
    let store = Store::new(Location::Unknown);
    let mut save = open(&store, EXAMPLE);
    assert!(store.flush().failure.is_none());
    walk(&mut save, "N");
    assert!(store.keep(&mut save, DAY.into()));
    assert!(store.flush().failure.is_some());
}

#[test]
fn a_file_that_can_be_read_again_is_saved_again() {
    let folder = tempdir().unwrap();
    let store = in_folder(&folder);
    let id = IslandId::of(&island(SMALL_TRACKER));
    let file = folder.path().join(id.walk_file());
    fs::create_dir_all(&file).unwrap();
    open(&store, SMALL_TRACKER);
    fs::remove_dir(&file).unwrap();
    play(&store, open(&store, SMALL_TRACKER), "N", DAY);
    assert!(file.is_file());
}

#[test]
fn other_line_endings_read_the_same_and_a_newer_version_is_known_in_any() {
    let forms: [fn(&str) -> String; 5] = [
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| format!("{text}\n"),
        |text| text.trim_end().into(),
        |text| format!("\u{feff}{text}"),
    ];
    let whole = state(&Save::read(FIRST_FORMAT.as_bytes()).unwrap().walk);
    for form in forms {
        assert_eq!(state(&Save::read(form(FIRST_FORMAT).as_bytes()).unwrap().walk), whole);
        assert!(format::is_newer(form("marooned save 99\nmore\n").as_bytes()));
        assert!(!format::is_newer(form(FIRST_FORMAT).as_bytes()));
    }
}

#[test]
fn a_damaged_result_still_counts_by_its_name() {
    let folder = tempdir().unwrap();
    let store = in_folder(&folder);
    play_day(&store, 0, [0, 0], WIN);
    let file = store.logbook().results()[0].file();
    let path = folder.path().join(&file);
    fs::write(&path, "marooned save 1\nfrom").unwrap();
    assert!(store.read(&file).is_none());
    assert!(matches!(store.flush().warnings[..], [Warning::Damaged(_)]));
    assert!(path.exists());
    assert_eq!(store.logbook().streak(DAY), 1);

    fs::rename(&path, path.with_extension("damaged-0123abcd")).unwrap();
    assert_eq!(store.logbook().streak(DAY), 1);
}

#[test]
fn islands_that_differ_beneath_a_hazard_have_their_own_walks_and_older_saves_are_found() {
    let one = "0 3 0 2 0 2 2 2 2 2";
    let other = "0 3 0 2 0 2 2 2 0 2";
    let folder = tempdir().unwrap();
    let save = visit(&folder, one, "N");
    fs::rename(walk_file(&folder, &save), folder.path().join(SHARED_NAME)).unwrap();

    let store = in_folder(&folder);
    let others_save = play(&store, open(&store, other), "SS", DAY);
    assert_eq!(others_save.island(), &island(other));
    assert_eq!(steps_saved(&folder, one), 1);
    assert_eq!(steps_saved(&folder, other), 2);
    play(&store, open(&store, one), "S", DAY);
    assert_eq!(in_folder(&folder).logbook().unfinished().len(), 2);
}

#[test]
fn a_save_under_an_older_name_never_replaces_a_later_one() {
    let island = "0 3 0 2 0 2 2 2 2 2";
    let namesake = "0 3 0 2 0 2 2 2 0 2";
    let folder = tempdir().unwrap();
    let store = in_folder(&folder);
    let save = play(&store, open(&store, island), "N", DAY);
    fs::copy(walk_file(&folder, &save), folder.path().join(SHARED_NAME)).unwrap();
    play(&store, save, "SS", DAY);

    // `SHARED_NAME` is the old file name of both islands, so opening `namesake` finds the stale
    // save of `island`.
    let store = in_folder(&folder);
    play(&store, open(&store, namesake), "", DAY);
    assert_eq!(steps_saved(&folder, island), 3);
}

#[test]
fn a_sync_tools_copies_add_no_row_and_no_win() {
    let folder = tempdir().unwrap();
    let store = in_folder(&folder);
    play(&store, open(&store, SMALL_TRACKER), WIN, DAY);
    play(&store, open(&store, EXAMPLE), "N", DAY);
    for file in files_in(folder.path()) {
        let stem = file.file_stem().unwrap().display();
        for added in [" (conflicted copy 2027-03-09)", ".sync-conflict-1"] {
            fs::copy(&file, file.with_file_name(format!("{stem}{added}.txt"))).unwrap();
        }
    }
    let book = store.logbook();
    assert_eq!(book.unfinished().len(), 1);
    assert_eq!(book.results().len(), 1);
    assert_eq!(book.results()[0].origin, named("isle"));
}

#[test]
fn a_copied_save_of_a_finished_walk_is_not_under_way_whatever_its_time() {
    for (text, start, rest) in [(SMALL_TRACKER, "SW", "NNNN"), (EXAMPLE, "WW", "NNNN")] {
        let folder = tempdir().unwrap();
        // Each walk repeats the steps of the previous one, but must count as a separate walk.
        for _walk in 0..3 {
            let file = walk_file(&folder, &visit(&folder, text, start));
            assert_eq!(steps_saved(&folder, text), 2);
            let copy = fs::read(&file).unwrap();
            visit(&folder, text, rest);
            files_in(&folder.path().join("finished")).iter().for_each(|result| backdate(result));
            fs::write(&file, copy).unwrap();
            assert_eq!(in_folder(&folder).logbook().unfinished(), []);
        }
        assert_eq!(in_folder(&folder).logbook().results().len(), 3);
    }
}

#[test]
fn what_a_kill_left_behind_is_cleared_up() {
    let folder = tempdir().unwrap();
    let store = in_folder(&folder);
    let save = play(&store, open(&store, SMALL_TRACKER), "SW", DAY);
    let file = walk_file(&folder, &save);
    let under_way = fs::read(&file).unwrap();
    play(&store, save, "NNNN", DAY);
    drop(store);
    let old = file.with_file_name(".tmpOld123");
    let young = file.with_file_name(".tmpYoung1");
    for left_behind in [&file, &old, &young] {
        fs::write(left_behind, &under_way).unwrap();
    }
    backdate(&old);

    let store = in_folder(&folder);
    assert_eq!(store.logbook().unfinished(), []);
    let again = play(&store, open(&store, SMALL_TRACKER), "", DAY);
    assert_eq!(again.walk.log(), []);
    assert_eq!(again.walk.score().past, Past::Revealed);
    assert!(!file.exists());
    // A new walk counts as unfinished even if it starts with the same steps as the finished one.
    play(&store, again, "SW", DAY);
    assert!(!old.exists());
    assert!(young.exists());
    drop(store);
    assert_eq!(steps_saved(&folder, SMALL_TRACKER), 2);
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_that_cannot_be_synced_at_all_is_no_failure() {
    let null = fs::File::open("/dev/null").unwrap();
    assert!(null.sync_all().is_err());
    assert!(disk::sync(&null).is_ok());
}

#[test]
fn a_save_that_is_spoilt_during_play_is_kept_and_a_newer_one_is_left_alone() {
    for (text, is_replaced) in [("rubbish", true), ("marooned save 99\n", false)] {
        let folder = tempdir().unwrap();
        let store = in_folder(&folder);
        let mut save = play(&store, open(&store, SMALL_TRACKER), "S", DAY);
        let file = walk_file(&folder, &save);
        fs::write(&file, text).unwrap();

        assert_eq!(walk_and_save(&store, &mut save, "W", DAY).len(), 1);
        let has_text = |path: &PathBuf| fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes());
        assert!(files_in(&folder.path().join("walks")).iter().any(has_text));
        assert_eq!(!has_text(&file), is_replaced);
    }
}
