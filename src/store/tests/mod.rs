mod copies;
mod mishaps;

use std::fs;

use jiff::ToSpan;
use jiff::civil::date;
use proptest::prelude::*;
use tempfile::{TempDir, tempdir};

use super::data_folder::Warning;
use super::layout::Part;
use super::*;
use crate::jungle::{Daily, Deal, Fact, Grade, Kind, Level, Past, Position, Stage, Status, Walk};
use crate::safe_text::SafeText;
use crate::testing::{
    EXAMPLE, SMALL_TRACKER, act, acts, island, route, seeded, small_expedition, small_tracker,
    small_wilds,
};
use crate::voyage::Leg;

const DAY: Date = date(2027, 3, 9);
const WIN: &str = "SWNNNN";
/// Of the first format, with every kind of entry.
const FIRST_FORMAT: &str = include_str!("../../../tests/cases/saves/1.txt");

fn in_folder(folder: &TempDir) -> Store {
    Store::new(Location::Folder(folder.path().into()))
}

fn named(name: &str) -> Origin {
    Origin::File(SafeText::name(name))
}

fn open(store: &Store, text: &str) -> Save {
    store.open(island(text), named("isle"), DAY)
}

fn play(store: &Store, mut save: Save, initials: &str, day: Date) -> Save {
    route(initials).for_each(|way| _ = save.walk.step(way));
    store.keep(&mut save, day.at(12, 0, 0, 0));
    store.flush().unwrap();
    save
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// All that a player could tell two walks apart by.
fn state(walk: &Walk) -> String {
    let beliefs: Vec<_> =
        walk.view().evidence().squares().map(|at| (walk.marked(at), walk.shown(at))).collect();
    let explained = (walk.hint(), walk.inquest(), walk.can_undo_restart());
    format!(
        "{:?}",
        (walk.log(), walk.view(), walk.score(), walk.scored_steps(), beliefs, explained)
    )
}

#[test]
fn a_walk_belongs_to_its_islands_content() {
    let folder = tempdir().unwrap();
    play(&in_folder(&folder), open(&in_folder(&folder), SMALL_TRACKER), "NW", DAY);
    let respelt = island("TRACKER\r\nlion, 1, 2\r\nboat -1 3 # here\r\nelephant -2 1");
    let save = in_folder(&folder).open(respelt, named("other"), DAY.tomorrow().unwrap());
    assert_eq!(
        (save.walk.view().position(), save.origin(), save.begun()),
        (Position::new(-1, 1), &named("other"), DAY)
    );
    assert_eq!(
        open(&in_folder(&folder), &SMALL_TRACKER.replace("lion", "snake")).walk.view().steps(),
        0
    );
}

#[test]
fn nothing_is_stored_before_a_step_or_a_hint() {
    let folder = tempdir().unwrap();
    let (store, mut save) = (in_folder(&folder), open(&in_folder(&folder), SMALL_TRACKER));
    save.walk.mark(Position::new(2, 2), Fact::Hazard);
    let mut save = play(&store, save, "", DAY);
    assert_eq!(files_in(folder.path()), [] as [PathBuf; 0]);
    save.walk.ask();
    play(&store, save, "", DAY);
    assert_eq!(open(&in_folder(&folder), SMALL_TRACKER).walk.score().hints, 1);
}

#[test]
fn a_finished_walk_is_kept_once_and_its_island_starts_afresh() {
    let folder = tempdir().unwrap();
    let store = in_folder(&folder);
    let won = play(&store, play(&store, open(&store, SMALL_TRACKER), "SW", DAY), "NNNN", DAY);
    let won = play(&store, won, "", DAY);

    let store = in_folder(&folder);
    let book = store.logbook();
    let [result] = book.results() else { panic!("{book:?}") };
    assert_eq!(
        (result.ended.date(), result.ending(), book.unfinished()),
        (DAY, Ending::Clean, &[][..])
    );
    assert_eq!(state(&store.read(&result.file()).unwrap().walk), state(&won.walk));
    assert_eq!(open(&store, SMALL_TRACKER).walk.log(), []);
}

#[test]
fn only_a_puzzle_with_a_step_and_no_file_of_its_own_is_under_way() {
    let (voyage, today) = (Origin::Voyage(Leg::FIRST), Origin::Daily(Daily::island(DAY)));
    for (text, origin, initials, is_under_way) in [
        (SMALL_TRACKER, &voyage, "SW", true),
        (SMALL_TRACKER, &voyage, WIN, false),
        (SMALL_TRACKER, &named("isle"), "SW", false),
        (SMALL_TRACKER, &today, "", false),
        (EXAMPLE, &voyage, "SW", false),
    ] {
        let store = Store::new(Location::Nowhere);
        play(&store, store.open(island(text), origin.clone(), DAY), initials, DAY);
        assert_eq!(store.puzzle_under_way().is_some(), is_under_way, "{origin}, {initials}");
    }
}

#[test]
fn a_walk_opened_by_another_name_saves_even_a_mark_and_a_rewound_one_begins_today() {
    let (store, tomorrow) = (Store::new(Location::Nowhere), DAY + 1.day());
    play(&store, open(&store, SMALL_TRACKER), "N", DAY);
    let mut save = store.open(island(SMALL_TRACKER), named("other"), tomorrow);
    save.walk.mark(Position::new(2, 2), Fact::Hazard);
    assert!(store.keep(&mut save, tomorrow.into()));
    assert_eq!([save.begun(), save.rewound(tomorrow).begun()], [DAY, tomorrow]);
}

#[test]
fn a_voyage_island_is_done_once_it_is_won() {
    let store = Store::new(Location::Nowhere);
    let is_done_after = |initials| {
        let mut save = store.open(island(SMALL_TRACKER), Origin::Voyage(Leg::FIRST), DAY);
        route(initials).for_each(|way| _ = save.walk.step(way));
        save.walk.give_up();
        play(&store, save, "", DAY);
        store.logbook().is_done(Leg::FIRST)
    };
    assert_eq!(["N", "NEN", WIN].map(is_done_after), [false, false, true]);
}

#[test]
fn hazards_once_seen_are_remembered() {
    let folder = tempdir().unwrap();
    let mut save = play(&in_folder(&folder), open(&in_folder(&folder), SMALL_TRACKER), "NEN", DAY);
    save.walk.give_up();
    play(&in_folder(&folder), save, "", DAY);
    for _ in 0..2 {
        let won = play(&in_folder(&folder), open(&in_folder(&folder), SMALL_TRACKER), WIN, DAY);
        assert_eq!(
            (won.walk.view().status(), won.walk.score().past),
            (&Status::Escaped, Past::Revealed)
        );
    }
}

#[test]
fn only_a_first_walk_is_clean_except_on_the_voyage() {
    let dealt = Origin::Dealt(Deal { level: Level::Tracker(Grade::Easy), seed: 1 });
    for (origin, later) in [
        (named("isle"), Ending::Won),
        (dealt, Ending::Won),
        (Origin::Daily(Daily::island(DAY + 2.days())), Ending::Won),
        (Origin::Voyage(Leg::FIRST), Ending::Clean),
    ] {
        let store = Store::new(Location::Nowhere);
        let open = |day| store.open(island(SMALL_TRACKER), origin.clone(), day);
        let first = play(&store, open(DAY), WIN, DAY);
        play(&store, first.afresh(DAY + 1.day()), WIN, DAY + 1.day());
        play(&store, open(DAY + 2.days()), WIN, DAY + 2.days());
        let endings = Vec::from_iter(store.logbook().results().iter().map(Summary::ending));
        assert_eq!(endings, [later, later, Ending::Clean], "{origin}");
    }
}

#[test]
fn a_voyage_island_that_was_given_up_can_be_won_clean() {
    let store = Store::new(Location::Nowhere);
    let open = || store.open(island(SMALL_TRACKER), Origin::Voyage(Leg::FIRST), DAY);
    let mut lost = play(&store, open(), "NEN", DAY);
    lost.walk.give_up();
    play(&store, lost, "", DAY);
    play(&store, open(), WIN, DAY);
    assert_eq!(store.logbook().leg(Leg::FIRST).map(Summary::ending), Some(Ending::Clean));
}

#[test]
fn a_second_walk_that_an_older_release_recorded_as_clean_stays_clean() {
    let name = "2027-03-09T120000_2027-03-09_tracker_won_0_0_0_finished_0123abcd_file-isle.txt";
    assert_eq!(Summary::from_name(name).unwrap().ending(), Ending::Clean);
}

#[test]
fn a_damaged_file_is_kept_aside_and_told_once() {
    let folder = tempdir().unwrap();
    let save = play(&in_folder(&folder), open(&in_folder(&folder), EXAMPLE), "NW", DAY);
    let file = folder.path().join(save.id().file_in(Part::Walks));
    let damaged = fs::read_to_string(&file).unwrap().replace("\nW\n", "\nE\n");
    fs::write(&file, &damaged).unwrap();

    let store = in_folder(&folder);
    assert!(store.logbook().unfinished().is_empty() && file.exists());
    assert_eq!(open(&store, EXAMPLE).walk.view().steps(), 0);
    assert!(matches!(store.take_warnings()[..], [Warning::Damaged(_)]));
    play(&store, open(&store, EXAMPLE), "S", DAY);
    assert_eq!(
        (store.take_warnings(), open(&in_folder(&folder), EXAMPLE).walk.view().steps()),
        (vec![], 1)
    );
    assert!(
        files_in(folder.path()).iter().any(|path| fs::read_to_string(path).unwrap() == damaged)
    );
}

#[test]
fn a_newer_file_is_never_touched() {
    let (folder, newer) = (tempdir().unwrap(), b"marooned save 99\n\xff who knows");
    let save = play(&in_folder(&folder), open(&in_folder(&folder), SMALL_TRACKER), "N", DAY);
    let files = [Part::Walks, Part::Earlier]
        .map(|part| save.id().file_in(part))
        .map(|file| folder.path().join(file));
    fs::create_dir(folder.path().join("earlier")).unwrap();
    files.iter().for_each(|file| fs::write(file, newer).unwrap());

    let store = in_folder(&folder);
    play(&store, play(&store, open(&store, SMALL_TRACKER), "S", DAY), "WNNNN", DAY);
    assert!(matches!(store.take_warnings()[..], [Warning::Newer(_), Warning::Newer(_)]));
    assert!(files.iter().all(|file| fs::read(file).unwrap() == newer));
    assert_eq!(in_folder(&folder).logbook().results().len(), 1);
}

#[test]
fn what_cannot_be_written_is_remembered_and_tried_again() {
    let folder = tempdir().unwrap();
    let store = in_folder(&folder);
    let mut save = play(&store, open(&store, SMALL_TRACKER), "SW", DAY);
    fs::write(folder.path().join("finished"), "a file in the folder's place").unwrap();
    route("NNNN").for_each(|way| _ = save.walk.step(way));
    store.keep(&mut save, DAY.into());
    assert!(store.flush().is_err());
    assert_eq!(
        (store.logbook().results().len(), in_folder(&folder).logbook().unfinished().len()),
        (1, 1)
    );

    fs::remove_file(folder.path().join("finished")).unwrap();
    store.flush().unwrap();
    let book = in_folder(&folder).logbook();
    assert_eq!((book.results().len(), book.unfinished().len()), (1, 0));
    assert_eq!(book.results()[0].ending(), Ending::Clean);
}

#[test]
fn two_copies_lose_no_result_even_the_same_one_at_the_same_moment() {
    let folder = tempdir().unwrap();
    let stores = [in_folder(&folder), in_folder(&folder)];
    for (store, save) in
        stores.iter().zip(stores.each_ref().map(|store| open(store, SMALL_TRACKER)))
    {
        play(store, save, WIN, DAY);
    }
    assert_eq!(
        in_folder(&folder).logbook().wins(),
        [Wins { kind: Kind::Tracker, grade: None, won: 2, clean: 1 }]
    );
}

#[test]
fn every_origin_survives_a_save_and_a_files_name() {
    let deals = Level::all().into_iter().map(|level| Origin::Dealt(Deal { level, seed: u64::MAX }));
    let example =
        Origin::Example(&crate::files::builtin::examples(crate::files::FileKind::Island)[0]);
    for origin in deals.chain(Daily::both(DAY).map(Origin::Daily)).chain([
        Origin::Voyage(Leg::FIRST),
        example,
        named("my_isle é.txt"),
    ]) {
        let store = Store::new(Location::Nowhere);
        play(&store, store.open(island(SMALL_TRACKER), origin.clone(), DAY), WIN, DAY);
        let result = store.logbook().results()[0].clone();
        assert_eq!(
            (store.read(&result.file()).unwrap().origin(), &result.origin),
            (&origin, &origin)
        );
    }
}

#[test]
fn the_first_format_opens_whole_under_the_name_that_it_had() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("walks")).unwrap();
    fs::write(folder.path().join("walks/fd02e0228a539e03.txt"), FIRST_FORMAT).unwrap();
    let save = in_folder(&folder).open(island(crate::testing::WILDS_TRICKY), named("isle"), DAY);
    let (walk, score) = (&save.walk, save.walk.score());
    assert_eq!(
        (save.origin(), save.begun()),
        (&Origin::Daily(Daily::island(date(2026, 12, 26))), date(2026, 12, 26))
    );
    assert_eq!(
        (walk.log().len(), walk.view().position(), [score.hints, score.gambles, score.deaths]),
        (45, Position::new(1, -2), [2; 3])
    );
    assert_eq!(
        (walk.marked(Position::new(-2, 1)), walk.hint().map(|(_, stage)| stage)),
        (Some(Fact::Hazard), Some(Stage::SafeSquare))
    );
}

