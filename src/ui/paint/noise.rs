//! Scatter that needs no state.

/// A number that looks random and depends on the place alone.
pub fn noise(x: i32, y: i32) -> usize {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77);
    ((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 16) as usize
}
