//! The fast path for large files. It parses a "plain" line: two numbers with one separator.

/// Few enough digits to rule out overflow. A longer number is left to the general tokeniser.
const MAX_DIGITS: usize = 16;

/// Parses a plain line at the start of `bytes`. Returns its numbers and the bytes after the line.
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
