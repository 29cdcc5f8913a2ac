//! Fallible allocation for the lists that grow with the number of players. Running out of memory
//! then gives an error instead of an abort.

use std::hint::black_box;

/// The headroom to leave for all other allocations, which abort the program if they fail.
const SPARE_BYTES: usize = 8 << 20;
/// A list of up to this size skips the check for headroom.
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
    // Hold a spare block while the list grows, to check that memory is left for other allocations.
    let mut spare = Vec::<u8>::new();
    if (items.len() + more) * size_of::<T>() > SMALL_BYTES {
        spare.try_reserve_exact(SPARE_BYTES).map_err(|_| OutOfMemory)?;
    }
    let grown = items.try_reserve(more).map_err(|_| OutOfMemory);
    // Stop the compiler from optimising away the unused allocation.
    black_box(spare);
    grown
}
