use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::random::Random;
use crate::testing::{recorded, seeded};

/// The rules as a student would write them, on a plain list.
fn naive(numbers: &[i64]) -> Vec<Turn> {
    let mut players: Vec<u32> = (1..=numbers.len() as u32).collect();
    let mut at = 0;
    let mut turns = Vec::new();
    while players.len() > 1 {
        let standing = players.len();
        let actor = players[at] as usize;
        let number = numbers[actor - 1];
        at = (at as i128 + i128::from(number)).rem_euclid(standing as i128) as usize;
        let removed = players.remove(at) as usize;
        at %= players.len();
        let next = players[at] as usize;
        turns.push(Turn { actor, number, removed, next, standing });
    }
    turns
}

/// The password rule on a plain list, counting one player at a time but skipping whole laps.
/// Returns the order of removal.
fn naive_password(numbers: &[i64], first: usize, password: i64) -> Vec<usize> {
    let mut players: Vec<usize> = (1..=numbers.len()).collect();
    let mut at = first - 1;
    let mut count = password;
    let mut order = Vec::new();
    while players.len() > 1 {
        let standing = players.len();
        let step = if count > 0 { 1 } else { standing - 1 };
        let steps = (count.unsigned_abs() - 1) % standing as u64;
        for _ in 0..steps {
            at = (at + step) % standing;
        }
        let removed = players.remove(at);
        order.push(removed);
        count = numbers[removed - 1];
        if count <= 0 {
            at += players.len() - 1;
        }
        at %= players.len();
    }
    order.extend(players);
    order
}

fn game(numbers: &[i64], rule: Rule, first: usize) -> Result<Game, GameError> {
    let circle = Circle::new(numbers.to_vec()).unwrap();
    Game::from(circle).played_as(Variant { rule, first })
}

/// The order of removal, ending with the player left out. Also checks that a replay gives the same
/// turns.
fn order(numbers: &[i64], rule: Rule, first: usize) -> Vec<usize> {
    let game = game(numbers, rule, first).unwrap();
    let replay = recorded(game.clone());
    let replayed = (1..).map_while(|turn| replay.turn(turn));
    assert!(game.turns().eq(replayed));

    let mut order: Vec<usize> = game.turns().map(|turn| turn.removed).collect();
    order.push(replay.left_out());
    order
}

fn turns(numbers: &[i64]) -> Vec<Turn> {
    Circle::new(numbers.to_vec()).unwrap().turns().collect()
}

fn numbers(most: usize) -> impl Strategy<Value = Vec<i64>> {
    let number = prop_oneof![Just(0), Just(i64::MIN), Just(i64::MAX), -9..=9i64, any::<i64>()];
    prop::collection::vec(number, 1..most)
}

/// Numbers from `-reach` to `reach`.
fn random_numbers(size: usize, reach: i64, rng: &mut Random) -> Vec<i64> {
    let choices = 2 * reach as u64 + 1;
    (0..size).map(|_| (rng.below(choices) as i64).wrapping_sub(reach)).collect()
}

/// Replaces each 0, since the password rule refuses it.
fn without_zeros(numbers: Vec<i64>) -> Vec<i64> {
    numbers.into_iter().map(|number| if number == 0 { -1 } else { number }).collect()
}

#[test]
fn the_worked_circles_go_turn_by_turn_as_the_rules_say() {
    let tell = |turn: Turn| (turn.actor, turn.removed, turn.next);
    let told = |numbers| turns(numbers).into_iter().map(tell).collect::<Vec<_>>();
    assert_eq!(told(&[3, 5, 2, 6, 4]), [(1, 4, 5), (5, 5, 1), (1, 1, 2), (2, 3, 2)]);
    assert_eq!(told(&[1, 1, 2, 5, 6, 3]), [(1, 2, 3), (3, 5, 6), (6, 4, 6), (6, 6, 1), (1, 3, 1)]);
}

#[test]
fn the_published_password_games() {
    assert_eq!(order(&[2, 4, -1, 1], Rule::Password(2), 1), [2, 3, 1, 4]);
    assert_eq!(order(&[3, 1, 7, 2, 4, 8, 4], Rule::Password(20), 1), [6, 1, 4, 7, 2, 3, 5]);
}

