//! Separates the numbers in a program's output from its words.

use std::ops::Range;

use crate::jungle::Position;

const MINUS_SIGNS: [char; 2] = ['-', '−'];

struct Number {
    /// `None` if it cannot be a coordinate, such as `10.44`.
    value: Option<i32>,
    /// Where it is in the text, with its sign.
    bytes: Range<usize>,
}

/// Each number of a text, in order. The methods refer to a number by its index.
pub struct Numbers(Vec<Number>);

impl Numbers {
    pub fn of(text: &str) -> Self {
        let mut numbers = Vec::new();
        let mut rest = text;
        while let Some(first_digit) = rest.find(|c: char| c.is_ascii_digit()) {
            let (before, from_digit) = rest.split_at(first_digit);
            let before_sign = before.strip_suffix(MINUS_SIGNS);
            let sign = if before_sign.is_some() { -1 } else { 1 };
            let (whole, after_whole) = split_digits(from_digit);
            let (fraction, after) = match after_whole.strip_prefix('.').map(split_digits) {
                Some(("", _)) | None => ("", after_whole),
                Some(parts) => parts,
            };
            let is_whole = fraction.chars().all(|digit| digit == '0');
            let size = whole.parse::<i32>().ok().filter(|_| is_whole);
            let start = text.len() - rest.len() + before_sign.unwrap_or(before).len();
            let bytes = start..text.len() - after.len();
            numbers.push(Number { value: size.map(|size| sign * size), bytes });
            rest = after;
        }
        Self(numbers)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Where the number starts in the text.
    pub fn offset(&self, index: usize) -> usize {
        self.0[index].bytes.start
    }

    /// The square whose x is the number at `index`, and whose y is the next number.
    pub fn square(&self, index: usize) -> Option<Position> {
        let x = self.0.get(index)?.value?;
        let y = self.0.get(index + 1)?.value?;
        Some(Position::new(x, y))
    }

    /// Finds where `square` appears in `span` as two consecutive numbers, x and then y. Yields the
    /// index of each such x.
    pub fn find(
        &self,
        square: Position,
        span: Range<usize>,
    ) -> impl DoubleEndedIterator<Item = usize> {
        let starts = span.start..span.end.saturating_sub(1);
        starts.filter(move |&index| self.square(index) == Some(square))
    }

    pub fn has(&self, square: Position, span: Range<usize>) -> bool {
        self.find(square, span).next().is_some()
    }

    /// Matches `squares` greedily as a subsequence of the numbers, and returns the index of each
    /// match. Stops at the first square that is missing.
    pub fn follow(&self, squares: impl IntoIterator<Item = Position>) -> Vec<usize> {
        let mut from = 0;
        let find_next = |square| {
            let index = self.find(square, from..self.count()).next()?;
            from = index + 2;
            Some(index)
        };
        squares.into_iter().map_while(find_next).collect()
    }
}

/// A line without its numbers, and without the spaces that may pad them.
pub fn without_numbers(line: &str) -> String {
    let mut words = String::new();
    let mut from = 0;
    for number in Numbers::of(line).0 {
        words += &line[from..number.bytes.start];
        from = number.bytes.end;
    }
    words += &line[from..];
    words.replace(|c: char| c.is_whitespace() || c == '+', "")
}

/// The digits at the start of `text`, and what follows them.
fn split_digits(text: &str) -> (&str, &str) {
    let end = text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len());
    text.split_at(end)
}
