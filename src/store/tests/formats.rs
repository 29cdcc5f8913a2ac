//! The text of a save, in each released format.

use proptest::prelude::*;

use super::*;
use crate::files::{FileKind, builtin};
use crate::jungle::{Island, Stage};
use crate::testing::{
    WILDS_TRICKY, act, acts, seeded, small_expedition, small_tracker, small_wilds,
};

#[test]
fn a_second_walk_that_an_older_release_recorded_as_clean_stays_clean() {
    let name = "2027-03-09T120000_2027-03-09_tracker_won_0_0_0_finished_0123abcd_file-isle.txt";
    assert_eq!(Summary::from_name(name).unwrap().ending(), Ending::Clean);
}

#[test]
fn every_origin_survives_a_save_and_a_files_name() {
    let mut origins = vec![
        Origin::Voyage(Leg::FIRST),
        Origin::Example(&builtin::examples(FileKind::Island)[0]),
        named("my_isle é.txt"),
    ];
    origins.extend(Daily::both(DAY).map(Origin::Daily));
    for level in Level::all() {
        origins.push(Origin::Dealt(Deal { level, seed: u64::MAX }));
    }
    for origin in origins {
        let store = Store::new(Location::Nowhere);
        play(&store, open_as(&store, island(SMALL_TRACKER), origin.clone(), DAY), WIN, DAY);
        let result = store.logbook().results()[0].clone();
        assert_eq!(result.origin, origin);
        assert_eq!(store.read(&result.file()).unwrap().origin(), &origin);
    }
}

#[test]
fn the_first_format_opens_whole_under_the_name_that_it_had() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("walks")).unwrap();
    fs::write(folder.path().join("walks/fd02e0228a539e03.txt"), FIRST_FORMAT).unwrap();
    let save = reopen(&folder, WILDS_TRICKY);
    assert_eq!(save.origin(), &Origin::Daily(Daily::island(date(2026, 12, 26))));
    assert_eq!(save.begun(), date(2026, 12, 26));

    let walk = &save.walk;
    let score = walk.score();
    assert_eq!(walk.log().len(), 45);
    assert_eq!(walk.view().position(), Position::new(1, -2));
    assert_eq!([score.hints, score.gambles, score.deaths], [2, 2, 2]);
    assert_eq!(walk.marked(Position::new(-2, 1)), Some(Fact::Hazard));
    assert!(matches!(walk.hint(), Some((_, Stage::SafeSquare))));
}

#[test]
fn the_second_format_opens_whole_and_is_written_as_the_latest() {
    const SECOND_FORMAT: &str = include_str!("../../../tests/cases/saves/2.txt");
    let save = Save::read(SECOND_FORMAT.as_bytes()).unwrap();
    assert_eq!(save.id().walk_file(), Path::new("walks/7ee465968dae8c15.txt"));
    assert_eq!(save.walk.score().hints, 2);
    assert!(save.walk.view().is_misty(Position::new(0, -3)));

    assert!(FIRST_FORMAT.starts_with("marooned save 1\n"));
    assert!(SECOND_FORMAT.starts_with("marooned save 2\n"));
    for text in [FIRST_FORMAT, SECOND_FORMAT] {
        let (header, log) = format::read(text.as_bytes()).unwrap();
        let written = format::text(&header, &log, None);
        let between = |text: &'_ str| text.lines().skip(1).map(String::from).collect::<Vec<_>>();
        assert!(written.starts_with("marooned save 3\n"));
        assert_eq!(
            between(&written).split_last().unwrap().1,
            between(text).split_last().unwrap().1
        );
    }
}

#[test]
fn a_save_cut_or_changed_at_any_byte_is_refused() {
    let whole = FIRST_FORMAT.as_bytes();
    assert!(Save::read(whole).is_some());
    for at in 0..whole.len() - 1 {
        assert!(Save::read(&whole[..at]).is_none(), "cut at {at}");
        let mut shorter = whole.to_vec();
        shorter.remove(at);
        assert!(Save::read(&shorter).is_none(), "dropped {at}");
        for bit in 0..8 {
            let mut changed = whole.to_vec();
            changed[at] ^= 1 << bit;
            assert!(Save::read(&changed).is_none(), "bit {bit} of {at}");
        }
    }
}

fn any_island() -> impl Strategy<Value = Island> {
    prop_oneof![
        3 => small_tracker(),
        3 => small_wilds(),
        3 => small_expedition(),
        1 => Just(island("2 2  1 0  -1 -1  0 2  2 0")),
    ]
}

/// Loads `store`'s copy of `save`, which has just been passed to `Store::keep`.
fn read_back(store: &Store, save: &Save) -> Save {
    if !save.walk.is_finished() {
        return open_as(store, save.island().clone(), named("isle"), DAY);
    }
    let file = store.logbook().results()[0].file();
    store.read(&file).unwrap()
}

/// Random sequences of well-formed log lines, which need not make a possible walk.
fn forged_log() -> impl Strategy<Value = Vec<&'static str>> {
    let (_, log) = FIRST_FORMAT.split_once("\nlog\n").unwrap();
    let mut lines: Vec<&str> = log.lines().filter(|line| !line.starts_with("check")).collect();
    lines.extend(["give-up", "flag 2147483647 0"]);
    prop::collection::vec(prop::sample::select(lines), 0..12)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn saving_and_loading_at_any_point_changes_nothing(island in any_island(), acts in acts(50)) {
        let store = Store::new(Location::Nowhere);
        let mut unbroken = Walk::new(island.clone(), Past::None);
        let mut save = open_as(&store, island, named("isle"), DAY);
        for done in acts {
            act(&mut unbroken, done);
            act(&mut save.walk, done);
            if store.keep(&mut save, DAY.into()) {
                save = read_back(&store, &save);
            }
            prop_assert_eq!(state(&save.walk), state(&unbroken));
        }
    }

    #[test]
    fn a_forged_log_with_a_right_check_never_panics(log in forged_log()) {
        let (header, _) = FIRST_FORMAT.split_once("\nlog\n").unwrap();
        let mut text = format!("{header}\nlog\n");
        for line in &log {
            text += &format!("{line}\n");
        }
        text += &format::check_line(&text);
        if let Some(mut save) = Save::read(text.as_bytes()) {
            prop_assert_eq!(save.walk.log().len(), log.len());
            save.walk.ask();
        }
    }
}
