//! Tests of a walk: its score, marks and sweeps, and the validation of its log.

use std::collections::BTreeSet;

use proptest::prelude::*;

use crate::jungle::deal::{Deal, Grade, Level};
use crate::jungle::model::{Direction, Evidence, Fact, Hazard, Island, Position, Status};
use crate::jungle::walk::{
    Footing, Impossible, LogEntry, Obstacle, Past, Score, ScoredStep, Stage, Tally, Trust, Walk,
};
use crate::testing::{
    EXAMPLE, SMALL_TRACKER, WILDS_EASY, island, route, seeded, small_tracker, walked, wandered,
};

fn at(x: i32, y: i32) -> Position {
    Position::new(x, y)
}

/// Hints, gambles and deaths.
fn counts(walk: &Walk) -> [usize; 3] {
    [walk.score().hints, walk.score().gambles, walk.score().deaths]
}

fn go(walk: &mut Walk, initials: &str) {
    for way in route(initials) {
        walk.step(way);
    }
}

#[test]
fn a_dash_for_the_boat_is_not_clean() {
    let mut walk = Walk::new(Island::graded(Grade::Tricky, 7).unwrap(), Past::None);
    go(&mut walk, "EEEEEEEEEESSSSSS");
    assert_eq!((walk.view().status(), walk.score().is_clean()), (&Status::Escaped, false));
    assert!(walk.score().gambles > 0);
}

#[test]
fn a_reasoned_walk_is_clean_and_a_classic_one_has_no_gambles() {
    let walk = walked(SMALL_TRACKER, "SWNNNN");
    assert_eq!((walk.view().status(), walk.score().is_clean()), (&Status::Escaped, true));
    assert_eq!(
        walk.scored_steps(),
        [ScoredStep { to: at(-1, 2), footing: Footing::Proved, is_fatal: false }]
    );
    assert_eq!(counts(&walked(EXAMPLE, "WWNNNN")), [0, 0, 1]);
}

#[test]
fn the_squares_that_one_deduction_frees_are_one_thought() {
    assert_eq!(
        walked(SMALL_TRACKER, "SWNNNWEE").scored_steps(),
        [ScoredStep { to: at(-1, 2), footing: Footing::Proved, is_fatal: false }]
    );
}

#[test]
fn a_restart_keeps_the_score_and_what_was_seen_counts_for_the_player() {
    let mut walk = walked(SMALL_TRACKER, "NEN");
    walk.take_back();
    walk.ask();
    assert_eq!(counts(&walk), [1, 1, 1]);
    walk.restart();
    assert_eq!((counts(&walk), walk.view().number(at(0, 1))), ([1, 1, 1], None));
    // The lion from the first attempt proves this step safe, although the restart has cleared it
    // from the board.
    go(&mut walk, "NN");
    assert_eq!(counts(&walk), [1, 1, 1]);
    assert_eq!(counts(&walked(SMALL_TRACKER, "NN")), [0, 1, 0]);
}

#[test]
fn an_island_that_was_revealed_is_never_won_clean() {
    for (past, is_clean) in [(Past::None, true), (Past::Finished, true), (Past::Revealed, false)] {
        let mut walk = Walk::new(island(SMALL_TRACKER), past);
        go(&mut walk, "SWNNNN");
        assert_eq!((walk.view().status(), counts(&walk)), (&Status::Escaped, [0; 3]));
        assert_eq!(walk.score().is_clean(), is_clean);
    }
}

#[test]
fn both_stages_of_a_hint_count_once_and_its_hazards_block() {
    let mut walk = walked(SMALL_TRACKER, "SWNN");
    for expected in [Stage::WhereToLook, Stage::SafeSquare, Stage::SafeSquare] {
        let (_, stage) = walk.ask().unwrap();
        assert_eq!(stage, expected);
    }
    assert_eq!((walk.travel(at(-2, 1)), counts(&walk)), (Err(Obstacle::Hazard), [1, 0, 0]));
    go(&mut walk, "N");
    assert_eq!(
        walk.scored_steps(),
        [ScoredStep { to: at(-1, 2), footing: Footing::Hinted, is_fatal: false }]
    );
}

