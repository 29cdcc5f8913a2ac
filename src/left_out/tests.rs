use crate::random::Random;
use proptest::prelude::*;

use super::*;
use crate::testing::{recorded, seeded};

/// The rules as a student would write them, on a plain list.
fn naive(numbers: &[i64]) -> Vec<Turn> {
    let mut players: Vec<u32> = (1..=numbers.len() as u32).collect();
    let (mut at, mut turns) = (0, Vec::new());
    while players.len() > 1 {
        let (actor, standing) = (players[at] as usize, players.len());
        let number = numbers[actor - 1];
        at = (at as i128 + i128::from(number)).rem_euclid(standing as i128) as usize;
        let removed = players.remove(at) as usize;
        at %= players.len();
        turns.push(Turn { actor, number, removed, next: players[at] as usize, standing });
    }
    turns
}

/// The password rule on a plain list, counting aloud where that is quick. Gives the order of removal.
fn naive_password(numbers: &[i64], first: usize, password: i64) -> Vec<usize> {
    let mut players: Vec<usize> = (1..=numbers.len()).collect();
    let (mut at, mut count, mut order) = (first - 1, password, Vec::new());
    while players.len() > 1 {
        let step = if count > 0 { 1 } else { players.len() - 1 };
        (0..(count.unsigned_abs() - 1) % players.len() as u64)
            .for_each(|_| at = (at + step) % players.len());
        order.push(players.remove(at));
        count = numbers[order[order.len() - 1] - 1];
        at = (at + if count > 0 { 0 } else { players.len() - 1 }) % players.len();
    }
    [order, players].concat()
}

fn game(numbers: &[i64], rule: Rule, first: usize) -> Result<Game, GameError> {
    Game::from(Circle::new(numbers.to_vec()).unwrap()).played_as(Variant { rule, first })
}

/// With the one left out last. A replay must tell the very same turns.
fn order(game: &Game) -> Vec<usize> {
    let replay = recorded(game.clone());
    assert!(game.turns().eq((1..).map_while(|turn| replay.turn(turn))));
    game.turns().map(|turn| turn.removed).chain([replay.left_out()]).collect()
}

fn turns(numbers: &[i64]) -> Vec<Turn> {
    Circle::new(numbers.to_vec()).unwrap().turns().collect()
}

fn numbers(most: usize) -> impl Strategy<Value = Vec<i64>> {
    let number = prop_oneof![Just(0), Just(i64::MIN), Just(i64::MAX), -9..=9i64, any::<i64>()];
    prop::collection::vec(number, 1..most)
}

#[test]
fn the_worked_circles_go_turn_by_turn_as_the_rules_say() {
    let told =
        |numbers| turns(numbers).iter().map(|t| (t.actor, t.removed, t.next)).collect::<Vec<_>>();
    assert_eq!(told(&[3, 5, 2, 6, 4]), [(1, 4, 5), (5, 5, 1), (1, 1, 2), (2, 3, 2)]);
    assert_eq!(told(&[1, 1, 2, 5, 6, 3]), [(1, 2, 3), (3, 5, 6), (6, 4, 6), (6, 6, 1), (1, 3, 1)]);
}

#[test]
fn the_published_password_games() {
    assert_eq!(order(&game(&[2, 4, -1, 1], Rule::Password(2), 1).unwrap()), [2, 3, 1, 4]);
    assert_eq!(
        order(&game(&[3, 1, 7, 2, 4, 8, 4], Rule::Password(20), 1).unwrap()),
        [6, 1, 4, 7, 2, 3, 5]
    );
}

#[test]
fn a_count_of_zero_and_a_missing_first_player_are_refused() {
    assert_eq!(game(&[1, 0], Rule::Password(2), 1), Err(GameError::ZeroCount { player: 2 }));
    assert_eq!(game(&[1, 1], Rule::Password(0), 1), Err(GameError::ZeroPassword));
    assert_eq!(
        game(&[1, 1], Rule::Password(1), 1).unwrap().changed(&[(1, 0)].into()),
        Err(GameError::ZeroCount { player: 1 })
    );
    assert_eq!(
        [0, 3].map(|first| game(&[1, 1], Rule::Ahead, first).err()),
        [Some(GameError::NoSuchPlayer { size: 2 }); 2]
    );
}

#[test]
fn the_largest_classic_games_have_their_closed_forms() {
    let left_out = |size, k| Josephus::new(size, k).unwrap().left_out(1).unwrap();
    let size = 10u64.pow(18);
    assert_eq!(
        [left_out(size, 1), left_out(size, 2)],
        [size, 2 * (size - (1 << size.ilog2())) + 1]
    );
    // One more player moves the answer on by k.
    assert_eq!((left_out(size - 1, 100_000) + 100_000 - 1) % size + 1, left_out(size, 100_000));
    assert!(Josephus::new(size + 1, 2).is_err() && Josephus::new(10_000_001, 1_000_001).is_err());
}

#[test]
fn a_lone_player_is_left_out() {
    let circle = Circle::new(vec![7]).unwrap();
    assert_eq!((circle.turns().len(), circle.left_out()), (0, 1));
    assert_eq!(recorded(circle).fate(1), Fate::LeftOut);
}

#[test]
fn impossible_circles_are_refused_before_any_memory_is_taken() {
    assert_eq!(Circle::new(vec![]), Err(CircleError::Empty));
    assert_eq!(Circle::every(usize::MAX, 3), Err(CircleError::TooLarge));
    assert_eq!(Circle::random(Circle::MAX_PLAYERS + 1, 0), Err(CircleError::TooLarge));
    assert_eq!(Circle::every(5, i64::MIN), Err(CircleError::StepTooSmall));
}

