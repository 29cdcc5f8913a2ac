//! A jungle program's output, matched against the expected walk.

use std::ops::Range;

use super::LINE_BREAKS;
use super::numbers::Numbers;
use crate::cases::case::Trip;

pub struct Transcript<'a> {
    pub(super) trip: &'a Trip,
    pub(super) text: &'a str,
    /// The program's standard error. It is used for wording only, and is not searched for squares.
    pub(super) errors: &'a str,
    pub(super) numbers: Numbers,
    /// For each step, the index in `numbers` of its square. Stops before the first missing step.
    pub(super) squares: Vec<usize>,
}

impl<'a> Transcript<'a> {
    pub fn new(trip: &'a Trip, text: &'a str) -> Self {
        let numbers = Numbers::of(text);
        let squares = numbers.follow(trip.steps().iter().map(|step| step.to));
        Self { trip, text, errors: "", numbers, squares }
    }

    pub fn with_errors(self, errors: &'a str) -> Self {
        Self { errors, ..self }
    }

    /// The zero-based index of the first step whose square is not printed after the earlier
    /// squares.
    pub(super) fn missing_step(&self) -> Option<usize> {
        let found = self.squares.len();
        (found < self.trip.steps().len()).then_some(found)
    }

    /// The indices of the numbers after the last correct square.
    pub(super) fn rest(&self) -> Range<usize> {
        self.squares.last().map_or(0, |index| index + 2)..self.numbers.count()
    }

    pub(super) fn has_boat(&self) -> bool {
        self.numbers.has(self.trip.island().boat(), 0..self.numbers.count())
    }

    /// The byte range of the line with a step's square. Covers several lines if x and y are on
    /// different lines.
    pub(super) fn line_of(&self, step: usize) -> Option<Range<usize>> {
        self.squares.get(step).map(|&index| self.line_at(index))
    }

    fn line_at(&self, index: usize) -> Range<usize> {
        let x = self.numbers.offset(index);
        let y = self.numbers.offset(index + 1);
        let start = self.text[..x].rfind(LINE_BREAKS).map_or(0, |line_break| line_break + 1);
        let end = self.text[y..].find(LINE_BREAKS).map_or(self.text.len(), |length| y + length);
        start..end
    }

    /// The output up to the last mention of the walk's final square, including the rest of that
    /// line.
    pub(super) fn up_to_last_square(&self) -> &'a str {
        let last = self.numbers.find(self.trip.last_step().to, 0..self.numbers.count()).next_back();
        last.map_or(self.text, |index| &self.text[..self.line_at(index).end])
    }

    /// Splits the text after the line with the last correct square.
    pub fn split_at_last_square(&self) -> (&'a str, &'a str) {
        let last_line = self.squares.len().checked_sub(1).and_then(|step| self.line_of(step));
        self.text.split_at(last_line.map_or(0, |line| line.end))
    }
}
