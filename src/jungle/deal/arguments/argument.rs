//! One argument, and what it proves. A *case* is a place, or a set of places, that it has to look at.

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
    /// The shapes bound what the first number takes from the squares that it shares with the second.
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
        let safe = |at| Facts { safe: Squares::of(at), ..Facts::default() };
        let proved = match self {
            Self::Count(number) => {
                settled(known.open(number), known.lacks(number)..=known.lacks(number))
            }
            Self::Fit(at) | Self::Strike(at) => {
                let is_left = |place: &&Place| {
                    self.method() == Method::Fit || known.objection(&place.facts()).is_none()
                };
                let mut left = known.places_through(at).filter(is_left).map(Place::facts);
                match known.facts.hazards.contains(at) {
                    _ if known.places_through(at).nth(max_cases).is_some() => None,
                    true => left.reduce(Facts::common),
                    false => left.next().is_none().then(|| safe(at)),
                }
                .unwrap_or_default()
            }
            Self::Ways(number) => agreed(known, &[number], max_cases),
            Self::WaysOfTwo(first, second) => agreed(known, &[first, second], max_cases),
            Self::Share(first, second) => {
                let (taken, lacks) = (known.taken_from_shared(first, second), known.lacks(second));
                let elsewhere =
                    lacks.saturating_sub(*taken.end())..=lacks.saturating_sub(*taken.start());
                settled(known.open(second) - known.open(first), elsewhere)
            }
            Self::Suppose(at) => {
                let left: Vec<_> = known
                    .places_through(at)
                    .filter(|place| known.objection(&place.facts()).is_none())
                    .collect();
                let all_fail = left.len() <= max_cases
                    && left.iter().all(|place| known.number_left_no_way(at, place).is_some());
                if all_fail { safe(at) } else { Facts::default() }
            }
        };
        proved.within(Squares::ALL - known.facts.settled())
    }
}

impl Knowledge<'_> {
    /// How many hazards `first` can have on the open squares that it shares with `second`, by the shapes alone.
    pub fn taken_from_shared(&self, first: Number, second: Number) -> RangeInclusive<usize> {
        let shared = self.open(first) & self.open(second);
        let (alone, mut least, mut most) =
            (Knowledge { numbers: Vec::new(), ..*self }, usize::MAX, 0);
        let _ = alone.each_way(&[first], &mut |_, way| {
            let taken = (way.hazards & shared).len();
            (least, most) = (least.min(taken), most.max(taken));
            ControlFlow::Continue(())
        });
        least..=most
    }
}

/// What follows for `squares`, of which so many hold hazards.
fn settled(squares: Squares, hazards: RangeInclusive<usize>) -> Facts {
    match hazards.into_inner() {
        (_, 0) => Facts { safe: squares, ..Facts::default() },
        (least, _) if least == squares.len() => Facts { hazards: squares, ..Facts::default() },
        _ => Facts::default(),
    }
}

fn agreed(known: &Knowledge, subjects: &[Number], max_cases: usize) -> Facts {
    let open = Squares::ALL - known.facts.settled();
    let (mut agreed, mut cases) = (Facts { safe: open, hazards: open }, 0);
    let search = known.each_way(subjects, &mut |_, way| {
        (agreed, cases) = (agreed.common(*way), cases + 1);
        if cases > max_cases || agreed.settled().is_empty() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    if search.is_continue() && cases > 0 { agreed } else { Facts::default() }
}
