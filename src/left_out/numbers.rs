//! The players' numbers, in half the space where they allow it. A turn waits for one of them to come
//! from memory, so the less room they take, the faster a large game goes.

use super::memory::{OutOfMemory, reserve};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Numbers {
    low: Vec<i32>,
    /// What must be added to each, in units of 2³². It ends at the last number that needs any.
    high: Vec<i32>,
}

impl Numbers {
    pub fn collect(numbers: impl ExactSizeIterator<Item = i64>) -> Result<Self, OutOfMemory> {
        let mut all = Self::default();
        reserve(&mut all.low, numbers.len())?;
        numbers.into_iter().try_for_each(|number| all.push(number))?;
        Ok(all)
    }

    pub fn len(&self) -> usize {
        self.low.len()
    }

    #[inline]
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

    pub fn iter(&self) -> impl ExactSizeIterator<Item = i64> {
        (0..self.len()).map(|seat| self.get(seat))
    }
}
