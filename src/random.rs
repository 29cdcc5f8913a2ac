//! Chance from a seed. Every dealt island and circle depends on this file, so what it gives may
//! never change.
//!
//! PCG is a fixed algorithm. How a library cuts its numbers down to a range is not, so that is done
//! here.

use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// An index below `len`, drawn in 32 bits so that the size of `usize` does not matter.
    pub fn index(&mut self, len: usize) -> usize {
        scaled(len as u128, 32, || self.0.next_u32().into()) as usize
    }

    pub fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start() + self.index(range.clone().count()) as i32
    }

    /// A number below `end`, drawn in 64 bits.
    pub fn below(&mut self, end: u64) -> u64 {
        scaled(end.into(), 64, || self.0.next_u64().into()) as u64
    }

    /// Removes one of `items`, which are not kept in order.
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> T {
        items.swap_remove(self.index(items.len()))
    }
}

/// `end` times a random fraction of so many `bits`, rounded down. Where more digits of the fraction
/// could carry into the result, they are drawn too.
fn scaled(end: u128, bits: u32, mut draw: impl FnMut() -> u128) -> u128 {
    // These are fixed-point numbers, with `bits` binary places.
    let one = 1 << bits;
    let product = draw() * end;
    let could_carry = product % one + end > one;
    let carry = if could_carry { (draw() * end) >> bits } else { 0 };
    (product + carry) >> bits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_draw_is_made_only_where_it_could_carry() {
        let result_and_unused_draws = |draws: [u128; 2]| {
            let mut draws = draws.into_iter();
            let result = scaled(3, 8, || draws.next().unwrap());
            (result, draws.len())
        };
        assert_eq!(result_and_unused_draws([84, 255]), (0, 1));
        assert_eq!(result_and_unused_draws([85, 85]), (0, 0));
        assert_eq!(result_and_unused_draws([85, 86]), (1, 0));
    }
}