#[test]
fn the_second_format_opens_whole_and_only_an_expedition_is_written_in_it() {
    const SECOND_FORMAT: &str = include_str!("../../../tests/cases/saves/2.txt");
    let save = Save::read(SECOND_FORMAT.as_bytes()).unwrap();
    assert_eq!(save.id().file_in(Part::Walks), Path::new("walks/7ee465968dae8c15.txt"));
    assert_eq!(
        (save.walk.score().hints, save.walk.view().is_misty(Position::new(0, -3))),
        (2, true)
    );
    assert!(
        SECOND_FORMAT.starts_with("marooned save 2\n")
            && FIRST_FORMAT.starts_with("marooned save 1\n")
    );
    for text in [FIRST_FORMAT, SECOND_FORMAT] {
        assert_eq!(Save::read(text.as_bytes()).unwrap().text().file(), text.as_bytes());
    }
}

#[test]
fn a_save_cut_or_changed_at_any_byte_is_refused() {
    let whole = FIRST_FORMAT.as_bytes();
    assert!(Save::read(whole).is_some());
    for at in 0..whole.len() - 1 {
        assert!(Save::read(&whole[..at]).is_none(), "cut at {at}");
        assert!(Save::read(&[&whole[..at], &whole[at + 1..]].concat()).is_none(), "dropped {at}");
        for bit in 0..8 {
            let mut changed = whole.to_vec();
            changed[at] ^= 1 << bit;
            assert!(Save::read(&changed).is_none(), "bit {bit} of {at}");
        }
    }
}

