//! The inference rules of the `Reasoner`. An argument takes the current knowledge, and returns the
//! new facts that it proves.
//!
//! Most arguments are a case analysis, where a *case* is one place or one way (a set of places).
//! The caller limits the number of cases, so that a person can follow the argument.

use std::ops::{ControlFlow, RangeInclusive};

use super::knowledge::Knowledge;
use crate::jungle::deal::ways::Number;
use crate::jungle::model::{Facts, Place, Position, Squares};

/// An inference rule applied to a square or to numbers. The variants go from simplest to hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumDiscriminants)]
#[strum_discriminants(name(Method), derive(PartialOrd, Ord, strum::VariantArray))]
pub enum Argument {
    /// The number already has all its hazards, or needs a hazard on every open neighbour.
    Count(Number),
    /// If no body fits on the square, it is safe. If the square is a known hazard, this proves
    /// whatever is true of every body that could cover it.
    Fit(Position),
    /// Like `Fit`, after eliminating each place that would leave some number with too many hazards
    /// or too few.
    Strike(Position),
    /// Lists every arrangement of bodies that satisfies the number, and proves whatever is true in
    /// all of them.
    Ways(Number),
    /// The shapes limit how many of the first number's hazards lie on squares shared with the
    /// second number. That limit can settle the second number's other squares.
    Share(Number, Number),
    /// Proof by contradiction: the square is safe if every body that could still cover it would
    /// make some number impossible to satisfy.
    Suppose(Position),
    /// Like `Ways`, but each arrangement of bodies must satisfy both numbers.
    WaysOfTwo(Number, Number),
}

impl Method {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;
}

impl Argument {
    pub fn method(self) -> Method {
        self.into()
    }

    /// The numbers to which the argument is applied.
    pub fn subjects(self) -> Vec<Number> {
        match self {
            Self::Count(number) | Self::Ways(number) => vec![number],
            Self::Share(first, second) | Self::WaysOfTwo(first, second) => vec![first, second],
            Self::Fit(_) | Self::Strike(_) | Self::Suppose(_) => Vec::new(),
        }
    }

    /// The facts that this argument proves, leaving out those already in `known`. Empty if the
    /// argument needs more than `max_cases` cases.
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

/// The facts that follow when the count of hazards on `squares` lies in the range `hazards`.
fn by_count(squares: Squares, hazards: RangeInclusive<usize>) -> Facts {
    if *hazards.end() == 0 {
        Facts::all_safe(squares)
    } else if *hazards.start() == squares.len() {
        Facts::all_hazards(squares)
    } else {
        Facts::default()
    }
}

/// Case analysis over the possible places that cover `at` and pass `is_allowed`.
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

/// The new facts that hold in every arrangement of bodies that satisfies `subjects`.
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

/// The facts that follow for the open neighbours of `second` that are not neighbours of `first`.
fn by_sharing(known: &Knowledge, first: Number, second: Number) -> Facts {
    let taken = known.taken_from_shared(first, second);
    let lacks = known.lacks(second);
    let least_elsewhere = lacks.saturating_sub(*taken.end());
    let most_elsewhere = lacks.saturating_sub(*taken.start());
    by_count(known.open(second) - known.open(first), least_elsewhere..=most_elsewhere)
}

fn by_supposing(known: &Knowledge, at: Position, max_cases: usize) -> Facts {
    let left: Vec<_> = known.allowed_places_through(at).collect();
    let fails = |place: &&Place| known.unsatisfiable_numbers(at, place).next().is_some();
    if left.len() <= max_cases && left.iter().all(fails) {
        Facts::all_safe(Squares::of(at))
    } else {
        Facts::default()
    }
}
