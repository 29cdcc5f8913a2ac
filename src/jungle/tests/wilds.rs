//! Tests of the Wilds dealer and hints. The solver, and the code that decides whether a step is a
//! gamble, are compared with brute force.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use proptest::prelude::*;

use super::dealt;
use super::trial::{Trial, set};
use crate::files::island::{parse, text};
use crate::jungle::deal::tracker::needs_of_numbers;
use crate::jungle::deal::wilds::{Recipe, Technique, WildsSolver, WildsWalk};
use crate::jungle::deal::{Grade, Needs, Number};
use crate::jungle::model::{Body, Ground, Hazard, Island, Places, Position, Status};
use crate::jungle::reason::{Gamble, Reason};
use crate::jungle::walk::{Past, Walk};
use crate::testing::{
    WILDS_EASY, WILDS_TRICKY, follow_hints, island, seeded, small_expedition, small_wilds, walked,
    wandered,
};
use crate::words::naming::Naming;
use crate::words::proof::inquest;

const SEEDS: u64 = 20;

static DEALT: LazyLock<Vec<(Grade, Island)>> =
    LazyLock::new(|| dealt(Island::graded_wilds, [SEEDS; 3]));

#[test]
fn dealt_islands_are_lawful_differ_and_have_all_four_grounds() {
    for (grade, island) in DEALT.iter() {
        // The parser rejects an island that breaks a rule, so a round trip shows that this one is
        // valid.
        assert_eq!(parse(&text(island)).as_ref(), Ok(island));
        assert_eq!(island.radius(), if *grade == Grade::Hard { 7 } else { 5 });
        let grounds =
            Position::START.block(island.radius()).filter_map(|at| island.terrain()?.ground(at));
        assert_eq!(grounds.map(Ground::name).collect::<BTreeSet<_>>().len(), 4);
    }
    let distinct: BTreeSet<_> = DEALT.iter().map(|(_, island)| text(island)).collect();
    assert_eq!(distinct.len(), DEALT.len());
}

#[test]
fn each_island_earns_its_grade_and_needs_its_shapes() {
    for (grade, island) in DEALT.iter() {
        let needs = island.needs().unwrap();
        let is_earned = match grade {
            Grade::Easy => needs == Needs::OneNumberAndShapes,
            Grade::Tricky => matches!(needs, Needs::TwoNumbersAndShapes { times: 2..5 }),
            Grade::Hard => matches!(needs, Needs::TwoNumbersAndShapes { times: 5.. }),
        };
        assert!(is_earned && needs.grade() == Some(*grade), "{grade}: {needs:?}");
        assert_eq!(needs_of_numbers(island), Needs::MoreThan { numbers: 3 });
    }
}

#[test]
fn there_is_little_walking_between_deductions() {
    for (islands, most) in DEALT.chunks(SEEDS as usize).zip([27, 27, 44]) {
        let squares = |(grade, island): &(Grade, Island)| {
            let places = Places::on(island.terrain().unwrap(), island.radius());
            WildsWalk::new(&places, island.boat(), Recipe::of(*grade).hard).cross(island).unwrap()
        };
        let mut squares: Vec<_> = islands.iter().map(squares).collect();
        squares.sort_unstable();
        assert!(squares[squares.len() / 2] <= most, "{squares:?}");
    }
}

#[test]
fn hints_alone_reach_the_boat_and_each_has_a_reason() {
    for (grade, island) in DEALT.iter() {
        let (walk, hints) = follow_hints(island);
        assert_eq!(
            (walk.view().status(), walk.score().gambles, walk.score().deaths),
            (&Status::Escaped, 0, 0)
        );
        assert!(hints.iter().all(|hint| hint.reasons.is_empty() == (hint.square == island.boat())));
        for reason in hints.iter().flat_map(|hint| &hint.reasons) {
            let Reason::Shapes(reason) = reason else { continue };
            assert!(reason.cases.len() <= 4, "{grade}: {reason:?}");
        }
    }
}

#[test]
fn a_written_island_gets_its_hardest_step() {
    assert_eq!(island(WILDS_TRICKY).needs(), Some(Needs::TwoNumbersAndShapes { times: 1 }));
    assert_eq!(island(WILDS_EASY).needs().and_then(Needs::grade), Some(Grade::Easy));
    let without_shapes = needs_of_numbers(&island(WILDS_EASY)).grade();
    assert!(matches!(without_shapes, None | Some(Grade::Hard)));
}

