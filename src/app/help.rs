//! Where the reader is in the help.

use super::action::OverlayAction;
use super::topic::Topic;

#[derive(Clone, Copy, Debug)]
pub struct Help {
    pub topic: Topic,
    pub scroll: usize,
}

impl Help {
    pub(super) fn at(topic: Topic) -> Self {
        Self { topic, scroll: 0 }
    }

    pub(super) fn act(&mut self, action: OverlayAction) {
        let turned = |by: usize| Self::at(Topic::ALL[(self.topic as usize + by) % Topic::ALL.len()]);
        match action {
            OverlayAction::Move(rows) => self.scroll = self.scroll.saturating_add_signed(rows),
            OverlayAction::Left => *self = turned(Topic::ALL.len() - 1),
            OverlayAction::Right => *self = turned(1),
            _ => {}
        }
    }
}
