//! The message shown when the window is too small for the game.

use ratatui::prelude::*;

use super::style;
use super::widgets::Prose;
use crate::app::{Action, key_for};

pub struct TooSmall {
    pub needed: Size,
}

impl Widget for TooSmall {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let needed = format!("Marooned needs {}×{}.", self.needed.width, self.needed.height);
        let quit = key_for(Action::Quit);
        let actual = format!("This is {}×{}. {quit} quits.", area.width, area.height);
        let text = vec![
            Line::styled("More room, please", style::HEADING),
            Line::styled(needed, style::TEXT),
            Line::styled(actual, style::MUTED),
        ];
        buffer.set_style(area, style::PAGE);
        Prose::new(text, area.width).centred().render(area, buffer);
    }
}
