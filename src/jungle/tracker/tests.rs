use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use proptest::prelude::*;

use super::grade::{SolverWalk, cleared_by_zeros};
use super::solver::Solver;
use super::*;
use crate::files::island::text;
use crate::files::{Kind, Source, builtin};
use crate::jungle::{Direction, Game, Hazard, Island, Position, Rules, Status, View};
use crate::testing::{island, seeded, walked};
use crate::words::tracker::{inquest, why};

const SEEDS: u64 = 40;

static DEALT: LazyLock<Vec<(Grade, Island)>> = LazyLock::new(|| {
    let deals = Grade::ALL.into_iter().flat_map(|grade| (0..SEEDS).map(move |seed| (grade, seed)));
    deals.map(|(grade, seed)| (grade, Island::graded(grade, seed).unwrap())).collect()
});

fn lessons() -> Vec<Island> {
    let islands = builtin::examples(Kind::Island).iter().map(|example| Source::Builtin(example).island().unwrap());
    islands.filter(|island| island.rules() == Rules::Tracker).collect()
}

fn assert_true(hint: &Hint, island: &Island) {
    assert_eq!(island.is_consumed(hint.square), None, "{}", text(island));
    assert!(hint.facts().all(|(at, fact)| (fact == Fact::Hazard) == island.is_consumed(at).is_some()));
}

/// Walks wherever the hints lead, and gives them.
fn follow_hints(island: &Island) -> (Game, Vec<Hint>) {
    let (mut game, mut hints, mut shown) = (Game::new(island.clone()), Vec::new(), Findings::default());
    while game.view().is_walking()
        && let Some(hint) = Hint::find(game.view(), &shown)
    {
        assert_true(&hint, island);
        game.view().route(hint.square, |_| false).unwrap().into_iter().for_each(|way| _ = game.step(way));
        shown.add(&hint);
        hints.push(hint);
    }
    (game, hints)
}

#[test]
fn hints_alone_reach_the_boat_in_a_short_game() {
    for grade in Grade::ALL {
        let mut visited = Vec::new();
        for (_, island) in DEALT.iter().filter(|(dealt, _)| *dealt == grade) {
            let (game, hints) = follow_hints(island);
            assert_eq!((game.view().status(), game.view().deaths()), (&Status::Escaped, 0));
            assert!(
                hints.iter().flat_map(|hint| &hint.reasons).all(|reason| reason.clues.len() <= grade.numbers_at_once())
            );
            visited.push(Position::START.block(10).filter(|&at| game.view().is_visited(at)).count() + 1);
        }
        visited.sort_unstable();
        assert!(visited[visited.len() / 2] <= 70, "{grade}: {visited:?}");
    }
}

#[test]
fn each_grade_fails_under_the_grade_below() {
    for (grade, island) in DEALT.iter() {
        let reaches_boat = |limit| SolverWalk::across(island, limit).distance_left == 0;
        assert_eq!(Grade::ALL.map(reaches_boat), Grade::ALL.map(|limit| limit >= *grade));
        assert!(!cleared_by_zeros(island).get(island.boat()));
    }
}

#[test]
fn a_seed_gives_the_same_island_in_every_release() {
    let fingerprint =
        |island: &Island| text(island).bytes().fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    let dealt: Vec<_> = DEALT
        .iter()
        .step_by(SEEDS as usize / 2)
        .map(|(_, island)| (island.boat().x, island.boat().y, fingerprint(island)))
        .collect();
    assert_eq!(
        dealt,
        [
            (10, 9, 4240905784),
            (-10, 3, 424292486),
            (-9, -10, 1388682868),
            (-10, -6, 3541947896),
            (-3, -10, 1549135099),
            (-9, 10, 1757654437)
        ]
    );
}

#[test]
fn each_lesson_turns_on_its_own_technique() {
    let crux = |island: &Island| {
        let (game, hints) = follow_hints(island);
        assert_eq!(game.view().status(), &Status::Escaped);
        (Needs::of(island), why(hints.iter().find(|hint| hint.clues().len() > 1).unwrap()))
    };
    let expected = [
        "The 3 at (1, 0) needs 3 and has just 3 squares left, so (2, 0), (2, 1) and (2, -1) hold hazards. \
         The 2 at (1, 1) has its hazards at (2, 0) and (2, 1), so (1, 2) is safe.",
        "The 1 at (1, 1) needs 1, and the 2 at (1, 0) forces it into (2, 1) or (2, 0), so (1, 2) is safe.",
        "With a hazard on (1, 2), the 1 at (0, 1) would be full, then the 3 at (-1, 1) would need all its squares, \
         then the 1 at (-1, 0) would have too many, so (1, 2) is safe.",
    ];
    let expected: Vec<_> = Grade::ALL.map(Needs::Grade).into_iter().zip(expected.map(String::from)).collect();
    assert_eq!(lessons().iter().map(crux).collect::<Vec<_>>(), expected);
}

#[test]
fn some_islands_have_no_grade() {
    assert_eq!(Needs::of(&island("tracker\nboat 100 100")), Needs::ZerosAlone);
    let walled = Position::START.block(2).filter(|at| at.ring() == 2).map(|at| (Hazard::Cliff, at));
    assert_eq!(Needs::of(&Island::tracker(Position::new(0, 3), walled.collect()).unwrap()), Needs::More);
}