#[test]
fn numbers_are_open_full_spent_or_wrong() {
    let mut walk = walked(SMALL_TRACKER, "SWNN");
    let tallies = |walk: &Walk| [at(0, 0), at(-1, 0), at(-1, 1)].map(|at| walk.tally(at).unwrap());
    assert_eq!(tallies(&walk), [Tally::Spent, Tally::Open, Tally::Open]);
    walk.mark(at(-2, 1), Some(Fact::Hazard));
    assert_eq!(tallies(&walk), [Tally::Spent, Tally::Spent, Tally::Full]);
    walk.mark(at(-1, 2), Some(Fact::Hazard));
    assert_eq!(tallies(&walk), [Tally::Spent, Tally::Spent, Tally::Wrong]);
}

#[test]
fn a_sweep_by_flags_wins_on_right_ones_and_kills_on_a_wrong_one() {
    let mut walk = walked(SMALL_TRACKER, "SWNN");
    walk.mark(at(-2, 1), Some(Fact::Hazard));
    walk.sweep(Trust::Marks).unwrap();
    assert_eq!((walk.view().status(), walk.score().is_clean()), (&Status::Escaped, true));
    let mut walk = walked("tracker\nboat 0 3\nlion 0 2", "N");
    walk.mark(at(1, 2), Some(Fact::Hazard));
    walk.sweep(Trust::Marks).unwrap();
    assert_eq!((walk.view().position(), counts(&walk)), (at(0, 2), [0, 1, 1]));
}

#[test]
fn a_sweep_clears_all_free_ground() {
    let mut walk = Walk::new(Island::graded(Grade::Hard, 3).unwrap(), Past::None);
    walk.sweep(Trust::Hints).unwrap();
    assert_eq!(walk.sweep(Trust::Hints), Err(Obstacle::NothingFree));
    assert!(walk.score().is_clean());
}

#[test]
fn one_sweep_is_bounded_on_a_vast_island() {
    let wall = [(99, 100), (99, 99), (100, 99)].map(|(x, y)| (Hazard::Cliff, at(x, y)));
    let mut walk = Walk::new(Island::tracker(at(100, 100), wall.into()).unwrap(), Past::None);
    walk.sweep(Trust::Hints).unwrap();
    assert!((600..1000).contains(&walk.view().steps()), "{}", walk.view().steps());
}

#[test]
fn a_body_flagged_whole_frees_all_that_touches_it() {
    let mut walk = Walk::new(island(WILDS_EASY), Past::None);
    walk.sweep(Trust::Hints).unwrap();
    for (x, y) in [(0, 2), (1, 2), (0, 3)] {
        walk.mark(at(x, y), Some(Fact::Hazard));
    }
    assert_eq!(walk.body(at(0, 2)), None);
    walk.mark(at(1, 3), Some(Fact::Hazard));
    assert_eq!(walk.body(at(0, 2)).map(|body| body.hazard()), Some(Hazard::Elephant));
    walk.sweep(Trust::Marks).unwrap();
    assert_eq!((walk.view().status(), walk.score().is_clean()), (&Status::Escaped, true));
}

#[test]
fn a_log_that_cannot_have_happened_is_refused() {
    let lies = [
        LogEntry::TakeBack,
        LogEntry::UndoRestart,
        LogEntry::Hint(at(1, 2)),
        LogEntry::Shown(at(1, 2), Fact::Hazard),
        LogEntry::Mark(at(i32::MAX, i32::MIN), None),
    ];
    for lie in lies {
        assert_eq!(walked(SMALL_TRACKER, "N").replay([lie]), Err(Impossible), "{lie:?}");
    }
}

