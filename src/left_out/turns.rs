//! Playing a game, turn by turn.

use super::numbers::Numbers;
use super::standing::Standing;
use super::variant::{Rule, Variant};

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
    numbers: &'a Numbers,
    rule: Rule,
    standing: Standing,
    actor: Actor,
}

#[derive(Clone, Copy, Debug)]
struct Actor {
    seat: usize,
    rank: usize,
    count: i64,
}

impl<'a> Turns<'a> {
    pub(super) fn new(numbers: &'a Numbers, Variant { rule, first }: Variant) -> Self {
        let actor =
            Actor { seat: first - 1, rank: first - 1, count: rule.count(numbers, first - 1, None) };
        Self { numbers, rule, standing: Standing::all(numbers.len()), actor }
    }

    /// The players who still stand, in order.
    pub(crate) fn standing(&self) -> impl Iterator<Item = usize> {
        self.standing.seats().map(|seat| seat + 1)
    }

    /// Plays to the end. Whenever half have gone, the rest are copied together, so that they fit a faster cache.
    pub(crate) fn left_out(mut self) -> usize {
        const FEW: usize = 5000;
        // Copies of 64-bit numbers would take too much memory.
        if self.standing.len() > FEW && !self.numbers.is_wide() {
            self.nth(self.standing.len() / 2);
            let rest = self.standing.seats().map(|seat| self.numbers.get(seat));
            if let Ok(numbers) = &Numbers::collect(self.standing.len(), rest) {
                let (standing, actor) =
                    (Standing::all(numbers.len()), Actor { seat: self.actor.rank, ..self.actor });
                return self
                    .standing
                    .seat(Turns { numbers, rule: self.rule, standing, actor }.left_out() - 1)
                    + 1;
            }
        }
        self.by_ref().for_each(drop);
        self.actor.seat + 1
    }

    /// Removes the player of rank `target`, and gives their seat and the next player ahead.
    fn pass_ahead(&mut self, target: usize) -> (usize, Actor) {
        let wraps = target + 1 == self.standing.len();
        // The next actor's number is a cache miss that the next turn waits for, so it is asked
        // for first, and the removal is done while it comes.
        let seat = self.standing.seat_with_prefetch(if wraps { 0 } else { target + 1 }, |seat| {
            self.numbers.fetch_near(seat)
        });
        let count = self.rule.count(self.numbers, seat, None);
        let removed = self.standing.just_before(seat).unwrap_or_else(|| self.standing.seat(target));
        self.standing.remove(removed);
        (removed, Actor { seat, rank: if wraps { 0 } else { target }, count })
    }

    /// The same, but gives the neighbour that the removed player's number points to.
    fn pass_by_number(&mut self, target: usize) -> (usize, Actor) {
        let removed = self.standing.seat(target);
        let count = self.numbers.get(removed);
        self.standing.remove(removed);
        let rank = ahead(target % self.standing.len(), count.signum().min(0), self.standing.len());
        (removed, Actor { seat: self.standing.seat(rank), rank, count })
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
        let (removed, next) = match self.rule {
            Rule::Ahead | Rule::EveryKth(_) => self.pass_ahead(target),
            Rule::Password(_) => self.pass_by_number(target),
        };
        self.actor = next;
        Some(Turn {
            actor: actor.seat + 1,
            number: actor.count,
            removed: removed + 1,
            next: next.seat + 1,
            standing,
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.standing.len() - 1;
        (left, Some(left))
    }
}

impl ExactSizeIterator for Turns<'_> {}
