//! Tests of the two expedition rules, charting and mist. Also checks that each dealt expedition is
//! valid, needs no guess and has the right grade.

use std::sync::LazyLock;

use proptest::prelude::*;

use super::dealt;
use super::trial::{Set, Trial, set};
use crate::files::island::{parse, text};
use crate::jungle::deal::{Argument, Charting, Grade, Limit, Method, Needs, Plan};
use crate::jungle::model::{Body, Direction, Hazard, Island, Outcome, Position, Status};
use crate::jungle::reason::Reason;
use crate::jungle::walk::{Past, Trust, Walk};
use crate::random::Random;
use crate::testing::{EXPEDITION, follow_hints, island, seeded, small_expedition, walked};

static DEALT: LazyLock<Vec<(Grade, Island)>> =
    LazyLock::new(|| dealt(Island::graded_expedition, [12, 12, 5]));

const BARE: &str = "expedition\nboat 0 1\nground ggg\nground ggg\nground ggg\nmist 1 0";

#[test]
fn the_boat_sails_only_when_every_safe_square_has_been_walked() {
    let mut walk = walked(BARE, "");
    assert_eq!(walk.step(Direction::North), Some(Outcome::Shore));
    assert_eq!(walked(BARE, "NESSWWNN").view().status(), &Status::Walking);
    assert!(!walked(BARE, "NESSWWN").view().is_charted());
    assert!(walked(BARE, "NESSWWNN").view().is_charted());
    assert_eq!(walked(BARE, "NESSWWNNE").view().status(), &Status::Escaped);
    assert_eq!(walked(BARE, "ENSSWWNNE").view().status(), &Status::Escaped);
}

#[test]
fn mist_is_seen_only_from_inside_and_gives_no_number() {
    let at = Position::new(1, 0);
    assert!(!walked(BARE, "").view().is_misty(at));
    assert!(walked(BARE, "E").view().is_misty(at));
    assert_eq!(walked(BARE, "E").view().number(at), None);
}

#[test]
fn the_last_walk_to_the_boat_takes_one_key() {
    let mut walk = walked(BARE, "NWSSEENN");
    walk.step(Direction::South);
    walk.sweep(Trust::Hints).unwrap();
    assert_eq!(walk.view().status(), &Status::Escaped);
}

/// A 5×5 island of grass, with mist round its North-West corner.
fn with_misty_corner(rest: &str) -> Walk {
    let rows = "\nground ggggg".repeat(5);
    let text = format!("expedition\nboat 2 0{rows}\nmist -1 2\nmist -1 1\nmist -2 1\n{rest}");
    let mut walk = walked(&text, "");
    while !walk.view().is_charted() && walk.sweep(Trust::Hints).is_ok() {}
    walk
}

#[test]
fn the_last_square_is_no_gamble_since_the_boat_has_not_sailed() {
    let corner = Position::new(-2, 2);
    // The boat has not sailed, so some unwalked square is safe, and it must be the corner. Adding a
    // lion leaves a second square unwalked, but that one is provably a hazard.
    for rest in ["", "lion 2 -2"] {
        let mut walk = with_misty_corner(rest);
        assert!(walk.view().proves_safe(corner));
        assert_eq!(walk.ask().unwrap().0.square, corner);

        let mut walk = with_misty_corner(rest);
        walk.travel(corner).unwrap();
        assert!(walk.view().is_charted() && walk.score().is_clean());
    }
}

#[test]
fn the_waiting_boat_proves_nothing_of_two_squares_or_once_it_is_ready() {
    let corner = Position::new(-2, 2);
    let mut two_corners = with_misty_corner("mist -1 -2\nmist -1 -1\nmist -2 -1");
    assert!(!two_corners.view().proves_safe(corner));
    assert_eq!(two_corners.ask(), None);

    let charted = with_misty_corner("lion -2 2");
    assert!(charted.view().is_charted() && !charted.view().proves_safe(corner));
}

#[test]
fn a_safe_square_that_is_walled_in_cannot_be_charted() {
    let rows = "\nground mmggggg".repeat(2) + &"\nground ggggggg".repeat(5);
    let corner = format!("expedition\nboat 3 0{rows}");
    assert!(island(&corner).is_escapable());
    assert!(!island(&format!("{corner}\nsnake -2 3\nsnake -2 2\nsnake -3 2")).is_escapable());
}

#[test]
fn the_sample_is_tricky_and_starts_with_a_strike_of_one_case() {
    assert_eq!(island(EXPEDITION).needs(), Some(Needs::Arguments(Some(Grade::Tricky))));
    let (_, hints) = follow_hints(&island(EXPEDITION));
    let is_strike = |reason: &Reason| {
        let Reason::Shapes(reason) = reason else { return false };
        reason.argument == Argument::Strike(Position::new(2, 1)) && reason.cases.len() == 1
    };
    assert!(hints.iter().flat_map(|hint| &hint.reasons).any(is_strike));
}