#[test]
fn sizes_round_each_block_boundary_agree_with_the_list() {
    let mut rng = Random::new(1);
    for size in [64, 128, 1 << 10, 1 << 11, 1 << 14, 1 << 18]
        .into_iter()
        .flat_map(|edge| edge - 1..=edge + 1)
    {
        // Short counts empty whole blocks, and long ones thin all of them evenly.
        let reaches: &[i64] = if size < 1 << 17 { &[1, 70, i64::MAX] } else { &[i64::MAX] };
        for &reach in reaches {
            let numbers: Vec<i64> = (0..size)
                .map(|_| (rng.below(2 * reach as u64 + 1) as i64).wrapping_sub(reach))
                .collect();
            assert!(turns(&numbers) == naive(&numbers), "{size} players, reach {reach}");
        }
    }
}

#[test]
fn copying_the_rest_together_changes_no_answer() {
    let mut rng = Random::new(2);
    for (rule, size) in [Rule::Ahead, Rule::EveryKth(3), Rule::Password(-7)]
        .into_iter()
        .zip([50_001, 20_000, 43_210])
    {
        let numbers: Vec<i64> =
            (0..size).map(|_| (rng.below(200_000) as i64 - 100_000) | 1).collect();
        let game = game(&numbers, rule, size / 3).unwrap();
        assert_eq!(game.turns().left_out(), game.turns().last().unwrap().next);
    }
}

#[test]
fn the_deepest_tree_agrees_with_the_josephus_recurrence() {
    // A fifth level begins here, where the list is too slow to compare with.
    for size in [1 << 22, (1 << 22) + 1] {
        let k = 1_000_003;
        let expected = (2..=size).fold(0, |seat, standing| (seat + k) % standing) + 1;
        assert_eq!(Circle::every(size, k as i64).unwrap().left_out(), expected);
    }
}

#[test]
fn recording_stops_when_told_to() {
    assert_eq!(
        Replay::record(Circle::every(9, 2).unwrap().into(), |_| Err(CircleError::Empty)).err(),
        Some(CircleError::Empty)
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_circle_agrees_with_the_list(numbers in numbers(200)) {
        prop_assert_eq!(turns(&numbers), naive(&numbers));
    }

    #[test]
    fn another_first_actor_turns_the_circle_round(mut numbers in numbers(150), first in any::<prop::sample::Index>()) {
        let (size, skipped) = (numbers.len(), first.index(numbers.len()));
        let played = order(&game(&numbers, Rule::Ahead, skipped + 1).unwrap());
        numbers.rotate_left(skipped);
        let expected: Vec<_> = naive(&numbers).iter().map(|turn| (turn.removed - 1 + skipped) % size + 1).collect();
        prop_assert_eq!(&played[..size - 1], expected);
    }

    #[test]
    fn the_password_rule_agrees_with_the_list(numbers in numbers(150), first in any::<prop::sample::Index>()) {
        let numbers: Vec<_> = numbers.into_iter().map(|number| if number == 0 { -1 } else { number }).collect();
        let (first, password) = (first.index(numbers.len()) + 1, numbers[numbers.len() / 2]);
        prop_assert_eq!(order(&game(&numbers, Rule::Password(password), first).unwrap()), naive_password(&numbers, first, password));
    }

    #[test]
    fn every_kth_is_the_same_by_list_by_play_and_by_formula(
        size in 1..700usize,
        k in prop_oneof![1..9i64, 1..2000i64, Just(i64::MAX)],
        first in any::<prop::sample::Index>(),
    ) {
        let first = first.index(size) + 1;
        let played = order(&game(&vec![7; size], Rule::EveryKth(k), first).unwrap());
        prop_assert_eq!(&played, &naive_password(&vec![k; size], first, k));
        let formula = Josephus::new(size as u64, k).unwrap();
        prop_assert_eq!(formula.left_out(first as u64), Ok(played[size - 1] as u64));
        prop_assert_eq!(formula.left_out(1).ok(), Josephus::series(k).nth(size - 1));
    }

    #[test]
    fn seeking_equals_stepping(numbers in numbers(1200), jumps in prop::collection::vec(prop_oneof![-9..9isize, -1300..1300isize], 8)) {
        let turns = naive(&numbers);
        let mut replay = recorded(Circle::new(numbers.clone()).unwrap());
        for jump in jumps {
            let wanted = replay.played().saturating_add_signed(jump);
            replay.seek(wanted);
            let played = wanted.min(turns.len());
            let mut standing: Vec<usize> = (1..=numbers.len()).collect();
            for turn in &turns[..played] {
                standing.remove(standing.binary_search(&turn.removed).unwrap());
            }
            let actor = turns[..played].last().map_or(1, |turn| turn.next);
            prop_assert_eq!((replay.played(), replay.actor()), (played, actor));
            prop_assert_eq!(replay.turn(played + 1), turns.get(played).copied());
            let round: Vec<_> = (0..standing.len()).map(|places| replay.ahead_of(standing[0], places as i64)).collect();
            prop_assert_eq!(&round, &standing);
            let middle = numbers.len() / 2 + 1;
            let later = standing.iter().filter(|&&player| player >= middle).count();
            prop_assert_eq!(replay.standing_among(middle..numbers.len() + 1), later);
            if let Some(last) = replay.turn(played) {
                prop_assert_eq!(replay.ahead_of(last.removed, 1), actor);
            }
        }
        for (turn, told) in (1..).zip(&turns) {
            prop_assert_eq!(replay.fate(told.removed), Fate::Removed { turn, by: told.actor });
        }
    }
}
