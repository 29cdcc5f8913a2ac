//! Reserves the memory that grows with the number of players, so that running out is an error.

use std::hint::black_box;

/// What must be left over for all other allocations, since their failure would end the program.
const SPARE_BYTES: usize = 8 << 20;
/// A list no larger than this is not worth the check for spare memory.
const SMALL_BYTES: usize = SPARE_BYTES / 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfMemory;

/// Makes room for `more` items.
#[inline]
pub fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<(), OutOfMemory> {
    if items.capacity() - items.len() >= more { Ok(()) } else { grow(items, more) }
}

#[cold]
fn grow<T>(items: &mut Vec<T>, more: usize) -> Result<(), OutOfMemory> {
    // Holding the spare memory while the list grows shows that there is room for both.
    let mut spare = Vec::<u8>::new();
    if (items.len() + more) * size_of::<T>() > SMALL_BYTES {
        spare.try_reserve_exact(SPARE_BYTES).map_err(|_| OutOfMemory)?;
    }
    let grown = items.try_reserve(more).map_err(|_| OutOfMemory);
    // Otherwise the compiler may remove an allocation that is never used.
    black_box(spare);
    grown
}
