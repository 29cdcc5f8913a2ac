//! The numbers in a program's output, without its words.

use std::ops::Range;

use crate::jungle::Position;

/// Each number in order. One that is no coordinate, such as `10.44`, is `None`.
pub struct Numbers(Vec<Option<i32>>);

impl Numbers {
    pub fn of(output: &str) -> Self {
        let mut numbers = Vec::new();
        let mut rest = output;
        while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
            let sign = if rest[..start].ends_with(['-', '−']) { -1 } else { 1 };
            let (whole, after_whole) = split_digits(&rest[start..]);
            let (fraction, after) = match after_whole.strip_prefix('.') {
                Some(after_point) => split_digits(after_point),
                None => ("", after_whole),
            };
            let is_whole = fraction.chars().all(|digit| digit == '0');
            let size = whole.parse::<i32>().ok().filter(|_| is_whole);
            numbers.push(size.map(|size| sign * size));
            rest = after;
        }
        Self(numbers)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Each place within `span` where the square's x stands, with its y next.
    pub fn places(
        &self,
        square: Position,
        span: Range<usize>,
    ) -> impl DoubleEndedIterator<Item = usize> {
        let pair = [Some(square.x), Some(square.y)];
        let starts = span.start..span.end.saturating_sub(1);
        starts.filter(move |&place| self.0[place..place + 2] == pair)
    }

    pub fn has(&self, square: Position, span: Range<usize>) -> bool {
        self.places(square, span).next().is_some()
    }
}

/// The digits at the start of `text`, and what follows them.
fn split_digits(text: &str) -> (&str, &str) {
    let end = text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len());
    text.split_at(end)
}
