//! A line of typed text.

use super::action::OverlayAction;

#[derive(Clone, Debug, Default)]
pub struct Field(String);

impl Field {
    /// As long as a path can be, and no longer, whatever is pasted in.
    const MOST_BYTES: usize = 4096;

    pub fn text(&self) -> &str {
        &self.0
    }

    pub(super) fn edit(&mut self, action: OverlayAction) {
        match action {
            OverlayAction::Type(c) if self.0.len() < Self::MOST_BYTES => self.0.push(c),
            OverlayAction::Erase => drop(self.0.pop()),
            OverlayAction::EraseAll => self.0.clear(),
            _ => {}
        }
    }
}
