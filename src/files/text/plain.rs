//! The line that nearly every large file is made of: two numbers with one separator between them.

/// So many digits cannot overflow. A longer number is left to the general reader.
const MAX_DIGITS: usize = 16;

/// The numbers of such a line at the start of `bytes`, and what follows its line break.
pub fn pair(bytes: &[u8]) -> Option<(i64, i64, &[u8])> {
    let (first, rest) = number(bytes)?;
    let [b' ' | b'\t' | b',' | b';', rest @ ..] = rest else { return None };
    let (sign, rest) = match rest {
        [b'-', unsigned @ ..] => (-1, unsigned),
        unsigned => (1, unsigned),
    };
    let (second, rest) = number(rest)?;
    let ([b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) = rest else { return None };
    Some((first, sign * second, rest))
}

/// The value of the digits at the start of `bytes`, and what follows them.
fn number(bytes: &[u8]) -> Option<(i64, &[u8])> {
    let mut value = 0;
    let mut digits = 0;
    for byte in bytes.iter().take(MAX_DIGITS) {
        if !byte.is_ascii_digit() {
            break;
        }
        value = 10 * value + i64::from(byte - b'0');
        digits += 1;
    }
    (digits > 0).then(|| (value, &bytes[digits..]))
}
