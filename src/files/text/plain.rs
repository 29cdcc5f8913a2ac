//! The line that nearly every large file is made of: two numbers, and one separator between them.

/// The numbers of such a line at the start of `bytes`, and what follows its line break.
pub fn pair(bytes: &[u8]) -> Option<(i64, i64, &[u8])> {
    let (first, [b' ' | b'\t' | b',' | b';', rest @ ..]) = digits(bytes)? else { return None };
    let (sign, rest) = rest.strip_prefix(b"-").map_or((1, rest), |rest| (-1, rest));
    let (second, [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) = digits(rest)? else {
        return None;
    };
    Some((first, sign * second, rest))
}

/// Up to 16 digits, which cannot overflow.
fn digits(bytes: &[u8]) -> Option<(i64, &[u8])> {
    let digits = bytes.iter().take(16).take_while(|byte| byte.is_ascii_digit());
    let (value, count) = digits
        .fold((0, 0), |(value, count), digit| (10 * value + i64::from(digit - b'0'), count + 1));
    (count > 0).then(|| (value, &bytes[count..]))
}
