//! Tests of the Tracker dealer and hints. The solver is compared with brute force.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use proptest::prelude::*;

use super::dealt;
use crate::jungle::deal::tracker::{TrackerSolver, TrackerWalk, cleared_by_zeros};
use crate::jungle::deal::{Grade, Needs};
use crate::jungle::model::{Fact, Hazard, Island, Position, Status, View};
use crate::jungle::walk::{Past, Walk};
use crate::testing::{
    SMALL_TRACKER, follow_hints, island, seeded, small_tracker, walked, wandered,
};
use crate::words::naming::Naming;
use crate::words::proof::{inquest, why};

static DEALT: LazyLock<Vec<(Grade, Island)>> = LazyLock::new(|| dealt(Island::graded, [40; 3]));

#[test]
fn hints_alone_reach_the_boat_in_a_short_game() {
    for grade in Grade::ALL {
        let mut steps = Vec::new();
        for (_, island) in DEALT.iter().filter(|(dealt, _)| *dealt == grade) {
            let (walk, _) = follow_hints(island);
            assert_eq!((walk.view().status(), walk.score().gambles), (&Status::Escaped, 0));
            steps.push(walk.view().steps());
        }
        steps.sort_unstable();
        assert!(steps[steps.len() / 2] < 85, "{grade}: {steps:?}");
    }
}

#[test]
fn each_grade_fails_under_the_grade_below() {
    for (grade, island) in DEALT.iter() {
        let reaches_boat = |limit| TrackerWalk::across(island, limit).distance_left == 0;
        assert_eq!(Grade::ALL.map(reaches_boat), Grade::ALL.map(|limit| limit >= *grade));
        assert!(!cleared_by_zeros(island).get(island.boat()));
    }
}

#[test]
fn each_grade_is_explained_in_its_own_way() {
    let islands = [
        include_str!("../../../tests/cases/islands/tracker-easy.txt"),
        include_str!("../../../tests/cases/islands/tracker-tricky.txt"),
        include_str!("../../../tests/cases/islands/tracker-hard.txt"),
    ];
    let explanations = [
        "The 3 at (1, 0) needs 3 and has just 3 squares left, so (2, 0), (2, 1) and (2, -1) hold \
         hazards. The 2 at (1, 1) has its hazards at (2, 0) and (2, 1), so (1, 2) is safe.",
        "The 1 at (1, 1) needs 1, and the 2 at (1, 0) forces it into (2, 1) or (2, 0), so (1, 2) \
         is safe.",
        "With a hazard on (1, 2), the 1 at (0, 1) would be full, then the 3 at (-1, 1) would need \
         all its squares, then the 1 at (-1, 0) would have too many, so (1, 2) is safe.",
    ];
    for (index, grade) in Grade::ALL.into_iter().enumerate() {
        assert_eq!(island(islands[index]).needs(), Some(Needs::Numbers(grade)));
        let mut walk = walked(islands[index], "NESSWWNN");
        walk.ask();
        let (hint, _) = walk.hint().unwrap();
        assert_eq!(why(hint, &mut Naming::coordinates(walk.view())), explanations[index]);
    }
}

#[test]
fn some_islands_have_no_grade() {
    assert_eq!(island("tracker\nboat 100 100").needs(), Some(Needs::ZerosAlone));
    let ring = Position::START.block(2).filter(|at| at.radius() == 2);
    let cliffs = ring.map(|at| (Hazard::Cliff, at)).collect();
    let walled = Island::tracker(Position::new(0, 3), cliffs).unwrap();
    assert_eq!(walled.needs(), Some(Needs::MoreThan { numbers: 3 }));
}

#[test]
fn an_inquest_tells_a_blunder_from_a_gamble() {
    let verdict = |way| {
        let walk = walked(SMALL_TRACKER, way);
        inquest(walk.inquest().unwrap(), &mut Naming::coordinates(walk.view()))
    };
    assert_eq!(
        verdict("NEN"),
        "It was a gamble: no three numbers settled that square. (-1, 1) was a safe step."
    );
    assert_eq!(
        verdict("SWNNW"),
        "The numbers had proved it dangerous: see the 1 at (-1, 0). (-1, 2) was a safe step."
    );
    assert_eq!(verdict("SSSS"), "The ocean is never safe. (-1, 0) was a safe step.");
}