/// Plays a stand-in for the island of the day `days` after [`DAY`], on the days given likewise.
fn play_day(store: &Store, days: i32, [begun, ended]: [i32; 2], initials: &str) {
    play_daily(store, Daily::island(DAY + days.days()), [begun, ended], initials);
}

fn play_daily(store: &Store, daily: Daily, [begun, ended]: [i32; 2], initials: &str) {
    let text = format!(
        "{SMALL_TRACKER}\n{} {} -3",
        ["lion", "snake"][daily.series as usize],
        (daily.date - DAY).get_days() - 3
    );
    let mut save = store.open(island(&text), Origin::Daily(daily), DAY + begun.days());
    route(initials).for_each(|way| _ = save.walk.step(way));
    save.walk.give_up();
    play(store, save, "", DAY + ended.days());
}

#[test]
fn a_streak_holds_over_midnight_and_a_changed_clock_but_not_over_gaps_or_late_days() {
    let store = Store::new(Location::Nowhere);
    let streaks = |days: [i32; 4]| days.map(|day| store.logbook().streak(DAY + day.days()));
    play_day(&store, 0, [0, 0], WIN);
    play_day(&store, 1, [1, 2], WIN);
    play_day(&store, 2, [2, 2], WIN);
    // Flying West makes it yesterday again.
    assert_eq!(streaks([1, 2, 3, 4]), [3, 3, 3, 0]);

    play_day(&store, 4, [4, 4], WIN);
    play_day(&store, 3, [4, 4], WIN);
    assert_eq!(
        (store.logbook().day(Daily::island(DAY + 3.days())).unwrap().timing, streaks([2, 4, 5, 6])),
        (Timing::Late, [3, 1, 1, 0])
    );

    // A clock that was far ahead for one walk costs that walk, and no more.
    play_day(&store, 5, [900, 900], WIN);
    assert_eq!(streaks([2, 4, 6, 900]), [3, 1, 0, 0]);
}