/// Tries every assignment of the `open` squares, with hazards fixed on `covered`. Returns the
/// squares that hold a hazard in at least one assignment which satisfies every number.
fn coverable(evidence: &Evidence, open: &[Position], covered: &[Position]) -> BTreeSet<Position> {
    for (at, shows) in evidence.numbers() {
        let among = |squares: &[Position]| {
            at.neighbours().iter().filter(|near| squares.contains(near)).count() as u8
        };
        if among(covered) > shows || among(covered) + among(open) < shows {
            return BTreeSet::new();
        }
    }
    let Some((&first, rest)) = open.split_first() else { return covered.iter().copied().collect() };
    let if_safe = coverable(evidence, rest, covered);
    let if_covered = coverable(evidence, rest, &[covered, &[first]].concat());
    &if_safe | &if_covered
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn gambles_agree_with_brute_force(
        island in small_tracker(),
        ways in prop::collection::vec(0..4usize, 0..40),
        last in prop::sample::select(&Direction::ALL[..]),
    ) {
        let mut walk = wandered(&island, &ways);
        let evidence = walk.view().evidence();
        let in_sight: BTreeSet<_> = evidence.numbers().flat_map(|(at, _)| at.block(1)).collect();
        let open: Vec<_> = in_sight.into_iter().filter(|&at| evidence.fact(at).is_none()).collect();
        let met: Vec<_> = evidence.squares().filter(|&at| evidence.met(at).is_some()).collect();
        let unproved = coverable(evidence, &open, &met);
        for &at in &open {
            prop_assert_eq!(walk.view().proves_safe(at), !unproved.contains(&at), "{}", at);
        }

        let gambles_before = walk.score().gambles;
        let to = walk.view().position().step(last);
        let is_gamble = walk.step(last).is_some() && unproved.contains(&to);
        prop_assert_eq!(walk.score().gambles, gambles_before + usize::from(is_gamble));
    }
}

#[test]
fn a_hint_a_gamble_or_a_death_alone_spoils_a_clean_walk() {
    let clean = walked(SMALL_TRACKER, "SWNNNN").score();
    let spoilt =
        [Score { hints: 1, ..clean }, Score { gambles: 1, ..clean }, Score { deaths: 1, ..clean }];
    assert_eq!((clean.is_clean(), spoilt.map(Score::is_clean)), (true, [false; 3]));
    // Stepping into the ocean counts as a death, but not as a gamble.
    let drowned = walked(SMALL_TRACKER, "SSSS");
    assert_eq!((counts(&drowned), drowned.score().is_clean()), ([0, 0, 1], false));
}

#[test]
fn a_sweep_stops_as_soon_as_the_board_refutes_a_mark() {
    let mut sweeps_stopped = 0;
    let levels = [Level::Tracker(Grade::Easy), Level::Wilds(Grade::Easy)];
    for (seed, level) in (0..40).zip(levels.into_iter().cycle()) {
        let island = Deal { level, seed }.island_while(|| true).unwrap();
        let mut opening = Walk::new(island.clone(), Past::None);
        opening.sweep(Trust::Clear).unwrap();
        for flag in island.safe_squares().filter(|&at| opening.is_next_step(at)) {
            let mut before = opening.rewound();
            before.replay(opening.log().iter().copied()).unwrap();
            before.mark(flag, Some(Fact::Hazard));
            let mut swept = before.rewound();
            swept.replay(before.log().iter().copied()).unwrap();
            let has_walked = swept.sweep(Trust::Marks).is_ok();
            for &step in &swept.log()[before.log().len()..] {
                assert!(!before.has_conflict(), "seed {seed}, flag on {flag}");
                before.replay([step]).unwrap();
            }
            sweeps_stopped +=
                usize::from(has_walked && swept.view().is_walking() && swept.has_conflict());
        }
    }
    assert!(sweeps_stopped > 0);
}