#[test]
fn dealt_expeditions_are_lawful_and_have_every_hazard_and_some_mist() {
    for (grade, island) in DEALT.iter() {
        // The parser rejects an island that breaks a rule, so a round trip shows that this one is
        // valid.
        assert_eq!(parse(&text(island)).as_ref(), Ok(island));
        assert_eq!(island.radius(), if *grade == Grade::Hard { 5 } else { 4 });
        for hazard in Hazard::ALL {
            assert!(island.hazards().iter().any(|&(other, _)| other == hazard), "no {hazard}");
        }
        let max_mist_percent = [33, 40, 50][*grade as usize];
        let max_mist = island.safe_squares().count() * max_mist_percent / 100;
        assert!((1..=max_mist).contains(&island.mist().len()));
    }
}

#[test]
fn each_earns_its_grade_and_no_lower_one_charts_it() {
    for (grade, island) in DEALT.iter() {
        let charting = Charting::of_island(island, *grade).unwrap();
        let least_deductions = match grade {
            Grade::Easy => &[(Method::Strike, 8)][..],
            Grade::Tricky => &[(Method::Strike, 11), (Method::Ways, 6)],
            Grade::Hard => &[(Method::Strike, 18), (Method::Share, 3)],
        };
        for &(method, least) in least_deductions {
            assert!(
                charting.deductions_at_least(method) >= least,
                "{grade}: {:?}",
                charting.deductions
            );
        }
        assert_eq!(island.needs().and_then(Needs::grade), Some(*grade));
    }
}

#[test]
fn hints_of_its_own_grade_chart_each_and_the_end_shows_every_body() {
    for (grade, island) in DEALT.iter() {
        let (mut walk, hints) = follow_hints(island);
        let _ = walk.sweep(Trust::Hints);
        assert_eq!((walk.view().status(), walk.score().gambles), (&Status::Escaped, 0));
        let shown = walk.proved_bodies().iter().flat_map(Body::squares);
        assert_eq!(shown.count(), island.hazards().len());
        let Limit { hardest, max_cases } = grade.charted_with();
        for reason in hints.iter().flat_map(|hint| &hint.reasons) {
            let Reason::Shapes(reason) = reason else { continue };
            assert!(reason.argument.method() <= hardest, "{grade}: {reason:?}");
            assert!(reason.cases.len() <= max_cases, "{grade}: {reason:?}");
        }
    }
}

/// Whether the island can be charted by stepping only on squares that `find_safe` returns. The
/// second argument of `find_safe` is the set of walked squares and their neighbours.
fn is_charted_by(island: &Island, find_safe: impl Fn(Trial, Set) -> Set) -> bool {
    let mut walk = Walk::new(island.clone(), Past::None);
    while !walk.view().is_charted() {
        let evidence = walk.view().evidence();
        let walked = evidence.squares().filter(|&at| evidence.is_walked(at));
        let sight = set(walked.flat_map(|at| at.block(1)));
        let safe = find_safe(Trial::new(evidence), sight);
        let is_safe_step = |&at: &Position| safe & set([at]) != 0 && walk.is_next_step(at);
        let Some(step) = evidence.squares().find(is_safe_step) else { return false };
        assert_eq!(island.is_consumed(step), None);
        walk.travel(step).unwrap();
    }
    true
}

fn needs_no_guess(island: &Island) -> bool {
    is_charted_by(island, |trial, _| !trial.coverable())
}

/// The island's grade by brute force, or `None` if the island is harder than tricky.
fn grade_by_trial(island: &Island) -> Option<Grade> {
    let is_charted_with = |hardest| {
        is_charted_by(island, |mut trial, sight| {
            trial.argue(hardest, sight);
            trial.safe
        })
    };
    if is_charted_with(Method::Strike) {
        Some(Grade::Easy)
    } else if is_charted_with(Method::Ways) {
        Some(Grade::Tricky)
    } else {
        None
    }
}

#[test]
fn small_dealt_ones_need_no_guess_and_have_their_grade_by_brute_force() {
    let deductions: [&[_]; 3] =
        [&[(Method::Strike, 3)], &[(Method::Ways, 1)], &[(Method::Share, 1)]];
    for (grade, deductions) in Grade::ALL.into_iter().zip(deductions) {
        let plan = Plan { radius: 3, deductions, ..Plan::of(grade) };
        for seed in 0..8 {
            let island = plan.deal(&mut Random::new(seed), || true).unwrap();
            assert!(needs_no_guess(&island), "{grade} {seed}");
            assert_eq!(grade_by_trial(&island).unwrap_or(Grade::Hard), grade, "{seed}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_grade_of_any_small_one_agrees_with_brute_force(island in small_expedition()) {
        let grade = island.needs().and_then(Needs::grade);
        prop_assert_eq!(grade.filter(|&grade| grade < Grade::Hard), grade_by_trial(&island));
        prop_assert!(grade.is_none() || needs_no_guess(&island));
    }
}
