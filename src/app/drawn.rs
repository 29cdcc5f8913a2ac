//! What the last frame showed, as far as input depends on it.

use ratatui::layout::{Position, Rect};

use super::keys::Action;

/// Widgets fill this in as they draw, so the mouse is read against the layout that the user saw.
#[derive(Debug, Default)]
pub struct Drawn {
    /// What a click does. Later entries lie on top.
    targets: Vec<(Rect, Option<Action>)>,
    /// The player or the chosen row. The terminal's cursor goes there, for screen readers and
    /// magnifiers.
    pub focus: Option<Position>,
    /// How many lines of the help did not fit.
    pub help_overflow: usize,
    /// How many players had a seat, if the circle was on show.
    pub circle_seats: Option<usize>,
    /// How many parts the open page of an explanation was cut into, so that each would fit.
    pub page_parts: Option<usize>,
    /// The window was too small to show the game.
    pub cramped: bool,
}

impl Drawn {
    pub fn on_click(&mut self, area: Rect, action: impl Into<Action>) {
        self.targets.push((area, Some(action.into())));
    }

    /// Covers whatever took clicks in `area` before.
    pub fn ignore_clicks(&mut self, area: Rect) {
        self.targets.push((area, None));
    }

    pub fn action_at(&self, cell: Position) -> Option<Action> {
        let &(_, action) = self.targets.iter().rfind(|(area, _)| area.contains(cell))?;
        action
    }
}
