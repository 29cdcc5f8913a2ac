//! One argument, and what it proves.
//!
//! A *case* is a place, or a set of places, that an argument has to look at.

use std::ops::{ControlFlow, RangeInclusive};

use super::knowledge::Knowledge;
use crate::jungle::deal::ways::Number;
use crate::jungle::model::{Facts, Place, Position, Squares};

/// The plainest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumDiscriminants)]
#[strum_discriminants(name(Method), derive(PartialOrd, Ord, strum::VariantArray))]
pub enum Argument {
    /// The number is full, or needs all that it has left.
    Count(Number),
    /// No body fits on the square or, if it is a known hazard, all its places agree.
    Fit(Position),
    /// The same, once the places that some number objects to are struck out.
    Strike(Position),
    /// All the ways to give the number agree.
    Ways(Number),
    /// The shapes bound what the first number takes from the squares shared with the second.
    Share(Number, Number),
    /// Each place that is left through the square leaves some number no way.
    Suppose(Position),
    /// All the ways to give both numbers agree.
    WaysOfTwo(Number, Number),
}

impl Method {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;
}

impl Argument {
    pub fn method(self) -> Method {
        self.into()
    }

    /// The numbers that it is about.
    pub fn subjects(self) -> Vec<Number> {
        match self {
            Self::Count(number) | Self::Ways(number) => vec![number],
            Self::Share(first, second) | Self::WaysOfTwo(first, second) => vec![first, second],
            Self::Fit(_) | Self::Strike(_) | Self::Suppose(_) => Vec::new(),
        }
    }

    /// What it adds to `known`, if it has no more than `max_cases`.
    pub fn proves(self, known: &Knowledge, max_cases: usize) -> Facts {
        let proved = match self {
            Self::Count(number) => {
                let lacks = known.lacks(number);
                by_count(known.open(number), lacks..=lacks)
            }
            Self::Fit(at) => by_places(known, at, max_cases, |_| true),
            Self::Strike(at) => by_places(known, at, max_cases, |facts| known.allows(facts)),
            Self::Ways(number) => by_ways(known, &[number], max_cases),
            Self::Share(first, second) => by_sharing(known, first, second),
            Self::Suppose(at) => by_supposing(known, at, max_cases),
            Self::WaysOfTwo(first, second) => by_ways(known, &[first, second], max_cases),
        };
        proved.within(known.facts.unsettled())
    }
}

/// What follows for `squares`, given the least and the most `hazards` that they hold.
fn by_count(squares: Squares, hazards: RangeInclusive<usize>) -> Facts {
    if *hazards.end() == 0 {
        Facts::all_safe(squares)
    } else if *hazards.start() == squares.len() {
        Facts::all_hazards(squares)
    } else {
        Facts::default()
    }
}

/// What follows from the places through `at` whose facts are allowed.
fn by_places(
    known: &Knowledge,
    at: Position,
    max_cases: usize,
    is_allowed: impl Fn(&Facts) -> bool,
) -> Facts {
    let has_too_many_cases = known.places_through(at).nth(max_cases).is_some();
    if has_too_many_cases {
        return Facts::default();
    }
    let mut left = known.places_through(at).map(Place::facts).filter(is_allowed);
    if known.facts.hazards.contains(at) {
        left.reduce(Facts::common).unwrap_or_default()
    } else if left.next().is_none() {
        Facts::all_safe(Squares::of(at))
    } else {
        Facts::default()
    }
}

/// The new facts on which all the ways to give `subjects` agree.
fn by_ways(known: &Knowledge, subjects: &[Number], max_cases: usize) -> Facts {
    let open = known.facts.unsettled();
    let mut agreed = Facts { safe: open, hazards: open };
    let mut cases = 0;
    let search = known.each_way(subjects, &mut |_, way| {
        agreed = agreed.common(*way);
        cases += 1;
        if cases > max_cases || agreed.is_empty() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    if search.is_continue() && cases > 0 { agreed } else { Facts::default() }
}

/// What follows for the squares of `second` that it does not share with `first`.
fn by_sharing(known: &Knowledge, first: Number, second: Number) -> Facts {
    let taken = known.taken_from_shared(first, second);
    let lacks = known.lacks(second);
    let least_elsewhere = lacks.saturating_sub(*taken.end());
    let most_elsewhere = lacks.saturating_sub(*taken.start());
    by_count(known.open(second) - known.open(first), least_elsewhere..=most_elsewhere)
}

fn by_supposing(known: &Knowledge, at: Position, max_cases: usize) -> Facts {
    let left: Vec<_> = known.allowed_places_through(at).collect();
    let fails = |place: &&Place| known.numbers_left_no_way(at, place).next().is_some();
    if left.len() <= max_cases && left.iter().all(fails) {
        Facts::all_safe(Squares::of(at))
    } else {
        Facts::default()
    }
}