#[test]
fn a_count_of_zero_is_refused() {
    assert_eq!(game(&[1, 0], Rule::Password(2), 1), Err(GameError::ZeroCount { player: 2 }));
    assert_eq!(game(&[1, 1], Rule::Password(0), 1), Err(GameError::ZeroPassword));

    let good = game(&[1, 1], Rule::Password(1), 1).unwrap();
    let what_ifs = [(1, 0)].into();
    assert_eq!(good.changed(&what_ifs), Err(GameError::ZeroCount { player: 1 }));
}

#[test]
fn a_missing_first_player_is_refused() {
    for first in [0, 3] {
        assert_eq!(game(&[1, 1], Rule::Ahead, first), Err(GameError::NoSuchPlayer { size: 2 }));
    }
}

#[test]
fn the_largest_classic_games_have_their_closed_forms() {
    let left_out = |size, k| Josephus::new(size, k).unwrap().left_out(1).unwrap();
    let size = 10u64.pow(18);
    assert_eq!(left_out(size, 1), size);

    let past_power_of_two = size - (1 << size.ilog2());
    assert_eq!(left_out(size, 2), 2 * past_power_of_two + 1);

    // The Josephus recurrence: adding one player moves the answer on by k.
    let with_one_fewer = left_out(size - 1, 100_000);
    assert_eq!(left_out(size, 100_000), (with_one_fewer + 100_000 - 1) % size + 1);

    assert!(Josephus::new(size + 1, 2).is_err());
    assert!(Josephus::new(10_000_001, 1_000_001).is_err());
}

#[test]
fn a_lone_player_is_left_out() {
    let circle = Circle::new(vec![7]).unwrap();
    assert_eq!(circle.turns().len(), 0);
    assert_eq!(circle.left_out(), 1);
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
    let boundaries = [64, 128, 1 << 10, 1 << 11, 1 << 14, 1 << 18];
    for size in boundaries.into_iter().flat_map(|boundary| boundary - 1..=boundary + 1) {
        // Small counts remove neighbouring players, which empties whole subtrees of `Standing`.
        // Large counts remove players evenly from all the subtrees.
        let reaches: &[i64] = if size < 1 << 17 { &[1, 70, i64::MAX] } else { &[i64::MAX] };
        for &reach in reaches {
            let numbers = random_numbers(size, reach, &mut rng);
            assert!(turns(&numbers) == naive(&numbers), "{size} players, reach {reach}");
        }
    }
}

#[test]
fn copying_the_rest_together_changes_no_answer() {
    let mut rng = Random::new(2);
    let cases = [(Rule::Ahead, 50_001), (Rule::EveryKth(3), 20_000), (Rule::Password(-7), 43_210)];
    for (rule, size) in cases {
        let numbers = without_zeros(random_numbers(size, 100_000, &mut rng));
        let game = game(&numbers, rule, size / 3).unwrap();
        let last_turn = game.turns().last().unwrap();
        assert_eq!(game.turns().left_out(), last_turn.next);
    }
}

#[test]
fn the_deepest_tree_agrees_with_the_josephus_recurrence() {
    const K: usize = 1_000_003;
    // The tree gains a fifth level between these sizes. `naive` is too slow for them.
    for size in [1 << 22, (1 << 22) + 1] {
        let mut seat = 0;
        for standing in 2..=size {
            seat = (seat + K) % standing;
        }
        assert_eq!(Circle::every(size, K as i64).unwrap().left_out(), seat + 1);
    }
}

#[test]
fn recording_stops_when_told_to() {
    let game = Circle::every(9, 2).unwrap().into();
    let stop = |_| Err(CircleError::Empty);
    assert_eq!(Replay::record(game, stop).err(), Some(CircleError::Empty));
}

#[test]
fn a_name_is_found_by_plain_letters() {
    let class =
        ["Łukasz Nowak", "Søren Holm", "Ayşe Yılmaz", "Jan Weiß", "Đức Trần", "王明", "汪明"];
    let mut names = Names::default();
    for (player, name) in (1..).zip(class) {
        names.add(player, name).unwrap();
    }
    for (player, typed) in (1..).zip(["lukasz", "soren", "yilmaz", "weiss", "duc", "王", "汪"]) {
        assert_eq!(names.matching(typed), [player], "{typed}");
    }
    assert_eq!(names.matching("łuk"), [1]);
}

