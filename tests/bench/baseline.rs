//! The baseline for the `left-out` benchmark: the textbook O(n log n) solution with a Fenwick tree,
//! and no input validation. The benchmark runs its own binary with [`COMMAND`], so that the
//! baseline is timed as a whole process.

use std::fs;

pub const COMMAND: &str = "baseline";

/// Entry i counts the players standing in the last `lowest_bit(i)` seats up to seat i.
struct Fenwick(Vec<u32>);

impl Fenwick {
    fn full(players: usize) -> Self {
        let lowest_bit = |seat: usize| seat & seat.wrapping_neg();
        let count = |seat: usize| players.min(seat).saturating_sub(seat - lowest_bit(seat)) as u32;
        Self((0..players.next_power_of_two()).map(count).collect())
    }

    /// Finds the zero-based seat of the player with this rank, and adds `change` to that seat's
    /// count during the descent.
    fn find(&mut self, rank: usize, change: i32) -> usize {
        let mut seat = 0;
        let mut wanted = rank as u32;
        for bit in (0..self.0.len().ilog2()).rev() {
            let count = &mut self.0[seat | 1 << bit];
            if wanted < *count {
                *count = count.wrapping_add_signed(change);
            } else {
                wanted -= *count;
                seat |= 1 << bit;
            }
        }
        seat
    }
}

fn number_in(row: &str) -> i64 {
    let (_index, number) = row.split_once(' ').unwrap();
    number.parse().unwrap()
}

pub fn run(file: &str) {
    let text = fs::read_to_string(file).unwrap();
    let numbers: Vec<i64> = text.lines().map(number_in).collect();
    let mut standing = Fenwick::full(numbers.len());
    let mut actor = 0;
    for left in (1..numbers.len()).rev() {
        let number = numbers[standing.find(actor, 0)];
        let target = (actor as i64 + number).rem_euclid(left as i64 + 1) as usize;
        standing.find(target, -1);
        actor = if target == left { 0 } else { target };
    }
    println!("Player {} is left out.", standing.find(0, 0) + 1);
}
