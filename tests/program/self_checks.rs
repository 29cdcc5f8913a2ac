//! Wrong programs that students write, and the circle and the island on which each gives itself away.

use std::collections::BTreeSet;

use marooned::left_out::Circle;

use crate::Folder;

const MANUAL: &str = include_str!("../../assets/docs/teaching.md");

#[track_caller]
fn assert_in_manual(rows: impl Iterator<Item = String>) {
    let table: String = rows.collect();
    assert!(MANUAL.contains(&format!("---|\n{table}\n")), "the manual should have:\n{table}");
}

#[derive(Clone, Copy, PartialEq)]
enum CircleSlip {
    None,
    ActorIsOne,
    NeighbourIsZero,
    SkipsNext,
    ActorsNeighbour,
    SameActor,
    PlayerBehind,
    WrapsAtFullSize,
    Clamps,
    FirstN,
    RemovedN,
    StaleNs,
    CountsRemoved,
    SkipsActor,
    Backwards,
}

const CIRCLE_SLIPS: [(CircleSlip, &str); 15] = [
    (CircleSlip::None, "may be right"),
    (CircleSlip::ActorIsOne, "counts the actor as 1"),
    (CircleSlip::NeighbourIsZero, "counts the actor's neighbour as 0"),
    (
        CircleSlip::SkipsNext,
        "removes at j and goes on from j + 1, though the next player has moved up to j",
    ),
    (
        CircleSlip::ActorsNeighbour,
        "passes the turn to the actor's neighbour, and not the removed player's",
    ),
    (CircleSlip::SameActor, "lets the actor go on acting until they are removed"),
    (CircleSlip::PlayerBehind, "passes the turn to the player behind the removed one"),
    (
        CircleSlip::WrapsAtFullSize,
        "wraps round at the number who began, before the number still standing",
    ),
    (CircleSlip::Clamps, "clamps the next index to the end of the list, and does not wrap it"),
    (CircleSlip::FirstN, "uses player 1's N on every turn"),
    (CircleSlip::RemovedN, "takes the next N from the removed player"),
    (CircleSlip::StaleNs, "removes from the list of players, but not from the list of Ns"),
    (CircleSlip::CountsRemoved, "counts the places of removed players too"),
    (
        CircleSlip::SkipsActor,
        "leaves the actor out of the count, so that nobody removes themselves",
    ),
    (CircleSlip::Backwards, "counts backwards"),
];

/// The exercise on a plain list, with one slip. Players are counted from 0 until the answer.
fn left_out(numbers: &[usize], slip: CircleSlip) -> usize {
    use CircleSlip::*;
    let (mut players, mut at, mut last_removed) = (Vec::from_iter(0..numbers.len()), 0, 0);
    while let size @ 2.. = players.len() {
        let n = match slip {
            FirstN => numbers[0],
            RemovedN => numbers[last_removed],
            StaleNs => numbers[at],
            _ => numbers[players[at]],
        };
        let target = match slip {
            ActorIsOne => at + n - 1,
            NeighbourIsZero => at + n + 1,
            CountsRemoved => {
                players.partition_point(|&player| player < (players[at] + n) % numbers.len())
            }
            SkipsActor => at + 1 + (n - 1) % (size - 1),
            Backwards => at + size - n % size,
            WrapsAtFullSize => (at + n) % numbers.len(),
            _ => at + n,
        } % size;
        last_removed = players.remove(target);
        at = match slip {
            SkipsNext => target + 1,
            ActorsNeighbour => at + usize::from(target > at),
            SameActor => at - usize::from(target < at),
            PlayerBehind => target + size - 2,
            Clamps => target.min(size - 2),
            _ => target,
        } % (size - 1);
    }
    players[0] + 1
}

