//! Letters on the squares near the player, so that one key names any of them.

use crate::jungle::{Fact, Position, Walk};

/// For the eight neighbours, row by row from the North-West. These never move, and agree with `hjkl`.
const NEIGHBOURS: &str = "ykuhlbjn";
/// For squares farther off. The keys that are pressed between two letters are left out.
const OTHERS: &str = "adeimoprvwxz";
const REACH: i32 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letters {
    neighbours: Vec<(char, Position)>,
    /// The likeliest first. Only as many as there are letters have one at a time.
    others: Vec<Position>,
    first_lettered: usize,
}

impl Letters {
    pub fn round_player(walk: &Walk) -> Self {
        let (view, here) = (walk.view(), walk.view().position());
        let is_open = |at: Position| walk.belief(at).is_none() || walk.marked(at).is_some();
        let is_in_sight = |at: Position| at.neighbours().into_iter().any(|near| view.number(near).is_some());
        // In Wilds a body reaches two squares past the numbers' sight.
        let is_by = |at: Position, reach, wanted: &dyn Fn(Position) -> bool| {
            view.ground(at).is_some()
                && at.block(reach).any(|near| view.ground(near) == view.ground(at) && wanted(near))
        };
        let is_loose_end = |at| walk.belief(at) == Some(Fact::Hazard) && walk.body(at).is_none();
        let rank = |at: Position| {
            let likely = [
                is_in_sight(at) || is_by(at, 1, &is_loose_end),
                is_by(at, 2, &is_loose_end),
                walk.marked(at).is_some() || is_by(at, 2, &is_in_sight),
            ];
            likely.into_iter().position(|holds| holds)
        };
        let others = here.block(REACH).filter(|&at| !here.neighbours().contains(&at) && is_open(at));
        let mut others: Vec<_> = others.filter_map(|at| Some((rank(at)?, at.distance(here), at))).collect();
        others.sort_unstable();
        let neighbours = NEIGHBOURS.chars().zip(here.neighbours()).filter(|&(_, at)| is_open(at)).collect();
        Self { neighbours, others: others.into_iter().map(|(.., at)| at).collect(), first_lettered: 0 }
    }

    /// Whether some squares have no letter just now.
    pub fn has_more(&self) -> bool {
        self.others.len() > OTHERS.len()
    }

    /// Moves the letters on to the next squares.
    pub fn moved_on(&self) -> Self {
        let next = self.first_lettered + OTHERS.len();
        Self { first_lettered: if next < self.others.len() { next } else { 0 }, ..self.clone() }
    }

    fn all(&self) -> impl Iterator<Item = (char, Position)> {
        self.neighbours.iter().copied().chain(OTHERS.chars().zip(self.others[self.first_lettered..].iter().copied()))
    }

    pub fn label(&self, at: Position) -> Option<char> {
        self.all().find(|&(_, square)| square == at).map(|(label, _)| label)
    }

    pub fn square(&self, label: char) -> Option<Position> {
        self.all().find(|&(listed, _)| listed == label).map(|(_, at)| at)
    }
}
