//! The state of the chart: its k and the selected size of circle. The chart shows who is left out
//! of 1, 2, 3, … players under the "every k-th" rule.

use crate::app::keys::OverlayAction;
use crate::left_out::{Game, Rule};

#[derive(Clone, Copy, Debug)]
pub struct Chart {
    k: i64,
    size: usize,
}

impl Chart {
    const MAX_PLAYERS: usize = 2000;

    /// Opens on the k and the size of `game`. Uses k = 2 if the rule has no k, and size 1 if the
    /// game is too large for the chart.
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

    /// Returns whether `action` chose the selected circle.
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
