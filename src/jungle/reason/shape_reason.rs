//! A step of reasoning that uses the shapes.

use crate::jungle::model::{Body, Fact, Hazard, Position};

/// One step of reasoning with shapes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShapeReason {
    /// What it settles. Never empty.
    pub squares: Vec<Position>,
    pub fact: Fact,
    /// The squares of the numbers that it uses: none, one or two.
    pub numbers: Vec<Position>,
    /// The hazards that it rests on.
    pub known: Vec<Position>,
    pub argument: Argument,
}

/// Why the squares of a [`ShapeReason`] are what they are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// This hazard's shape does not fit on the square without touching a known one, or at all.
    NoRoom(Hazard),
    /// The bodies that can cover this known hazard.
    Through(Position, Vec<Body>),
    /// Any such hazard on the square would make the first number too large.
    TooLarge(Hazard),
    /// The sets of bodies that give the numbers. Of those that differ only out of their sight, one.
    Ways(Vec<Vec<Body>>),
}

impl Argument {
    pub fn ways(&self) -> Vec<Vec<Body>> {
        match self {
            Self::NoRoom(_) | Self::TooLarge(_) => Vec::new(),
            Self::Through(_, bodies) => bodies.iter().map(|&body| vec![body]).collect(),
            Self::Ways(ways) => ways.clone(),
        }
    }
}
