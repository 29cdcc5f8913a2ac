//! Playing a game, turn by turn.

use super::memory::OutOfMemory;
use super::numbers::Numbers;
use super::standing::Standing;
use super::variant::{Rule, Variant};

/// One removal. Players are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The player who counts.
    pub actor: usize,
    /// The actor's number.
    pub number: i64,
    /// The player who leaves the circle. It may be the actor.
    pub removed: usize,
    /// The player who acts next. After the last turn, the player who is left out.
    pub next: usize,
    /// The number of players standing when the turn began.
    pub standing: usize,
}

/// The turns of a game, in order. See [`Circle::turns`](super::Circle::turns).
#[derive(Clone, Debug)]
pub struct Turns<'a> {
    numbers: &'a Numbers,
    rule: Rule,
    standing: Standing,
    actor: Actor,
}

/// The player who acts next, and what they will count.
#[derive(Clone, Copy, Debug)]
struct Actor {
    seat: usize,
    rank: usize,
    count: i64,
}

impl<'a> Turns<'a> {
    pub(super) fn new(numbers: &'a Numbers, Variant { rule, first }: Variant) -> Self {
        let seat = first - 1;
        let actor = Actor { seat, rank: seat, count: rule.count(numbers, seat, None) };
        Self { numbers, rule, standing: Standing::all(numbers.len()), actor }
    }

    /// The players who still stand, in order.
    pub(crate) fn standing(&self) -> impl Iterator<Item = usize> {
        self.standing.seats().map(|seat| seat + 1)
    }

    /// Plays to the end, and returns the player who is left out. Each time half of a large circle
    /// has been removed, the rest are copied into a smaller circle, which fits the CPU cache
    /// better.
    pub(crate) fn left_out(mut self) -> usize {
        const FEW: usize = 5000;
        // Skip the copy if the numbers need 64 bits, because it would take too much memory.
        if self.standing.len() > FEW && !self.numbers.is_wide() {
            self.nth(self.standing.len() / 2);
            if let Ok(left_out) = self.left_out_of_copy() {
                return left_out;
            }
        }
        while self.next().is_some() {}
        self.actor.seat + 1
    }

    /// Finishes the game in a compacted copy of the circle. A player's seat in the copy is their
    /// rank in the original.
    fn left_out_of_copy(&self) -> Result<usize, OutOfMemory> {
        let numbers = self.standing.seats().map(|seat| self.numbers.get(seat));
        let numbers = Numbers::collect(self.standing.len(), numbers)?;
        let copy = Turns {
            numbers: &numbers,
            rule: self.rule,
            standing: Standing::all(numbers.len()),
            actor: Actor { seat: self.actor.rank, ..self.actor },
        };
        let rank = copy.left_out() - 1;
        Ok(self.standing.seat(rank) + 1)
    }

    /// Removes the player of rank `target`, and gives their seat. The next player ahead will act.
    fn remove_and_pass_ahead(&mut self, target: usize) -> usize {
        let is_last = target + 1 == self.standing.len();
        let follower = if is_last { 0 } else { target + 1 };
        // Loading the next actor's number is a cache miss, which would stall the next turn. So
        // start the load first, and do the removal while it is in flight.
        let seat = self.standing.seat_with_prefetch(follower, |seat| self.numbers.prefetch(seat));
        let count = self.rule.count(self.numbers, seat, None);
        let removed = self.standing.just_before(seat).unwrap_or_else(|| self.standing.seat(target));
        self.standing.remove(removed);
        let rank = if is_last { 0 } else { target };
        self.actor = Actor { seat, rank, count };
        removed
    }

    /// Removes the player of rank `target` under the password rule, and gives their seat. The
    /// neighbour ahead acts next, or the neighbour behind if the removed player's number is
    /// negative.
    fn remove_and_pass_by_number(&mut self, target: usize) -> usize {
        let removed = self.standing.seat(target);
        let count = self.numbers.get(removed);
        self.standing.remove(removed);
        let standing = self.standing.len();
        // The removed player's rank now belongs to the neighbour ahead.
        let places = if count < 0 { -1 } else { 0 };
        let rank = ahead(target % standing, places, standing);
        self.actor = Actor { seat: self.standing.seat(rank), rank, count };
        removed
    }
}

/// The rank that lies `places` ahead of `rank` in a circle of `standing`.
pub(super) fn ahead(rank: usize, places: i64, standing: usize) -> usize {
    let rank = rank + places.rem_euclid(standing as i64) as usize;
    if rank < standing { rank } else { rank - standing }
}

impl Iterator for Turns<'_> {
    type Item = Turn;

    fn next(&mut self) -> Option<Turn> {
        let standing = self.standing.len();
        if standing == 1 {
            return None;
        }
        let actor = self.actor;
        let target = ahead(actor.rank, self.rule.places(actor.count), standing);
        let removed = match self.rule {
            Rule::Ahead | Rule::EveryKth(_) => self.remove_and_pass_ahead(target),
            Rule::Password(_) => self.remove_and_pass_by_number(target),
        };
        Some(Turn {
            actor: actor.seat + 1,
            number: actor.count,
            removed: removed + 1,
            next: self.actor.seat + 1,
            standing,
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.standing.len() - 1;
        (left, Some(left))
    }
}

impl ExactSizeIterator for Turns<'_> {}
