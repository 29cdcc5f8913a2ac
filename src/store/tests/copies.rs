//! Two copies of the game on one puzzle, and the thread that draws beside the one that saves.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::jungle::{Score, Status};
use crate::store::merge::merge;
use crate::store::turn::Turn;
use crate::testing::{act, acts, seeded, small_expedition, small_tracker, small_wilds, walked};

/// A copy of the game that has the small Tracker island open.
struct Copy {
    store: Store,
    save: Save,
}

impl Copy {
    fn open(folder: &TempDir) -> Self {
        let store = in_folder(folder);
        Self { save: open(&store, SMALL_TRACKER), store }
    }

    /// Walks, but does not yet write.
    fn walk(&mut self, initials: &str) -> &mut Self {
        for way in route(initials) {
            self.save.walk.step(way);
            self.store.keep(&mut self.save, DAY.into());
        }
        self
    }

    fn hint(&mut self) -> &mut Self {
        self.save.walk.ask().unwrap();
        self.store.keep(&mut self.save, DAY.into());
        self
    }

    fn write(&mut self) -> &mut Self {
        self.store.flush().unwrap();
        self
    }

    fn has_walked(&self, squares: &[(i32, i32)]) -> bool {
        let evidence = self.save.walk.view().evidence();
        squares.iter().all(|&(x, y)| evidence.is_walked(Position::new(x, y)))
    }
}

fn counts(score: Score) -> [usize; 3] {
    [score.hints, score.gambles, score.deaths]
}

#[test]
fn a_step_in_one_copy_is_added_to_what_the_other_has_saved() {
    let folder = tempdir().unwrap();
    let mut one = Copy::open(&folder);
    let mut other = Copy::open(&folder);
    one.hint().walk("NEN").write();
    assert!(!one.store.has_correction());
    other.walk("S").write();

    let stored = Copy::open(&folder);
    assert!(stored.has_walked(&[(0, 1), (1, 1), (0, -1)]));
    assert_eq!(stored.save.walk.view().position(), Position::new(0, -1));
    assert_eq!(counts(stored.save.walk.score()), counts(one.save.walk.score()));
    let shown = other.store.take_correction(&other.save).unwrap();
    assert_eq!(state(&shown.walk), state(&stored.save.walk));
}

#[test]
fn a_copy_that_plays_on_uncorrected_counts_nothing_twice() {
    let folder = tempdir().unwrap();
    Copy::open(&folder).hint().write();
    let mut one = Copy::open(&folder);
    let mut other = Copy::open(&folder);
    one.walk("S").write();
    other.walk("NEN").write();
    one.walk("S").write().walk("W");
    assert!(one.store.take_correction(&one.save).is_none());
    one.write();
    other.save.walk.take_back();
    other.walk("E").write();

    let stored = Copy::open(&folder);
    assert!(stored.has_walked(&[(-1, -2), (2, 1)]));
    let score = stored.save.walk.score();
    assert_eq!([score.hints, score.deaths], [1, 1]);
}

#[test]
fn a_hint_and_a_death_in_one_copy_count_against_a_win_in_the_other() {
    let folder = tempdir().unwrap();
    let mut one = Copy::open(&folder);
    let mut other = Copy::open(&folder);
    one.hint().walk("NEN").write();
    other.walk(WIN).write();

    let book = in_folder(&folder).logbook();
    let [result] = book.results() else { panic!("{book:?}") };
    assert_eq!([result.score.hints, result.score.deaths], [1, 1]);
    assert_eq!(result.ending(), Ending::Won);
    assert_eq!(book.unfinished(), []);
}

#[test]
fn walks_that_both_waited_for_the_disk_are_both_kept() {
    let folder = tempdir().unwrap();
    let mut one = Copy::open(&folder);
    let mut other = Copy::open(&folder);
    fs::write(folder.path().join("walks"), "a file in the folder's place").unwrap();
    assert!(one.walk("NE").store.flush().is_err());
    assert!(other.walk("SW").store.flush().is_err());
    fs::remove_file(folder.path().join("walks")).unwrap();
    one.write();
    other.write();
    assert!(Copy::open(&folder).has_walked(&[(1, 1), (-1, -1)]));
}

