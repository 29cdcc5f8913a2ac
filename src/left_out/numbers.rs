//! The players' numbers, in half the space where they allow it. A turn waits for one of them to come
//! from memory, so the less room they take, the faster a large game goes.

use std::hint::black_box;
use std::ops::Range;

use super::memory::{OutOfMemory, reserve};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Numbers {
    low: Vec<i32>,
    /// What must be added to each, in units of 2³². It ends at the last number that needs any.
    high: Vec<i32>,
}

impl Numbers {
    pub fn collect(count: usize, mut numbers: impl Iterator<Item = i64>) -> Result<Self, OutOfMemory> {
        let mut all = Self::default();
        reserve(&mut all.low, count)?;
        numbers.try_for_each(|number| all.push(number))?;
        Ok(all)
    }

    pub fn len(&self) -> usize {
        self.low.len()
    }

    #[inline(always)]
    pub fn push(&mut self, number: i64) -> Result<(), OutOfMemory> {
        let (seat, low) = (self.len(), number as i32);
        reserve(&mut self.low, 1)?;
        self.low.push(low);
        if number != i64::from(low) {
            let missing = seat + 1 - self.high.len();
            reserve(&mut self.high, missing)?;
            self.high.resize(seat, 0);
            self.high.push((number.wrapping_sub(low.into()) >> 32) as i32);
        }
        Ok(())
    }

    #[inline]
    pub fn get(&self, seat: usize) -> i64 {
        let high = self.high.get(seat).map_or(0, |&high| i64::from(high) << 32);
        high.wrapping_add(self.low[seat].into())
    }

    /// Whether any number takes the full 64 bits.
    pub fn is_wide(&self) -> bool {
        !self.high.is_empty()
    }

    /// Sets one of these numbers on its way from memory, before it is known which: all of a short run,
    /// and of a long one the address of its page. A read that nothing waits for is safe Rust's prefetch.
    #[inline(always)]
    pub fn fetch(&self, seats: Range<usize>) {
        const PER_CACHE_LINE: usize = 16;
        let read = |seat: usize| self.low.get(seat).copied().unwrap_or_default();
        black_box(if seats.len() <= 4 * PER_CACHE_LINE {
            (0..4).fold(read(seats.end - 1), |all, line| all ^ read(seats.start + line * PER_CACHE_LINE))
        } else {
            read(seats.start + seats.len() / 2)
        });
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = i64> {
        (0..self.len()).map(|seat| self.get(seat))
    }
}