#[test]
fn the_first_walk_is_a_days_result_even_if_the_clock_was_set_back() {
    let store = Store::new(Location::Nowhere);
    play_day(&store, 0, [0, 1], "NEN");
    play_day(&store, 0, [0, 0], WIN);
    assert_eq!(
        (
            store.logbook().day(Daily::island(DAY)).unwrap().result.ending(),
            store.logbook().streak(DAY)
        ),
        (Ending::Lost, 0)
    );
    let tuesday = Wins { kind: Kind::Tracker, grade: Some(Grade::Easy), won: 1, clean: 0 };
    assert_eq!(store.logbook().wins(), [tuesday]);
}

#[test]
fn a_streak_waits_for_yesterdays_walk_while_that_can_be_finished_on_time() {
    let store = Store::new(Location::Nowhere);
    play_day(&store, 0, [0, 0], WIN);
    // Opening it is enough, even if the game is then closed.
    play(
        &store,
        store.open(
            island(SMALL_TRACKER),
            Origin::Daily(Daily::island(DAY + 1.day())),
            DAY + 1.day(),
        ),
        "",
        DAY + 1.day(),
    );
    assert_eq!([2, 3].map(|days| store.logbook().streak(DAY + days.days())), [1, 0]);
    play(
        &store,
        store.open(
            island(SMALL_TRACKER),
            Origin::Daily(Daily::island(DAY + 1.day())),
            DAY + 2.days(),
        ),
        WIN,
        DAY + 2.days(),
    );
    assert_eq!(store.logbook().streak(DAY + 2.days()), 2);
}

