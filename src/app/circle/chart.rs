//! The chart of who is left out of 1, 2, 3, … players when every k-th goes: which k it shows, and
//! which size is pointed at.

use crate::app::keys::OverlayAction;
use crate::left_out::{Game, Rule};

#[derive(Clone, Copy, Debug)]
pub struct Chart {
    k: i64,
    size: usize,
}

impl Chart {
    const MAX_PLAYERS: usize = 2000;

    /// Opens on the k and the size of `game`, as far as the chart has them.
    pub fn near(game: &Game) -> Self {
        let k = match game.rule() {
            Rule::EveryKth(k) => k,
            Rule::Ahead | Rule::Password(_) => 2,
        };
        let size = if game.size() <= Self::MAX_PLAYERS { game.size() } else { 1 };
        Self { k, size }
    }

    pub fn k(self) -> i64 {
        self.k
    }

    pub fn size(self) -> usize {
        self.size
    }

    /// Says whether the circle that is pointed at was chosen.
    pub fn act(&mut self, action: OverlayAction) -> bool {
        match action {
            OverlayAction::Move(down) => self.k = self.k.saturating_sub(down as i64).max(1),
            OverlayAction::Left => self.size -= 1,
            OverlayAction::Right => self.size += 1,
            OverlayAction::Click(size) => self.size = size,
            OverlayAction::Accept | OverlayAction::Edit(_) => {}
        }
        self.size = self.size.clamp(1, Self::MAX_PLAYERS);
        action == OverlayAction::Accept
    }
}
