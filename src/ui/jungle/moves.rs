//! The latest moves of a classic walk.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::face::arrow;
use crate::english::grouped;
use crate::jungle::{Move, Outcome};
use crate::ui::style;
use crate::ui::text::shorten;

pub struct LatestMoves<'a> {
    pub moves: &'a [Move],
}

impl Widget for LatestMoves<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.height < 2 || self.moves.is_empty() {
            return;
        }
        let [title, list] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        Span::styled("Latest moves", style::STRONG).render(title, buffer);

        let first = self.moves.len().saturating_sub(list.height.into());
        for (index, row) in (first..self.moves.len()).zip(list.rows()) {
            let Move { direction, to, outcome } = self.moves[index];
            let (word, style) = outcome_word(outcome);
            let words = format!("{} {} {to} {word}", grouped(index as u64 + 1), arrow(direction));
            Span::styled(shorten(words.trim_end(), row.width), style).render(row, buffer);
        }
    }
}

fn outcome_word(outcome: Outcome) -> (&'static str, Style) {
    match outcome {
        Outcome::Jungle => ("", style::TEXT),
        Outcome::Shore => ("shore", style::ACCENT),
        Outcome::Escaped => ("boat", style::GOOD),
        Outcome::Ocean => ("ocean", style::BAD),
        Outcome::Consumed(hazard) => (hazard.name(), style::BAD),
    }
}