#[test]
fn a_result_that_waited_to_be_written_takes_in_what_was_written_meanwhile() {
    for (meanwhile, results, deaths) in [("NEN", 1, 1), (WIN, 2, 0)] {
        let folder = tempdir().unwrap();
        let mut one = Copy::open(&folder);
        let mut other = Copy::open(&folder);
        assert_eq!(one.walk(WIN).store.logbook().wins()[0].clean, 1);
        other.walk(meanwhile).write();
        one.write();

        let book = in_folder(&folder).logbook();
        assert_eq!(book.results().len(), results);
        assert_eq!(book.unfinished(), []);
        assert_eq!(book.wins()[0].clean, results - 1);
        let score = one.store.take_correction(&one.save).unwrap().walk.score();
        assert_eq!(score.deaths, deaths);
        assert!(!score.is_clean());
    }
}

#[test]
fn copies_that_write_at_the_same_moment_lose_nothing_with_or_without_locks() {
    for locks_work in [true, false] {
        for _ in 0..5 {
            let folder = tempdir().unwrap();
            if !locks_work {
                fs::create_dir(folder.path().join("lock")).unwrap();
            }
            let mut copies = [(); 4].map(|()| Copy::open(&folder));
            thread::scope(|scope| {
                for (copy, way) in copies.iter_mut().zip(["N", "S", "E", "W"]) {
                    scope.spawn(move || {
                        copy.walk(way).write();
                    });
                }
            });
            assert!(Copy::open(&folder).has_walked(&[(0, 1), (0, -1), (1, 0), (-1, 0)]));
        }
    }
}

#[cfg(unix)]
#[test]
fn the_marker_of_a_killed_copy_is_taken_over() {
    let folder = tempdir().unwrap();
    let marker = folder.path().join("writing");
    fs::create_dir(folder.path().join("lock")).unwrap();
    fs::create_dir(&marker).unwrap();
    let long_ago = std::time::SystemTime::now() - Duration::from_secs(600);
    fs::File::open(&marker).unwrap().set_modified(long_ago).unwrap();
    Copy::open(&folder).walk("N").write();
    assert!(!marker.exists());
    assert!(Copy::open(&folder).has_walked(&[(0, 1)]));
}

#[test]
fn the_winning_key_does_not_wait_for_a_save_that_is_stuck() {
    let folder = tempdir().unwrap();
    let mut copy = Copy::open(&folder);
    let store = copy.store.clone();
    let (sender, won) = mpsc::channel();
    let stuck = store.folder.hold_disk();
    thread::spawn(move || {
        copy.walk(WIN);
        let _ = (copy.store.take_warnings(), copy.store.take_correction(&copy.save));
        sender.send(()).unwrap();
    });
    assert_eq!(won.recv_timeout(Duration::from_secs(60)), Ok(()));
    drop(stuck);
    assert_eq!(store.logbook().results().len(), 1);
}

#[test]
fn a_turn_is_the_systems_lock_where_that_works() {
    let folder = tempdir().unwrap();
    assert!(matches!(Turn::take(folder.path()), Some(Turn::Locked { .. })));
}

#[test]
fn giving_up_ends_a_merged_walk_whose_death_the_other_copy_took_back() {
    let mut walk = walked(SMALL_TRACKER, "NEN");
    let mut other = walked(SMALL_TRACKER, "NEN");
    walk.take_back();
    other.give_up();
    merge(&mut walk, &other, 3);
    assert!(matches!(walk.view().status(), Status::Dead(_)));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_merged_walk_has_the_squares_and_the_score_of_both(
        island in prop_oneof![small_tracker(), small_wilds(), small_expedition()],
        [start, ours, theirs] in [acts(20), acts(20), acts(20)],
    ) {
        let after = |more: &[_]| {
            let mut walk = Walk::new(island.clone(), Past::None);
            for &done in start.iter().chain(more) {
                act(&mut walk, done);
            }
            walk
        };
        let [one, other, mut merged] = [after(&theirs), after(&ours), after(&theirs)];
        prop_assume!(!one.is_finished());
        let shared = one.log().iter().zip(other.log()).take_while(|(a, b)| a == b).count();
        let mut both = one.rewound();
        both.replay(one.log()[..shared].iter().copied()).unwrap();
        prop_assume!(shared < other.log().len());

        merge(&mut merged, &other, 0);
        prop_assert!(merged.log().starts_with(one.log()));
        prop_assert!(merged.is_finished() || !other.is_finished());
        if !merged.is_finished() {
            for walk in [&one, &other] {
                let is_walked = |walk: &Walk, at| walk.view().evidence().is_walked(at);
                let mut squares = walk.view().evidence().squares();
                prop_assert!(squares.all(|at| !is_walked(walk, at) || is_walked(&merged, at)));
            }
            let [merged, one, other, both] = [merged, one, other, both].map(|it| counts(it.score()));
            for count in 0..3 {
                prop_assert_eq!(merged[count], one[count] + other[count] - both[count]);
            }
        }
    }
}