#[test]
fn an_inquest_tells_a_blunder_from_a_gamble() {
    let verdict =
        |way| inquest(&Inquest::hold(walked("tracker\nboat -1 3\nelephant -2 1\nlion 1 2", way).view()).unwrap());
    assert_eq!(verdict("NEN"), "It was a gamble: no three numbers settled that square. (-1, 1) was a safe step.");
    assert_eq!(verdict("SWNNW"), "The numbers had proved it dangerous: see the 1 at (-1, 0). (-1, 2) was a safe step.");
    assert_eq!(verdict("SSSS"), "The ocean is never safe. (-1, 0) was a safe step.");
}

type Facts = BTreeMap<Position, Fact>;

/// What `clues` force, found by trying every way to fill their open squares.
fn forced_by_trial(view: &View, facts: &Facts, clues: &[Position]) -> Facts {
    let open: BTreeSet<_> =
        clues.iter().flat_map(|at| at.neighbours()).filter(|at| view.is_land(*at) && !facts.contains_key(at)).collect();
    let open: Vec<_> = open.into_iter().collect();
    let needs = |clue: &Position| {
        let near = clue.neighbours();
        let squares: u32 = (0..open.len()).filter(|&bit| near.contains(&open[bit])).map(|bit| 1 << bit).sum();
        let known = near.iter().filter(|at| facts.get(at) == Some(&Fact::Hazard)).count();
        (squares, u32::from(view.number(*clue).unwrap()) - known as u32)
    };
    let needs: Vec<_> = clues.iter().map(needs).collect();
    let fillings = (0..1u32 << open.len())
        .filter(|filling| needs.iter().all(|&(squares, count)| (filling & squares).count_ones() == count));
    let (ever, always) = fillings.fold((0, u32::MAX), |(ever, always), filling| (ever | filling, always & filling));
    let fact =
        |bit: usize| (ever >> bit & 1 == 0).then_some(Fact::Safe).or((always >> bit & 1 == 1).then_some(Fact::Hazard));
    (0..open.len()).filter_map(|bit| Some((open[bit], fact(bit)?))).collect()
}

/// All that follows from taking any `at_once` numbers together, again and again.
fn closure_by_trial(view: &View, at_once: usize) -> Facts {
    let visited: Vec<_> = Position::START.block(view.radius()).filter(|&at| view.is_visited(at)).collect();
    let mut facts: Facts = visited.iter().chain([&view.boat()]).map(|&at| (at, Fact::Safe)).collect();
    loop {
        let before = facts.len();
        let is_live =
            |clue: &Position| clue.neighbours().iter().any(|&at| view.is_land(at) && !facts.contains_key(&at));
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
    let mut game = Game::new(island.clone());
    while game.view().is_walking() {
        let safe = closure_by_trial(game.view(), at_once)
            .into_iter()
            .filter(|&(at, fact)| fact == Fact::Safe && !game.view().is_visited(at));
        let before = game.view().steps();
        for (to, _) in safe.collect::<Vec<_>>() {
            let way = game.view().route(to, |at| !game.view().is_visited(at));
            way.into_iter().flatten().for_each(|way| _ = game.step(way));
        }
        if game.view().steps() == before {
            return false;
        }
    }
    game.view().status() == &Status::Escaped
}

fn small_island() -> impl Strategy<Value = Island> {
    (-4..=4, prop::collection::vec((-4..=4, -4..=4), 8..30)).prop_map(|(x, squares)| {
        let boat = Position::new(x, 4);
        let squares = squares.into_iter().map(|(x, y)| Position::new(x, y)).filter(|&at| at.ring() > 1 && at != boat);
        Island::tracker(boat, squares.map(|at| (Hazard::Snake, at)).collect()).unwrap()
    })
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_solver_agrees_with_brute_force(island in small_island(), ways in prop::collection::vec(0..4usize, 0..70)) {
        let mut game = Game::new(island.clone());
        for way in ways {
            game.step(Direction::ALL[way]);
            game.take_back();
            Hint::find(game.view(), &Findings::default()).inspect(|hint| assert_true(hint, &island));
        }
        for limit in Grade::ALL {
            let mut solver = Solver::reading(game.view(), [].into_iter());
            while solver.deduce_simplest(limit).is_some() {}
            let facts: Facts = Position::START.block(4).filter_map(|at| Some((at, solver.fact(at)?))).collect();
            prop_assert_eq!(facts, closure_by_trial(game.view(), limit.numbers_at_once()));
        }
    }

    #[test]
    fn the_grade_agrees_with_brute_force(island in small_island()) {
        let least = Grade::ALL.into_iter().find(|grade| reaches_boat_by_trial(&island, grade.numbers_at_once()));
        let grade = match Needs::of(&island) {
            Needs::ZerosAlone => Some(Grade::Easy),
            Needs::Grade(grade) => Some(grade),
            Needs::More => None,
        };
        prop_assert_eq!(grade, least);
    }
}
