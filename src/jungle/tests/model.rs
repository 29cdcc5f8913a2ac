//! The rules of an island and of a game on it.

use std::collections::BTreeSet;

use crate::files::{FileKind, Source, builtin};
use crate::jungle::model::{
    Direction, Game, Hazard, Island, IslandError, Misplaced, Outcome, Position, Status,
};
use crate::testing::{EXAMPLE, island, route, walked};

fn at(x: i32, y: i32) -> Position {
    Position::new(x, y)
}

#[test]
fn each_kind_of_square_has_its_outcome() {
    let cases = [
        ("N", at(0, 1), Outcome::Jungle),
        ("SSSSSSSSSS", at(0, -10), Outcome::Shore),
        ("WWWWWWWWWWN", at(-10, 1), Outcome::Shore),
        ("EEEEEEEEEEE", at(11, 0), Outcome::Ocean),
        ("WWWNNNNNNNNNN", at(-3, 10), Outcome::Escaped),
        ("EEEEENNNNNN", at(5, 6), Outcome::Consumed(Hazard::Elephant)),
        ("WWNNNN", at(-2, 4), Outcome::Consumed(Hazard::Lion)),
        ("SSSWWWWWW", at(-6, -3), Outcome::Consumed(Hazard::Snake)),
        ("EEESSSSS", at(3, -5), Outcome::Consumed(Hazard::Cliff)),
    ];
    for (way, end, outcome) in cases {
        let mut game = Game::new(island(EXAMPLE));
        let last = route(way).map(|direction| game.step(direction)).last().flatten();
        let view = game.view();
        assert_eq!((last, view.position(), view.steps()), (Some(outcome), end, way.len()), "{way}");
        let status = match outcome {
            Outcome::Jungle | Outcome::Shore => Status::Walking,
            Outcome::Escaped => Status::Escaped,
            Outcome::Ocean | Outcome::Consumed(_) => {
                Status::Dead(island(EXAMPLE).hazards().to_vec())
            }
        };
        assert_eq!(view.status(), &status, "{way}");
    }
}

#[test]
fn even_debug_output_keeps_the_secret() {
    assert_eq!(
        format!("{:?}", walked(EXAMPLE, "N")),
        format!("{:?}", walked("-3 10  7 7  7 8  8 7  8 8", "N"))
    );
}

#[test]
fn nothing_changes_after_the_end() {
    for way in ["WWNNNN", "WWWNNNNNNNNNN", "EEEEEEEEEEE"] {
        let mut game = walked(EXAMPLE, way);
        let ended = game.view().clone();
        assert_eq!(Direction::ALL.map(|direction| game.step(direction)), [None; 4]);
        game.take_back();
        game.give_up();
        assert_eq!(game.view(), &ended);
    }
}

#[test]
fn the_first_of_two_hazards_acts_and_one_on_the_shore_kills() {
    let island = island("0 2  1 1  2 0  2 0  1 1");
    assert_eq!(
        [at(1, 1), at(2, 0), at(0, 1)].map(|at| island.is_consumed(at)),
        [Some(Hazard::Elephant), Some(Hazard::Lion), None]
    );
    assert_eq!(island.outcome(at(2, 0)), Outcome::Consumed(Hazard::Lion));
    assert_eq!(island.is_consumed(at(i32::MIN, i32::MAX)), None);
}

#[test]
fn impossible_islands_are_refused() {
    let with_lion = |boat, lion| Island::classic(boat, [at(1, 0), lion, at(1, 0), at(1, 0)]).err();
    let lion = |place| Some(IslandError::Hazard { index: 1, hazard: Hazard::Lion, place });
    assert_eq!(with_lion(at(0, 0), at(1, 0)), Some(IslandError::BoatOnStart));
    assert_eq!(with_lion(at(0, 101), at(1, 0)), Some(IslandError::BoatTooFar));
    assert_eq!(with_lion(at(i32::MIN, 0), at(1, 0)), Some(IslandError::BoatTooFar));
    assert_eq!(with_lion(at(0, 3), at(0, 0)), lion(Misplaced::OnStart));
    assert_eq!(with_lion(at(0, 3), at(0, 3)), lion(Misplaced::OnBoat));
    assert_eq!(with_lion(at(0, 3), at(-4, 0)), lion(Misplaced::PastShore));
    assert_eq!(with_lion(at(0, 1), at(1, 1)), None);
    assert_eq!(with_lion(at(-100, 100), at(100, 100)), None);
}

#[test]
fn a_boat_may_be_out_of_reach() {
    assert!(!island("0 5  1 0  -1 0  0 1  0 -1").is_escapable());
    assert!(!island("2 2  1 2  2 1  1 0  1 0").is_escapable());
    assert!(island("2 2  1 2  1 1  1 0  0 1").is_escapable());
}

#[test]
fn a_tracker_death_can_be_taken_back_or_given_up() {
    let mut game = walked("tracker\nboat 0 3\nlion 0 2\nsnake 3 3", "NN");
    assert_eq!(game.view().status(), &Status::Fallen);
    assert_eq!(game.view().evidence().met(at(0, 2)), Some(Hazard::Lion));
    game.take_back();
    assert_eq!((game.view().position(), game.view().number(at(0, 1))), (at(0, 1), Some(1)));
    game.step(Direction::North);
    game.give_up();
    assert_eq!(
        game.view().status(),
        &Status::Dead(vec![(Hazard::Lion, at(0, 2)), (Hazard::Snake, at(3, 3))])
    );
}

#[test]
fn random_islands_keep_the_rules_and_use_the_whole_shore() {
    let mut boats = BTreeSet::new();
    for island in (0..1000).map(Island::random) {
        let squares: BTreeSet<_> = island.hazards().iter().map(|&(_, at)| at).collect();
        assert!(squares.len() == 4 && squares.iter().all(|at| (1..10).contains(&at.radius())));
        assert!(island.radius() == 10 && island.is_escapable());
        boats.insert(island.boat());
    }
    assert_eq!(boats.len(), 80);
}

#[test]
fn the_built_in_islands_can_be_escaped_and_the_first_starts_gently() {
    let islands: Vec<_> = builtin::examples(FileKind::Island)
        .iter()
        .map(|example| Source::Builtin(example).island().unwrap())
        .collect();
    assert!(islands.iter().all(Island::is_escapable));
    assert_eq!(islands[0].boat(), at(-3, 10));
    for &(_, square) in islands[0].hazards() {
        assert!(square.distance(Position::START) > 2);
        assert_eq!(island(EXAMPLE).is_consumed(square), None);
    }
}
