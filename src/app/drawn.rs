//! The layout of the last frame, as far as input handling needs it.

use ratatui::layout::{Position, Rect};

use super::keys::Action;

/// Where the last frame put things. Widgets fill this in as they draw, so that a click is matched
/// against the layout that the user saw.
#[derive(Debug, Default)]
pub struct Drawn {
    /// The clickable areas and their actions. Where areas overlap, the later entry wins.
    targets: Vec<(Rect, Option<Action>)>,
    /// The position of the player or of the selected row. The terminal's cursor is put there, for
    /// screen readers and magnifiers.
    pub focus: Option<Position>,
    /// How many lines of the help did not fit.
    pub help_overflow: usize,
    /// How many seats the circle was drawn with, if it was on show.
    pub circle_seats: Option<usize>,
    /// How many parts the open page of an explanation was cut into, so that each would fit.
    pub page_parts: Option<usize>,
    /// The window was too small to show the game.
    pub is_too_small: bool,
}

impl Drawn {
    pub fn on_click(&mut self, area: Rect, action: impl Into<Action>) {
        self.targets.push((area, Some(action.into())));
    }

    /// Disables clicks in `area`, by covering any targets that were added before.
    pub fn ignore_clicks(&mut self, area: Rect) {
        self.targets.push((area, None));
    }

    pub fn action_at(&self, cell: Position) -> Option<Action> {
        let &(_, action) = self.targets.iter().rfind(|(area, _)| area.contains(cell))?;
        action
    }
}