#[test]
fn a_day_won_ahead_counts_for_nothing_and_can_be_won_again_on_the_day() {
    let store = Store::new(Location::Nowhere);
    (0..3).for_each(|day| play_day(&store, day, [0, 0], WIN));
    assert_eq!([0, 1, 2].map(|days| store.logbook().streak(DAY + days.days())), [1, 1, 0]);
    assert_eq!(
        [DAY, DAY + 1.day()]
            .map(|today| store.day_result(Daily::island(DAY + 1.day()), today).is_some()),
        [true, false]
    );
    play_day(&store, 1, [1, 1], WIN);
    assert_eq!(store.logbook().streak(DAY + 1.day()), 2);
}

#[test]
fn losing_both_of_todays_ends_the_streak_at_once() {
    let store = Store::new(Location::Nowhere);
    play_day(&store, 0, [0, 0], WIN);
    assert_eq!(store.logbook().streak(DAY + 1.day()), 1);
    play_day(&store, 1, [1, 1], "NEN");
    assert_eq!([1, 2].map(|days| store.logbook().streak(DAY + days.days())), [1, 0]);
    play_daily(&store, Daily::expedition(DAY + 1.day()), [1, 1], "NEN");
    assert_eq!(store.logbook().streak(DAY + 1.day()), 0);
}

#[test]
fn either_daily_keeps_the_streak_and_a_day_counts_once() {
    let store = Store::new(Location::Nowhere);
    let next = |days: i32| store.logbook().next_daily(DAY + days.days());
    play_day(&store, 0, [0, 0], WIN);
    assert_eq!(next(0), Daily::expedition(DAY));
    play_daily(&store, Daily::expedition(DAY), [0, 0], WIN);
    play_daily(&store, Daily::expedition(DAY + 1.day()), [1, 1], WIN);
    assert_eq!([next(0), next(1)], [DAY, DAY + 1.day()].map(Daily::island));
    play_day(&store, 2, [2, 2], "NEN");
    play_daily(&store, Daily::expedition(DAY + 2.days()), [2, 2], WIN);
    // A better walk that is late takes nothing from the day.
    play_day(&store, 3, [3, 3], "NNWN");
    play_daily(&store, Daily::expedition(DAY + 3.days()), [4, 4], WIN);
    assert_eq!(store.logbook().streak(DAY + 4.days()), 4);
}

