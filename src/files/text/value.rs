//! Whether a piece of text is a whole number, and if not, why not.

use super::characters::{MINUS_SIGNS, narrowed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Whole(i64),
    Unfit(Unfit),
}

/// Why a token is not a whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    Word,
    Fraction,
    OutOfRange,
    /// `(5)`, which is how accounting formats write -5.
    Bracketed,
}

impl Value {
    pub fn of(text: &str) -> Self {
        let text = if text.is_ascii() { text } else { &narrowed(text) };
        let (sign, unsigned) = match text.strip_prefix(MINUS_SIGNS) {
            Some(unsigned) => (-1, unsigned),
            None => (1, text.strip_prefix('+').unwrap_or(text)),
        };
        let unsigned = without_zero_fraction(unsigned);
        if !unsigned.bytes().any(|byte| byte.is_ascii_digit()) {
            Self::Unfit(Unfit::Word)
        } else if has_only_digits(unsigned) {
            whole(sign, unsigned).map_or(Self::Unfit(Unfit::OutOfRange), Self::Whole)
        } else if is_fraction(unsigned) {
            Self::Unfit(Unfit::Fraction)
        } else {
            Self::Unfit(Unfit::Word)
        }
    }
}

/// `None` on overflow. The digits are parsed as `i128`, since `-i64::MIN` does not fit an `i64`.
fn whole(sign: i128, digits: &str) -> Option<i64> {
    let size: i128 = digits.parse().ok()?;
    i64::try_from(sign * size).ok()
}

fn has_only_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether it is written like `1/2`, `0.5` or `5e-1`.
fn is_fraction(text: &str) -> bool {
    match text.split_once('/') {
        Some((above, below)) => has_only_digits(above) && has_only_digits(below),
        None => text.parse::<f64>().is_ok(),
    }
}

/// Turns `3.0` into `3`. `3.000` is left alone, since it may mean three thousand.
fn without_zero_fraction(text: &str) -> &str {
    let Some((whole, fraction)) = text.split_once('.') else { return text };
    let is_zero = !fraction.is_empty() && fraction.bytes().all(|byte| byte == b'0');
    if !whole.is_empty() && is_zero && fraction != "000" { whole } else { text }
}
