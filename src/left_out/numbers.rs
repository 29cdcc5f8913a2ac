//! The players' numbers, stored in 32 bits each where they fit. Each turn of a large game waits on
//! a cache miss for one number, so a smaller array makes the game faster.

use std::hint::black_box;

use super::memory::{OutOfMemory, reserve};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Numbers {
    /// By seat, the low 32 bits of the number.
    low: Vec<i32>,
    /// By seat, what to add to `low`, in units of 2³². The list stops at its last non-zero entry.
    high: Vec<i32>,
}

impl Numbers {
    /// `count` is the length of `numbers`, and is used to reserve memory.
    pub fn collect(count: usize, numbers: impl Iterator<Item = i64>) -> Result<Self, OutOfMemory> {
        let mut all = Self::default();
        reserve(&mut all.low, count)?;
        for number in numbers {
            all.push(number)?;
        }
        Ok(all)
    }

    pub fn len(&self) -> usize {
        self.low.len()
    }

    #[inline]
    pub fn push(&mut self, number: i64) -> Result<(), OutOfMemory> {
        let seat = self.len();
        let low = number as i32;
        reserve(&mut self.low, 1)?;
        self.low.push(low);
        if number != i64::from(low) {
            let missing = seat + 1 - self.high.len();
            reserve(&mut self.high, missing)?;
            self.high.resize(seat, 0);
            let high = number.wrapping_sub(low.into()) >> 32;
            self.high.push(high as i32);
        }
        Ok(())
    }

    pub fn get(&self, seat: usize) -> i64 {
        let high = self.high.get(seat).map_or(0, |&high| i64::from(high) << 32);
        high.wrapping_add(self.low[seat].into())
    }

    /// Whether any number takes the full 64 bits.
    pub fn is_wide(&self) -> bool {
        !self.high.is_empty()
    }

    /// Prefetches the numbers near this seat. Safe Rust has no prefetch instruction, so this reads
    /// one number from each cache line and discards the result.
    pub fn prefetch(&self, seat: usize) {
        const PER_CACHE_LINE: usize = 16;
        const LINES: usize = 6;
        let first = seat.saturating_sub((LINES - 1) * PER_CACHE_LINE / 2);
        if let Some(near) = self.low.get(first..first + LINES * PER_CACHE_LINE) {
            let mut mixed = 0;
            for line in 0..LINES {
                mixed ^= near[line * PER_CACHE_LINE];
            }
            black_box(mixed);
        }
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = i64> {
        (0..self.len()).map(|seat| self.get(seat))
    }
}
