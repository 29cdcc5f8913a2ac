//! The ways in which a circle can be played.

use super::numbers::Numbers;

/// How a circle is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    pub rule: Rule,
    /// The player who acts first.
    pub first: usize,
}

impl Variant {
    pub const USUAL: Self = Self { rule: Rule::Ahead, first: 1 };
}

/// What is counted, and from whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// The count is the actor's own N, and the actor is place 0.
    Ahead,
    /// The count is always this k, and the actor is place 1.
    EveryKth(i64),
    /// The first turn counts to this number. Each later turn counts to the N of the player just
    /// removed. That player's neighbour acts next and is counted as 1: the neighbour ahead, or the
    /// one behind if N is negative.
    Password(i64),
}

impl Rule {
    /// Whether the players' own numbers play any part.
    pub fn uses_numbers(self) -> bool {
        !matches!(self, Self::EveryKth(_))
    }

    /// Converts a count of `number` to an offset from the actor, among the players still standing.
    pub fn places(self, number: i64) -> i64 {
        if self == Self::Ahead { number } else { number - number.signum() }
    }

    /// The number to count on a turn. `actor` is the actor's seat, and `emptied` is the seat of the
    /// player last removed.
    pub(super) fn count(self, numbers: &Numbers, actor: usize, emptied: Option<usize>) -> i64 {
        match (self, emptied) {
            (Self::Ahead, _) => numbers.get(actor),
            (Self::Password(_), Some(emptied)) => numbers.get(emptied),
            (Self::EveryKth(count) | Self::Password(count), _) => count,
        }
    }
}
