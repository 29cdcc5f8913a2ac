//! Asking for the memory that grows with the number of players, so that a refusal is an error.

use std::hint::black_box;

/// What must be left over for everything else, whose failure would end the program.
const SPARE_BYTES: usize = 8 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfMemory;

pub fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<(), OutOfMemory> {
    if items.capacity() - items.len() >= more {
        return Ok(());
    }
    let mut spare = Vec::<u8>::new();
    if (items.len() + more) * size_of::<T>() > SPARE_BYTES / 16 {
        spare.try_reserve_exact(SPARE_BYTES).map_err(|_| OutOfMemory)?;
    }
    let grown = items.try_reserve(more).map_err(|_| OutOfMemory);
    black_box(spare);
    grown
}
