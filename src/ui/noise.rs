//! Deterministic noise, for patterns that look random but stay the same from frame to frame.

/// A number that looks random, and depends on `x` and `y` alone.
pub fn noise(x: i32, y: i32) -> u16 {
    xxhash_rust::xxh64::xxh64(&x.to_le_bytes(), y as u64) as u16
}
