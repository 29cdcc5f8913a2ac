//! Letters on the squares near the player, so that one key names any of them.

use super::action::Aim;
use crate::jungle::{Fact, Position, Walk};

/// For the eight neighbours, row by row from the North-West. These never move, and agree with `hjkl`.
const NEIGHBOURS: &str = "ykuhlbjn";
/// For squares farther off. The keys that aim, and the one that quits, are left out.
const OTHERS: &str = "adeiomprtvwxzc";
const REACH: i32 = 7;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Labels(Vec<(char, Position)>);

impl Labels {
    pub(super) fn round_player(walk: &Walk, aim: Aim) -> Self {
        /// A square that touches no number counts as this much farther off.
        const OUT_OF_SIGHT: u32 = 2;
        let (view, here) = (walk.view(), walk.view().position());
        let is_offered = |at: Position| match aim {
            Aim::Go => walk.is_next_step(at) && walk.belief(at) != Some(Fact::Hazard),
            Aim::Flag | Aim::MarkSafe => walk.belief(at).is_none() || walk.marked(at).is_some(),
        };
        let is_in_sight = |at: Position| at.neighbours().into_iter().any(|near| view.number(near).is_some());
        let mut others: Vec<_> =
            here.block(REACH).filter(|&at| !here.neighbours().contains(&at) && is_offered(at)).collect();
        others.sort_by_cached_key(|&at| at.distance(here) + if is_in_sight(at) { 0 } else { OUT_OF_SIGHT });
        let neighbours = NEIGHBOURS.chars().zip(here.neighbours()).filter(|&(_, at)| is_offered(at));
        Self(neighbours.chain(OTHERS.chars().zip(others)).collect())
    }

    pub fn label(&self, at: Position) -> Option<char> {
        self.0.iter().find(|&&(_, square)| square == at).map(|&(label, _)| label)
    }

    pub(super) fn square(&self, label: char) -> Option<Position> {
        self.0.iter().find(|&&(listed, _)| listed == label).map(|&(_, at)| at)
    }
}