#[test]
fn the_self_check_circle_is_the_first_found_on_which_every_slip_has_its_own_answer() {
    let circle = |seed: u64| -> Vec<usize> {
        let drawn = |player: u64| xxhash_rust::xxh64::xxh64(&player.to_le_bytes(), seed) % 20 + 1;
        (0..20).map(|player| drawn(player) as usize).collect()
    };
    let answers = |numbers: &[usize]| CIRCLE_SLIPS.map(|(slip, _)| left_out(numbers, slip));
    let separates =
        |numbers: &Vec<usize>| BTreeSet::from(answers(numbers)).len() == CIRCLE_SLIPS.len();
    let numbers = (0..100_000).map(circle).find(separates).unwrap();

    let file: String = (1..).zip(&numbers).map(|(player, n)| format!("{player} {n}\n")).collect();
    assert_eq!(include_str!("../../assets/circles/self-check.txt"), file);
    assert_eq!(
        Circle::new(numbers.iter().map(|&n| n as i64).collect()).unwrap().left_out(),
        answers(&numbers)[0]
    );
    assert_in_manual(
        answers(&numbers)
            .iter()
            .zip(CIRCLE_SLIPS)
            .map(|(answer, (_, slip))| format!("| {answer} | {slip} |\n")),
    );
}

#[derive(Clone, Copy, PartialEq)]
enum WalkSlip {
    None,
    SwapsAxes,
    NorthIsMinus,
    AnyXAndAnyY,
    XOrY,
    EndsOnShore,
}

const WALK_SLIPS: [(WalkSlip, &str); 6] = [
    (WalkSlip::None, "may be right"),
    (WalkSlip::SwapsAxes, "swaps the axes, in reading the file or in moving"),
    (WalkSlip::NorthIsMinus, "takes North for -y, as rows on a screen go"),
    (WalkSlip::XOrY, "is consumed where a hazard has the same x or the same y"),
    (WalkSlip::AnyXAndAnyY, "matches x and y separately: one hazard's x with another's y"),
    (WalkSlip::EndsOnShore, "ends the loop on reaching the shore"),
];

const SELF_CHECK_ISLAND: &str = include_str!("../../assets/islands/self-check.txt");
const MOVES: &str = "EENNWNNNNNNNNEEEEE";

/// The exercise with one slip: the move on which it ends, and how.
fn ending(slip: WalkSlip) -> (usize, &'static str) {
    use WalkSlip::*;
    let numbers: Vec<i32> =
        SELF_CHECK_ISLAND.split_whitespace().map(|number| number.parse().unwrap()).collect();
    let square =
        |pair: &[i32]| if slip == SwapsAxes { (pair[1], pair[0]) } else { (pair[0], pair[1]) };
    let (boat, hazards) = (square(&numbers), Vec::from_iter(numbers[2..].chunks(2).map(square)));
    let (mut x, mut y) = (0, 0);
    for (step, way) in (1..).zip(MOVES.chars()) {
        let (east, north) = (
            i32::from(way == 'E') - i32::from(way == 'W'),
            i32::from(way == 'N') - i32::from(way == 'S'),
        );
        (x, y) = match slip {
            NorthIsMinus => (x + east, y - north),
            _ => (x + east, y + north),
        };
        let (has_x, has_y) =
            (hazards.iter().any(|at| at.0 == x), hazards.iter().any(|at| at.1 == y));
        let is_consumed = match slip {
            AnyXAndAnyY => has_x && has_y,
            XOrY => has_x || has_y,
            _ => hazards.contains(&(x, y)),
        };
        if is_consumed {
            return (step, "consumed");
        } else if (x, y) == boat {
            return (step, "escaped");
        } else if slip == EndsOnShore && x.abs().max(y.abs()) == 10 {
            return (step, "reached the shore");
        }
    }
    panic!("the moves ran out")
}

#[test]
fn on_the_self_check_island_every_slip_ends_the_walk_on_a_move_of_its_own() {
    let right = Folder::with(&[("unknowns", SELF_CHECK_ISLAND)]).feed("walk", MOVES);
    assert!(
        right.out.contains("escaped.\nYou took 18 steps")
            && ending(WalkSlip::None) == (18, "escaped")
    );
    let moves: BTreeSet<_> = WALK_SLIPS.iter().map(|&(slip, _)| ending(slip).0).collect();
    assert_eq!(moves.len(), WALK_SLIPS.len());
    assert!(MANUAL.contains(MOVES));
    assert_in_manual(
        WALK_SLIPS
            .iter()
            .map(|&(slip, told)| format!("| {} | {} | {told} |\n", ending(slip).0, ending(slip).1)),
    );
}