#[test]
fn a_death_shows_the_whole_body_and_no_other() {
    let walk = walked(WILDS_EASY, "NN");
    let evidence = walk.view().evidence();
    let met: Vec<_> =
        evidence.squares().filter_map(|at| Some((at.x, at.y, evidence.met(at)?))).collect();
    assert_eq!(met, [(0, 2), (1, 2), (0, 3), (1, 3)].map(|(x, y)| (x, y, Hazard::Elephant)));
    let told = inquest(walk.inquest().unwrap(), &mut Naming::coordinates(walk.view()));
    assert!(
        told.starts_with("The numbers had proved it dangerous: see the 2 at (0, 1)."),
        "{told}"
    );
}

fn reaches_boat_by_trial(island: &Island, at_once: usize) -> bool {
    let mut walk = Walk::new(island.clone(), Past::None);
    while walk.view().is_walking() {
        let mut trial = Trial::new(walk.view().evidence());
        trial.deduce_all(at_once);
        let is_safe_step = |&at: &Position| trial.safe & set([at]) != 0 && walk.is_next_step(at);
        let steps: Vec<_> = Position::START.block(3).filter(is_safe_step).collect();
        if steps.is_empty() {
            return false;
        }
        for at in steps {
            walk.travel(at).unwrap();
        }
    }
    true
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_solver_agrees_with_brute_force(
        island in small_wilds(),
        ways in prop::collection::vec(0..4usize, 0..30),
    ) {
        let walk = wandered(&island, &ways);
        let evidence = walk.view().evidence();
        let places = Places::on(island.terrain().unwrap(), 3);
        let land = set(evidence.squares());
        let in_sight = set(evidence.numbers().flat_map(|(at, _)| at.block(1))) & land;
        for (technique, at_once) in [(Technique::OneNumber, 1), (Technique::TwoNumbers, 2)] {
            let mut solver = WildsSolver::new(&places, island.boat());
            for (at, shows) in evidence.numbers() {
                solver.visit(Number { at, shows });
            }
            let mut trial = Trial::new(evidence);
            // `WildsSolver` is never told about hazards that the player stepped on, so the brute
            // force must not know them either.
            trial.hazards = 0;
            solver.exhaust(technique).unwrap();
            trial.deduce_all(at_once);
            prop_assert_eq!(set(solver.known().hazards.iter()), trial.hazards);
            prop_assert_eq!(set(solver.known().safe.iter()) & in_sight, trial.safe & in_sight);
        }
    }

    #[test]
    fn the_grade_agrees_with_brute_force(island in small_wilds()) {
        let least = match island.needs().unwrap() {
            Needs::TwoNumbersAndShapes { .. } => Some(2),
            Needs::MoreThan { .. } => None,
            _ => Some(1),
        };
        let by_trial = [1, 2].into_iter().find(|&at_once| reaches_boat_by_trial(&island, at_once));
        prop_assert_eq!(least, by_trial);
    }

    #[test]
    fn a_gambles_layout_is_lawful_covers_its_square_and_gives_every_number_seen(
        island in prop_oneof![small_wilds(), small_expedition()],
        ways in prop::collection::vec(0..4usize, 0..30),
    ) {
        // Skip a step on a hazard that was already known. It counts as a gamble, but the player
        // never survives it.
        let gamble = wandered(&island, &ways).last_gamble();
        let gamble = gamble.filter(|gamble| gamble.before.met(gamble.square).is_none());
        let Some(Gamble { square, before, layout }) = gamble else { return Ok(()) };
        let met = before.squares().filter(|&at| before.met(at).is_some());
        let covered = layout.iter().flat_map(Body::squares).chain(met);
        let terrain = island.terrain().unwrap();
        let ground = |at| terrain.ground(at).unwrap();
        let other = Island::wilds(island.boat(), ground, terrain.hazards_on(covered)).unwrap();
        prop_assert!(other.is_covered(square));
        prop_assert!(before.numbers().all(|(at, number)| other.number(at) == number));
        prop_assert!(before.squares().all(|at| !before.is_walked(at) || !other.is_covered(at)));
    }

    #[test]
    fn gambles_agree_with_brute_force(
        island in prop_oneof![small_wilds(), small_expedition()],
        ways in prop::collection::vec(0..4usize, 0..30),
    ) {
        let walk = wandered(&island, &ways);
        let coverable = Trial::new(walk.view().evidence()).coverable();
        let unproved = Position::START.block(3).filter(|&at| !walk.view().proves_safe(at));
        prop_assert_eq!(set(unproved), coverable);
    }
}