/// Short jumps, which `seek` applies turn by turn, and long jumps, for which it rebuilds its state.
fn jumps() -> impl Strategy<Value = Vec<isize>> {
    prop::collection::vec(prop_oneof![-9..9isize, -1300..1300isize], 8)
}

/// Checks that `replay` is in the state reached after the first `played` of the `turns`.
fn assert_is_after(replay: &Replay, turns: &[Turn], played: usize) {
    let size = turns.len() + 1;
    let mut standing: Vec<usize> = (1..=size).collect();
    for turn in &turns[..played] {
        let rank = standing.binary_search(&turn.removed).unwrap();
        standing.remove(rank);
    }
    let actor = turns[..played].last().map_or(1, |turn| turn.next);
    assert_eq!(replay.played(), played);
    assert_eq!(replay.actor(), actor);
    assert_eq!(replay.turn(played + 1), turns.get(played).copied());
    for (places, &player) in (0..).zip(&standing) {
        assert_eq!(replay.ahead_of(standing[0], places), player);
    }

    let second_half = size / 2 + 1..size + 1;
    let standing_there = standing.iter().filter(|player| second_half.contains(player)).count();
    assert_eq!(replay.standing_among(second_half), standing_there);
    if let Some(last) = replay.turn(played) {
        assert_eq!(replay.ahead_of(last.removed, 1), actor);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_circle_agrees_with_the_list(numbers in numbers(200)) {
        prop_assert_eq!(turns(&numbers), naive(&numbers));
    }

    #[test]
    fn another_first_actor_turns_the_circle_round(
        mut numbers in numbers(150),
        first in any::<Index>(),
    ) {
        let size = numbers.len();
        let skipped = first.index(size);
        let played = order(&numbers, Rule::Ahead, skipped + 1);

        numbers.rotate_left(skipped);
        let turned_back = |turn: &Turn| (turn.removed - 1 + skipped) % size + 1;
        let expected: Vec<usize> = naive(&numbers).iter().map(turned_back).collect();
        prop_assert_eq!(&played[..size - 1], expected);
    }

    #[test]
    fn the_password_rule_agrees_with_the_list(numbers in numbers(150), first in any::<Index>()) {
        let numbers = without_zeros(numbers);
        let first = first.index(numbers.len()) + 1;
        let password = numbers[numbers.len() / 2];
        let played = order(&numbers, Rule::Password(password), first);
        prop_assert_eq!(played, naive_password(&numbers, first, password));
    }

    #[test]
    fn every_kth_is_the_same_by_list_by_play_and_by_formula(
        size in 1..700usize,
        k in prop_oneof![1..9i64, 1..2000i64, Just(i64::MAX)],
        first in any::<Index>(),
    ) {
        let first = first.index(size) + 1;
        let played = order(&vec![7; size], Rule::EveryKth(k), first);
        prop_assert_eq!(&played, &naive_password(&vec![k; size], first, k));

        let formula = Josephus::new(size as u64, k).unwrap();
        prop_assert_eq!(formula.left_out(first as u64), Ok(played[size - 1] as u64));
        prop_assert_eq!(formula.left_out(1).ok(), Josephus::series(k).nth(size - 1));
    }

    #[test]
    fn seeking_equals_stepping(numbers in numbers(1200), jumps in jumps()) {
        let turns = naive(&numbers);
        let mut replay = recorded(Circle::new(numbers).unwrap());
        for jump in jumps {
            let wanted = replay.played().saturating_add_signed(jump);
            replay.seek(wanted);
            assert_is_after(&replay, &turns, wanted.min(turns.len()));
        }
        for (turn, told) in (1..).zip(&turns) {
            prop_assert_eq!(replay.fate(told.removed), Fate::Removed { turn, by: told.actor });
        }
    }
}

#[test]
fn only_a_player_of_the_circle_has_a_number() {
    let circle = Circle::new(vec![3, -5]).unwrap();
    assert_eq!([0, 1, 2, 3].map(|player| circle.number(player)), [None, Some(3), Some(-5), None]);
}
