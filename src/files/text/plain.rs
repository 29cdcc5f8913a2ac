//! The line that nearly every large file is made of: two numbers, and one separator between them.

/// The numbers of such a line at the start of `bytes`, and what follows its line break.
#[inline]
pub fn pair(bytes: &[u8]) -> Option<(i64, i64, &[u8])> {
    let (first, [b' ' | b'\t' | b',' | b';', rest @ ..]) = digits(bytes)? else { return None };
    let (sign, rest) = rest.strip_prefix(b"-").map_or((1, rest), |rest| (-1, rest));
    let (second, [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) = digits(rest)? else { return None };
    Some((first, sign * second, rest))
}

/// Up to 16 digits, eight at a time. `None` also near the end of `bytes`.
#[inline(always)]
fn digits(bytes: &[u8]) -> Option<(i64, &[u8])> {
    const POWERS: [u64; 9] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];
    let (mut value, mut count) = eight_digits(*bytes.first_chunk()?);
    if count == 8 {
        let (low, more) = eight_digits(*bytes[8..].first_chunk()?);
        (value, count) = (value * POWERS[more] + low, count + more);
    }
    (count > 0).then(|| (value as i64, &bytes[count..]))
}

/// The value of the digits that `bytes` start with, and how many those are. It takes no branch, since a
/// wrong guess at a number's length costs more than all this arithmetic.
#[inline]
fn eight_digits(bytes: [u8; 8]) -> (u64, usize) {
    const EACH_BYTE: u64 = u64::MAX / 0xff;
    let values = u64::from_le_bytes(bytes) ^ (0x30 * EACH_BYTE);
    let above_nine = (values.wrapping_add(0x76 * EACH_BYTE) | values) & (0x80 * EACH_BYTE);
    let count = above_nine.trailing_zeros() / 8;
    // With zeros shifted in at the front, neighbours are joined into pairs, then fours, then all eight.
    let ones = values.unbounded_shl(64 - 8 * count);
    let pairs = (ones * 10 + (ones >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000).wrapping_add(fours >> 32) & 0xffff_ffff, count as usize)
}