#[test]
fn a_day_is_on_time_if_opened_by_it_and_finished_by_the_next() {
    for (days, timing) in [
        ([0, 0], Timing::OnTime),
        ([0, 1], Timing::OnTime),
        ([0, 2], Timing::Late),
        ([1, 1], Timing::Late),
    ] {
        let store = Store::new(Location::Nowhere);
        play_day(&store, 0, days, WIN);
        assert_eq!(store.logbook().day(Daily::island(DAY)).unwrap().timing, timing, "{days:?}");
    }
}

#[test]
fn the_voyage_keeps_the_best_walk_in_any_order_and_goes_on_from_the_worst_island() {
    for routes in [[WIN, "NNWN"], ["NNWN", WIN]] {
        let store = Store::new(Location::Nowhere);
        for (day, initials) in (0..).zip(routes) {
            play(
                &store,
                store.open(island(SMALL_TRACKER), Origin::Voyage(Leg::FIRST), DAY),
                initials,
                DAY + day.days(),
            );
        }
        let book = store.logbook();
        assert_eq!(
            (book.leg(Leg::FIRST).map(Summary::ending), book.next_leg().number()),
            (Some(Ending::Clean), 2)
        );
    }
}

#[test]
fn a_classic_win_is_luck_and_never_clean() {
    let store = Store::new(Location::Nowhere);
    play(&store, open(&store, EXAMPLE), "WWWNNNNNNNNNN", DAY);
    assert_eq!(
        store.logbook().wins(),
        [Wins { kind: Kind::Classic, grade: None, won: 1, clean: 0 }]
    );
}

#[test]
fn a_walk_under_another_islands_name_is_not_taken_for_that_islands() {
    let (folder, other) = (tempdir().unwrap(), SMALL_TRACKER.replace("lion", "snake"));
    let save = play(&in_folder(&folder), open(&in_folder(&folder), SMALL_TRACKER), "NW", DAY);
    let [from, to] = [save.id(), open(&in_folder(&folder), &other).id()]
        .map(|id| folder.path().join(id.file_in(Part::Walks)));
    fs::rename(from, to).unwrap();
    assert_eq!(open(&in_folder(&folder), &other).island(), &island(&other));
}

fn any_island() -> impl Strategy<Value = crate::jungle::Island> {
    prop_oneof![3 => small_tracker(), 3 => small_wilds(), 3 => small_expedition(), 1 => Just(island("2 2  1 0  -1 -1  0 2  2 0"))]
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn saving_and_loading_at_any_point_changes_nothing(island in any_island(), acts in acts(50)) {
        let store = Store::new(Location::Nowhere);
        let (mut unbroken, mut save) = (Walk::new(island.clone(), Past::None), store.open(island.clone(), named("isle"), DAY));
        for done in acts {
            act(&mut unbroken, done);
            act(&mut save.walk, done);
            if store.keep(&mut save, DAY.into()) {
                save = match save.walk.is_finished() {
                    true => store.read(&store.logbook().results()[0].file()).unwrap(),
                    false => store.open(island.clone(), named("isle"), DAY),
                };
            }
            prop_assert_eq!(state(&save.walk), state(&unbroken));
        }
    }

    #[test]
    fn a_forged_log_with_a_right_check_never_panics(picks in prop::collection::vec(any::<prop::sample::Index>(), 0..12)) {
        let (header, log) = FIRST_FORMAT.split_once("\nlog\n").unwrap();
        let lines: Vec<_> = log.lines().filter(|line| !line.starts_with("check")).chain(["give-up", "flag 2147483647 0"]).collect();
        let text = format!("{header}\nlog\n{}", picks.iter().map(|pick| format!("{}\n", pick.get(&lines))).collect::<String>());
        if let Some(mut save) = Save::read((text.clone() + &format::check_line(&text)).as_bytes()) {
            prop_assert_eq!(save.walk.log().len(), picks.len());
            save.walk.ask();
        }
    }
}
