use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use proptest::prelude::*;

use crate::jungle::deal::tracker::{TrackerSolver, TrackerWalk, cleared_by_zeros};
use crate::jungle::deal::{Grade, Needs};
use crate::jungle::model::{Fact, Hazard, Island, Position, Status, View};
use crate::jungle::walk::{Past, Walk};
use crate::testing::{
    SMALL_TRACKER, follow_hints, island, seeded, small_tracker, walked, wandered,
};
use crate::words::naming::Naming;
use crate::words::proof::{inquest, why};

const SEEDS: u64 = 40;

static DEALT: LazyLock<Vec<(Grade, Island)>> = LazyLock::new(|| {
    let deals = Grade::ALL.into_iter().flat_map(|grade| (0..SEEDS).map(move |seed| (grade, seed)));
    deals.map(|(grade, seed)| (grade, Island::graded(grade, seed).unwrap())).collect()
});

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
    let crux = |text| {
        let mut walk = walked(text, "NESSWWNN");
        let hint = walk.ask().unwrap().0.clone();
        (island(text).needs().unwrap(), why(&hint, &mut Naming::coordinates(walk.view())))
    };
    let expected = [
        "The 3 at (1, 0) needs 3 and has just 3 squares left, so (2, 0), (2, 1) and (2, -1) hold hazards. \
         The 2 at (1, 1) has its hazards at (2, 0) and (2, 1), so (1, 2) is safe.",
        "The 1 at (1, 1) needs 1, and the 2 at (1, 0) forces it into (2, 1) or (2, 0), so (1, 2) is safe.",
        "With a hazard on (1, 2), the 1 at (0, 1) would be full, then the 3 at (-1, 1) would need all its squares, \
         then the 1 at (-1, 0) would have too many, so (1, 2) is safe.",
    ];
    let expected: Vec<_> =
        Grade::ALL.map(Needs::Numbers).into_iter().zip(expected.map(String::from)).collect();
    assert_eq!(islands.map(crux)[..], expected);
}

#[test]
fn some_islands_have_no_grade() {
    assert_eq!(island("tracker\nboat 100 100").needs(), Some(Needs::ZerosAlone));
    let walled =
        Position::START.block(2).filter(|at| at.radius() == 2).map(|at| (Hazard::Cliff, at));
    assert_eq!(
        Island::tracker(Position::new(0, 3), walled.collect()).unwrap().needs(),
        Some(Needs::MoreThan { numbers: 3 })
    );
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

/// What `clues` force, found by trying every way to fill their open squares.
fn forced_by_trial(view: &View, facts: &Facts, clues: &[Position]) -> Facts {
    let open: BTreeSet<_> = clues
        .iter()
        .flat_map(|at| at.neighbours())
        .filter(|at| view.is_land(*at) && !facts.contains_key(at))
        .collect();
    let open: Vec<_> = open.into_iter().collect();
    let needs = |clue: &Position| {
        let near = clue.neighbours();
        let squares: u32 =
            (0..open.len()).filter(|&bit| near.contains(&open[bit])).map(|bit| 1 << bit).sum();
        let known = near.iter().filter(|at| facts.get(at) == Some(&Fact::Hazard)).count();
        (squares, u32::from(view.number(*clue).unwrap()) - known as u32)
    };
    let needs: Vec<_> = clues.iter().map(needs).collect();
    let fillings = (0..1u32 << open.len()).filter(|filling| {
        needs.iter().all(|&(squares, count)| (filling & squares).count_ones() == count)
    });
    let (ever, always) =
        fillings.fold((0, u32::MAX), |(ever, always), filling| (ever | filling, always & filling));
    let fact = |bit: usize| {
        (ever >> bit & 1 == 0)
            .then_some(Fact::Safe)
            .or((always >> bit & 1 == 1).then_some(Fact::Hazard))
    };
    (0..open.len()).filter_map(|bit| Some((open[bit], fact(bit)?))).collect()
}

/// All that follows from taking any `at_once` numbers together, again and again.
fn closure_by_trial(view: &View, at_once: usize) -> Facts {
    let visited: Vec<_> =
        Position::START.block(view.radius()).filter(|&at| view.number(at).is_some()).collect();
    let mut facts: Facts =
        view.evidence().squares().filter_map(|at| Some((at, view.evidence().fact(at)?))).collect();
    loop {
        let before = facts.len();
        let is_live = |clue: &Position| {
            clue.neighbours().iter().any(|&at| view.is_land(at) && !facts.contains_key(&at))
        };
        let live: Vec<_> = visited.iter().copied().filter(is_live).collect();
        let mut groups = vec![Vec::new()];
        for _ in 0..at_once {
            let extended = |group: &Vec<Position>| {
                live.iter()
                    .filter(|&at| group.last() < Some(at))
                    .map(|&at| [&group[..], &[at]].concat())
                    .collect::<Vec<_>>()
            };
            groups = groups.iter().flat_map(extended).collect();
            groups.iter().for_each(|group| facts.extend(forced_by_trial(view, &facts, group)));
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
    fn the_solver_agrees_with_brute_force(island in small_tracker(), ways in prop::collection::vec(0..4usize, 0..70)) {
        let walk = wandered(&island, &ways);
        for limit in Grade::ALL {
            let mut solver = TrackerSolver::reading(walk.view().evidence(), []);
            while solver.deduce_simplest(limit).is_some() {}
            let facts: Facts = Position::START.block(4).filter_map(|at| Some((at, solver.fact(at)?))).collect();
            prop_assert_eq!(facts, closure_by_trial(walk.view(), limit.numbers_at_once()));
        }
    }

    #[test]
    fn the_grade_agrees_with_brute_force(island in small_tracker()) {
        let least = Grade::ALL.into_iter().find(|grade| reaches_boat_by_trial(&island, grade.numbers_at_once()));
        let grade = match island.needs().unwrap() {
            Needs::ZerosAlone => Some(Grade::Easy),
            needs => needs.grade(),
        };
        prop_assert_eq!(grade, least);
    }
}
