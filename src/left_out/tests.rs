use proptest::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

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

fn turns(numbers: &[i64]) -> Vec<Turn> {
    Circle::new(numbers.to_vec()).unwrap().turns().collect()
}

fn numbers(most: usize) -> impl Strategy<Value = Vec<i64>> {
    let number = prop_oneof![Just(0), Just(i64::MIN), Just(i64::MAX), -9..=9i64, any::<i64>()];
    prop::collection::vec(number, 1..most)
}

#[test]
fn the_worked_circles_go_turn_by_turn_as_the_rules_say() {
    let told = |numbers| turns(numbers).iter().map(|t| (t.actor, t.removed, t.next)).collect::<Vec<_>>();
    assert_eq!(told(&[3, 5, 2, 6, 4]), [(1, 4, 5), (5, 5, 1), (1, 1, 2), (2, 3, 2)]);
    assert_eq!(told(&[1, 1, 2, 5, 6, 3]), [(1, 2, 3), (3, 5, 6), (6, 4, 6), (6, 6, 1), (1, 3, 1)]);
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
    let mut rng = Pcg32::seed_from_u64(1);
    for size in [64, 128, 1 << 10, 1 << 11, 1 << 14, 1 << 18].into_iter().flat_map(|edge| edge - 1..=edge + 1) {
        // Short counts empty whole blocks, and long ones thin all of them evenly.
        let reaches: &[i64] = if size < 1 << 17 { &[1, 70, i64::MAX] } else { &[i64::MAX] };
        for &reach in reaches {
            let numbers: Vec<i64> = (0..size).map(|_| rng.random_range(-reach..=reach)).collect();
            assert!(turns(&numbers) == naive(&numbers), "{size} players, reach {reach}");
        }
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
    assert_eq!(Replay::record(Circle::every(9, 2).unwrap().into(), |_| Err("stop")).err(), Some("stop"));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_circle_agrees_with_the_list(numbers in numbers(200)) {
        prop_assert_eq!(turns(&numbers), naive(&numbers));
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
