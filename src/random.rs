//! A seeded random number generator. Every dealt island and circle depends on it, so its output for
//! a seed must never change.
//!
//! The raw bits come from PCG, which is a fixed algorithm. A library may change how it maps those
//! bits to a range, so this module does that mapping itself.

use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A random index below `len`. It uses 32-bit draws on every platform, so the result does not
    /// depend on the size of `usize`.
    pub fn index(&mut self, len: usize) -> usize {
        scaled(len as u128, 32, || self.0.next_u32().into()) as usize
    }

    pub fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start() + self.index(range.clone().count()) as i32
    }

    /// A random number below `end`, using 64-bit draws.
    pub fn below(&mut self, end: u64) -> u64 {
        scaled(end.into(), 64, || self.0.next_u64().into()) as u64
    }

    /// Removes and returns a random item. The order of the remaining items is not preserved.
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> T {
        items.swap_remove(self.index(items.len()))
    }
}

/// A random number below `end`: multiplies `end` by a random fraction in [0, 1), and rounds down.
///
/// Each `draw` gives `bits` binary digits of the fraction. If further digits could carry into the
/// integer part of the product, a second draw supplies them.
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