type Facts = BTreeMap<Position, Fact>;

fn open_squares(view: &View, facts: &Facts, clues: &[Position]) -> Vec<Position> {
    let around: BTreeSet<_> = clues.iter().flat_map(|at| at.neighbours()).collect();
    around.into_iter().filter(|at| view.is_land(*at) && !facts.contains_key(at)).collect()
}

/// The facts that `clues` force, found by trying every assignment of their open squares. An
/// assignment (a "filling") is a bitmask with one bit for each open square.
fn forced_by_trial(view: &View, facts: &Facts, clues: &[Position]) -> Facts {
    let open = open_squares(view, facts, clues);
    let mut fillings: Vec<u32> = (0..1 << open.len()).collect();
    for &clue in clues {
        let near = clue.neighbours();
        let bits = (0..open.len()).filter(|&bit| near.contains(&open[bit]));
        let squares: u32 = bits.map(|bit| 1 << bit).sum();
        let known = near.iter().filter(|at| facts.get(at) == Some(&Fact::Hazard)).count();
        let lacks = u32::from(view.number(clue).unwrap()) - known as u32;
        fillings.retain(|filling| (filling & squares).count_ones() == lacks);
    }

    let mut forced = Facts::new();
    for (bit, &at) in open.iter().enumerate() {
        let covers = |filling: &u32| filling & (1 << bit) != 0;
        if !fillings.iter().any(covers) {
            forced.insert(at, Fact::Safe);
        } else if fillings.iter().all(covers) {
            forced.insert(at, Fact::Hazard);
        }
    }
    forced
}

/// Every subset of `numbers` with at most `most` members.
fn groups(numbers: &[Position], most: usize) -> Vec<Vec<Position>> {
    let mut groups = vec![Vec::new()];
    for &number in numbers {
        for mut group in groups.clone() {
            if group.len() < most {
                group.push(number);
                groups.push(group);
            }
        }
    }
    groups
}

fn facts_of(view: &View, fact: impl Fn(Position) -> Option<Fact>) -> Facts {
    view.evidence().squares().filter_map(|at| Some((at, fact(at)?))).collect()
}

/// The facts that follow from combining up to `at_once` numbers at a time, repeated to a fixed
/// point.
fn closure_by_trial(view: &View, at_once: usize) -> Facts {
    let mut facts = facts_of(view, |at| view.evidence().fact(at));
    loop {
        let before = facts.len();
        let mut live: Vec<_> = view.evidence().numbers().map(|(at, _)| at).collect();
        live.retain(|&at| !open_squares(view, &facts, &[at]).is_empty());
        for group in groups(&live, at_once) {
            facts.extend(forced_by_trial(view, &facts, &group));
        }
        if facts.len() == before {
            return facts;
        }
    }
}

fn reaches_boat_by_trial(island: &Island, at_once: usize) -> bool {
    let mut walk = Walk::new(island.clone(), Past::None);
    while walk.view().is_walking() {
        let before = walk.view().steps();
        for (to, fact) in closure_by_trial(walk.view(), at_once) {
            if fact == Fact::Safe && walk.is_next_step(to) {
                walk.travel(to).unwrap();
            }
        }
        if walk.view().steps() == before {
            return false;
        }
    }
    walk.view().status() == &Status::Escaped
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_solver_agrees_with_brute_force(
        island in small_tracker(),
        ways in prop::collection::vec(0..4usize, 0..70),
    ) {
        let walk = wandered(&island, &ways);
        for limit in Grade::ALL {
            let mut solver = TrackerSolver::reading(walk.view().evidence(), []);
            while solver.deduce_simplest(limit).is_some() {}
            let facts = facts_of(walk.view(), |at| solver.fact(at));
            prop_assert_eq!(facts, closure_by_trial(walk.view(), limit.numbers_at_once()));
        }
    }

    #[test]
    fn the_grade_agrees_with_brute_force(island in small_tracker()) {
        let is_enough = |grade: &Grade| reaches_boat_by_trial(&island, grade.numbers_at_once());
        let least = Grade::ALL.into_iter().find(is_enough);
        let grade = match island.needs().unwrap() {
            Needs::ZerosAlone => Some(Grade::Easy),
            needs => needs.grade(),
        };
        prop_assert_eq!(grade, least);
    }
}
