//! The inference rules of the Wilds solver. Each rule takes the known facts and a square or one or
//! two numbers, and returns new facts or a contradiction.
//!
//! Apart from plain counting, every rule is a case analysis: it lists the possible places or ways,
//! and keeps the facts that hold in all of them.

use std::ops::ControlFlow;

use crate::jungle::deal::ways::{Number, each_way};
use crate::jungle::model::{Facts, Place, Places, Position, Squares};

/// The classes of inference rule, from easiest to hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Technique {
    Counting,
    Shapes,
    OneNumber,
    TwoNumbers,
}

impl Technique {
    pub const ALL: [Self; 4] = [Self::Counting, Self::Shapes, Self::OneNumber, Self::TwoNumbers];

    /// The next easier technique. `Counting` is the easiest, and returns itself.
    pub fn easier(self) -> Self {
        match self {
            Self::Counting | Self::Shapes => Self::Counting,
            Self::OneNumber => Self::Shapes,
            Self::TwoNumbers => Self::OneNumber,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deduction {
    /// Plain counting, as in Tracker: either the number already has all its hazards, or every
    /// unsettled neighbour must hold one.
    Count(Number),
    /// If no body fits on this square, the square is safe.
    NoPlace(Position),
    /// Proves whatever is true of every body that could cover this known hazard.
    RoundHazard(Position),
    /// Proves whatever is true in every arrangement of bodies that satisfies this number.
    Ways(Number),
    /// Proves whatever is true in every arrangement of bodies that satisfies both numbers.
    WaysOfTwo(Number, Number),
}

/// The facts are inconsistent. This happens only in the dealer, which tries out invented numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contradiction;

impl Deduction {
    /// The facts that this deduction proves, leaving out those already in `known`.
    pub fn proves(self, places: &Places, known: &Facts) -> Result<Facts, Contradiction> {
        let proved = match self {
            Self::Count(number) => by_count(places, known, number)?,
            Self::NoPlace(at) => match places.possible_through(at, known).next() {
                Some(_) => Facts::default(),
                None => Facts::all_safe(Squares::of(at)),
            },
            Self::RoundHazard(at) => {
                let bodies = places.possible_through(at, known).map(Place::facts);
                bodies.reduce(Facts::common).ok_or(Contradiction)?
            }
            Self::Ways(number) => by_ways(places, known, &[number])?,
            Self::WaysOfTwo(first, second) => by_ways(places, known, &[first, second])?,
        };
        Ok(proved.within(known.unsettled()))
    }
}

fn by_count(places: &Places, known: &Facts, number: Number) -> Result<Facts, Contradiction> {
    let around = places.around(number.at);
    let open = around - known.settled();
    let found = (around & known.hazards).len();
    let lacks = usize::from(number.shows).checked_sub(found).ok_or(Contradiction)?;
    if lacks > open.len() {
        Err(Contradiction)
    } else if lacks == 0 {
        Ok(Facts::all_safe(open))
    } else if lacks == open.len() {
        Ok(Facts::all_hazards(open))
    } else {
        Ok(Facts::default())
    }
}

/// The new facts that hold in every arrangement of bodies that satisfies `numbers`.
fn by_ways(places: &Places, known: &Facts, numbers: &[Number]) -> Result<Facts, Contradiction> {
    let mut agreed: Option<Facts> = None;
    let allow_all = |_: &Facts| true;
    let _ = each_way(places, known, numbers, allow_all, &mut |_, way| {
        let common = match agreed {
            Some(so_far) => so_far.common(*way),
            None => way.within(known.unsettled()),
        };
        agreed = Some(common);
        if common.is_empty() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    agreed.ok_or(Contradiction)
}
