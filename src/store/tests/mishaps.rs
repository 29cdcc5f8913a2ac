//! What disks, editors, sync tools and other copies of the game do to the data folder.

use std::time::{Duration, SystemTime};

use super::*;
use crate::store::data_folder::Warning;
use crate::store::layout::{IslandId, Part};

fn walk_file(folder: &TempDir, save: &Save) -> PathBuf {
    folder.path().join(save.id().file_in(Part::Walks))
}

fn backdate(file: &Path) {
    fs::File::options()
        .write(true)
        .open(file)
        .unwrap()
        .set_modified(SystemTime::now() - Duration::from_secs(600))
        .unwrap();
}

#[test]
fn what_could_not_be_read_is_never_written_over() {
    let folder = tempdir().unwrap();
    let file = walk_file(
        &folder,
        &play(&in_folder(&folder), open(&in_folder(&folder), SMALL_TRACKER), "SW", DAY),
    );
    // A folder in its place cannot be read even by root.
    let (before, away) = (fs::read(&file).unwrap(), folder.path().join("away"));
    fs::rename(&file, &away).and_then(|()| fs::create_dir(&file)).unwrap();
    let store = in_folder(&folder);
    let save = open(&store, SMALL_TRACKER);
    assert!(matches!(store.take_warnings()[..], [Warning::Unreadable(..)]));
    fs::remove_dir(&file).and_then(|()| fs::rename(&away, &file)).unwrap();
    play(&store, save, "N", DAY);
    play(&store, open(&store, SMALL_TRACKER), "SSWNNNN", DAY);
    assert_eq!(
        (fs::read(&file).unwrap(), in_folder(&folder).logbook().results().len()),
        (before, 1)
    );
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
    assert!(store.flush().is_ok());
    route("N").for_each(|way| _ = save.walk.step(way));
    assert!(store.keep(&mut save, DAY.into()) && store.flush().is_err());
}

#[test]
fn a_file_that_can_be_read_again_is_saved_again() {
    let (folder, id) = (tempdir().unwrap(), IslandId::of(&island(SMALL_TRACKER)));
    let (store, file) = (in_folder(&folder), folder.path().join(id.file_in(Part::Walks)));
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
    assert!(
        store.read(&file).is_none() && matches!(store.take_warnings()[..], [Warning::Damaged(_)])
    );
    assert!(path.exists() && store.logbook().streak(DAY) == 1);
    fs::rename(&path, path.with_extension("damaged-0123abcd")).unwrap();
    assert_eq!(store.logbook().streak(DAY), 1);
}

#[test]
fn islands_that_differ_beneath_a_hazard_have_their_own_walks_and_older_saves_are_found() {
    let (one, other) = ("0 3 0 2 0 2 2 2 2 2", "0 3 0 2 0 2 2 2 0 2");
    let folder = tempdir().unwrap();
    let save = play(&in_folder(&folder), open(&in_folder(&folder), one), "N", DAY);
    // The name that 2168908 gave it.
    fs::rename(walk_file(&folder, &save), folder.path().join("walks/de780ec29906356f.txt"))
        .unwrap();
    let store = in_folder(&folder);
    assert_eq!(play(&store, open(&store, other), "SS", DAY).island(), &island(other));
    assert_eq!(
        [one, other].map(|text| open(&in_folder(&folder), text).walk.view().steps()),
        [1, 2]
    );
    play(&store, open(&store, one), "S", DAY);
    assert_eq!(in_folder(&folder).logbook().unfinished().len(), 2);
}

#[test]
fn a_save_under_an_older_name_never_replaces_a_later_one() {
    // Release 2168908 gave these two islands the same name.
    let island = "0 3 0 2 0 2 2 2 2 2";
    let namesake = "0 3 0 2 0 2 2 2 0 2";
    let folder = tempdir().unwrap();
    let store = in_folder(&folder);
    let save = play(&store, open(&store, island), "N", DAY);
    fs::copy(walk_file(&folder, &save), folder.path().join("walks/de780ec29906356f.txt")).unwrap();
    play(&store, save, "SS", DAY);

    // Looking for the namesake's save comes across the one under the older name.
    let store = in_folder(&folder);
    play(&store, open(&store, namesake), "", DAY);
    assert_eq!(open(&in_folder(&folder), island).walk.view().steps(), 3);
}

#[test]
fn an_island_given_up_in_one_copy_is_not_won_clean_in_another() {
    for reopens in [false, true] {
        let folder = tempdir().unwrap();
        let [one, other] = [in_folder(&folder), in_folder(&folder)];
        let mut lost = open(&one, SMALL_TRACKER);
        let mut walk = open(&other, SMALL_TRACKER);
        route("NEN").for_each(|way| _ = lost.walk.step(way));
        lost.walk.give_up();
        play(&one, lost, "", DAY);
        walk = play(&other, walk, "SW", DAY);
        if reopens {
            walk = open(&one, SMALL_TRACKER);
            assert!(!walk.walk.score().is_clean());
        }
        play(&other, walk, "NNNN", DAY);
        assert_eq!(
            one.logbook().wins(),
            [Wins { kind: Kind::Tracker, grade: None, won: 1, clean: 0 }]
        );
        assert_eq!(open(&one, SMALL_TRACKER).walk.score().past, Past::Revealed);
    }
}

#[test]
fn a_sync_tools_copies_add_no_row_and_no_win() {
    let folder = tempdir().unwrap();
    let store = in_folder(&folder);
    play(&store, open(&store, SMALL_TRACKER), WIN, DAY);
    play(&store, open(&store, EXAMPLE), "N", DAY);
    for (file, added) in files_in(folder.path()).iter().flat_map(|file| {
        [" (conflicted copy 2027-03-09)", ".sync-conflict-1"].map(|added| (file, added))
    }) {
        fs::copy(
            file,
            file.with_file_name(format!("{}{added}.txt", file.file_stem().unwrap().display())),
        )
        .unwrap();
    }
    let book = store.logbook();
    assert_eq!(
        (book.unfinished().len(), book.results().len(), &book.results()[0].origin),
        (1, 1, &named("isle"))
    );
}

#[test]
fn what_a_kill_left_behind_is_cleared_up() {
    let folder = tempdir().unwrap();
    let store = in_folder(&folder);
    let save = play(&store, open(&store, SMALL_TRACKER), "SW", DAY);
    let (file, under_way) =
        (walk_file(&folder, &save), fs::read(walk_file(&folder, &save)).unwrap());
    play(&store, save, "NNNN", DAY);
    fs::remove_dir_all(folder.path().join("earlier")).unwrap();
    let [old, young] = [".tmpOld123", ".tmpYoung1"].map(|name| file.with_file_name(name));
    [&file, &old, &young].into_iter().for_each(|file| fs::write(file, &under_way).unwrap());
    [&file, &old].into_iter().for_each(|file| backdate(file));

    let store = in_folder(&folder);
    assert_eq!(store.logbook().unfinished(), []);
    let again = play(&store, open(&store, SMALL_TRACKER), "", DAY);
    assert_eq!((again.walk.log(), again.walk.score().past), (&[][..], Past::Revealed));
    assert_eq!([&file, &old, &young].map(|file| file.exists()), [false, false, true]);
    // A new walk that begins as the finished one did is under way all the same.
    play(&store, again, "SW", DAY);
    assert_eq!(open(&in_folder(&folder), SMALL_TRACKER).walk.view().steps(), 2);
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_that_cannot_be_synced_at_all_is_no_failure() {
    let null = fs::File::open("/dev/null").unwrap();
    assert!(null.sync_all().is_err() && disk::sync(&null).is_ok());
}
