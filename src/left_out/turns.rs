//! The rule of a turn.

use super::standing::Standing;

/// One removal. Players are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Who counts.
    pub actor: usize,
    /// The actor's number.
    pub number: i64,
    /// Who leaves the circle, which may be the actor.
    pub removed: usize,
    /// Who acts next or, after the last turn, is left out.
    pub next: usize,
    /// How many stood in the circle when the turn began.
    pub standing: usize,
}

/// The turns of a game, in order. See [`Circle::turns`](super::Circle::turns).
#[derive(Clone, Debug)]
pub struct Turns<'a> {
    numbers: &'a [i64],
    standing: Standing,
    actor_seat: usize,
    actor_rank: usize,
    actor_number: i64,
}

impl<'a> Turns<'a> {
    pub(super) fn new(numbers: &'a [i64]) -> Self {
        Self { numbers, standing: Standing::all(numbers.len()), actor_seat: 0, actor_rank: 0, actor_number: numbers[0] }
    }
}

/// The rank that lies `places` ahead of `rank` in a circle of `standing`.
pub(super) fn ahead(rank: usize, places: i64, standing: usize) -> usize {
    let rank = rank + places.rem_euclid(standing as i64) as usize;
    if rank < standing { rank } else { rank - standing }
}

impl Iterator for Turns<'_> {
    type Item = Turn;

    #[inline]
    fn next(&mut self) -> Option<Turn> {
        let standing = self.standing.len();
        if standing == 1 {
            return None;
        }
        let target = ahead(self.actor_rank, self.actor_number, standing);
        let wraps = target + 1 == standing;

        // The next actor's number is a cache miss that the next turn waits for, so it is asked
        // for first, and the removal is done while it comes.
        let next = self.standing.seat(if wraps { 0 } else { target + 1 });
        let next_number = self.numbers[next];
        let removed = self.standing.just_before(next);
        let removed = removed.unwrap_or_else(|| self.standing.seat(target));
        self.standing.remove(removed);

        let turn = Turn {
            actor: self.actor_seat + 1,
            number: self.actor_number,
            removed: removed + 1,
            next: next + 1,
            standing,
        };
        self.actor_seat = next;
        self.actor_rank = if wraps { 0 } else { target };
        self.actor_number = next_number;
        Some(turn)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.standing.len() - 1;
        (left, Some(left))
    }
}

impl ExactSizeIterator for Turns<'_> {}
