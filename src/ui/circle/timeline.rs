//! The row that shows the playback's speed and position. A click on its slider seeks to that turn.

use std::cmp::Ordering;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use crate::app::{CircleAction, Drawn, Playback, Scene};
use crate::english::grouped;
use crate::ui::style;
use crate::ui::text::{line_width, width};

/// The least width at which the timeline says "turn 3 of 9" instead of just "3".
const COLUMNS_FOR_WORDS: u16 = 60;

pub struct Timeline<'a> {
    pub playback: &'a Playback,
}

impl StatefulWidget for Timeline<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let replay = self.playback.replay();
        let is_under_way = !matches!(self.playback.scene(), Scene::Resting(_));
        let turn = if is_under_way { replay.played() + 1 } else { replay.played() };
        let length = replay.length();
        let counter = |turn: usize| {
            if area.width >= COLUMNS_FOR_WORDS {
                format!(" turn {} of {} ", grouped(turn as u64), grouped(length as u64))
            } else {
                format!(" {} ", grouped(turn as u64))
            }
        };

        let state = self.state();
        let widths = [Length(line_width(&state)), Fill(1), Length(width(&counter(length)))];
        let [left, middle, right] = Layout::horizontal(widths).areas(area);
        buffer.set_style(area, style::PANEL);
        state.render(left, buffer);
        drawn.on_click(left, CircleAction::PlayPause);
        Slider { turn, length }.render(middle, buffer, drawn);
        Line::styled(counter(turn), style::TEXT).right_aligned().render(right, buffer);
    }
}

impl Timeline<'_> {
    fn state(&self) -> Line<'static> {
        let (state, style) = if self.playback.is_playing() {
            ("playing", style::TEXT)
        } else if self.playback.replay().is_over() {
            ("over", style::HEADING)
        } else {
            ("paused", style::HEADING)
        };
        let speed = format!("{}×", self.playback.speed());
        Span::styled(format!(" {state:7} "), style)
            + Span::styled(format!("{speed:5}"), style::MUTED)
    }
}

/// A line from the start of the game to its end, with a knob at `turn`.
struct Slider {
    turn: usize,
    length: usize,
}

impl StatefulWidget for Slider {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { turn, length } = self;
        let last = usize::from(area.width.saturating_sub(1).max(1));
        // A circle of one has no turns, and is at its end.
        let knob = (turn * last + length / 2).checked_div(length).unwrap_or(last);
        for (index, cell) in area.columns().enumerate() {
            let glyph = match index.cmp(&knob) {
                Ordering::Less => Span::styled("━", style::ACCENT),
                Ordering::Equal => Span::styled("●", style::HEADING),
                Ordering::Greater => Span::styled("─", style::FAINT),
            };
            glyph.render(cell, buffer);
            drawn.on_click(cell, CircleAction::ToTurn((index * length + last / 2) / last));
        }
    }
}
