//! The middle of the ring: the running count, or who is next, leaves or is left out.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Clear, Padding};

use super::short_names::short_names;
use crate::app::{CircleTab, Scene};
use crate::english::grouped;
use crate::ui::areas::{centred, split_rows};
use crate::ui::style;
use crate::ui::text::{digits, line_width, printable, width};
use crate::ui::widgets::Prose;
use crate::words::share::Charset;

pub struct Centre<'a> {
    pub tab: &'a CircleTab,
    pub charset: Charset,
}

impl Widget for Centre<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let replay = self.tab.replay();
        if self.tab.playback().is_rushing() {
            let versions =
                self.versions_of("", replay.standing() as u64, "standing", style::STRONG);
            return render_largest(versions, area, buffer);
        }
        let (player, does, style) = match self.tab.playback().scene() {
            Scene::Counting { turn, counted, .. } => {
                let goal = format!("of {}", grouped(turn.number.unsigned_abs()));
                let versions = self.versions_of("counting", counted, &goal, style::COOL.bold());
                return render_largest(versions, area, buffer);
            }
            Scene::Leaving(turn, _) => (turn.removed, "leaves", style::BAD),
            Scene::Resting(_) if replay.is_over() => (replay.actor(), "is left out", style::GOOD),
            Scene::Resting(None) => (replay.actor(), "acts first", style::HEADING),
            Scene::Resting(Some(_)) => (replay.actor(), "acts next", style::HEADING),
        };
        let game = self.tab.game();
        let Some(name) = game.names().get(player) else {
            let versions = self.versions_of("player", player as u64, does, style);
            return render_largest(versions, area, buffer);
        };
        let plaque = Plaque { name: printable(name), does, style };
        if plaque.fits(area) {
            plaque.render(area, buffer);
        } else {
            let short = Line::styled(short_names(game, &[player], area.width).concat(), style);
            render_largest(vec![vec![short, Line::styled(does, style::TEXT)].into()], area, buffer);
        }
    }
}

/// Draws the first of `versions` that fits without wrapping.
fn render_largest(versions: Vec<Text>, area: Rect, buffer: &mut Buffer) {
    let fits = |text: &Text| {
        text.height() <= area.height.into()
            && text.iter().all(|line| line_width(line) <= area.width)
    };
    if let Some(text) = versions.into_iter().find(fits) {
        Prose::new(text, area.width).centred().render(area, buffer);
    }
}

impl Centre<'_> {
    /// Three renderings of `figure` with its labels, largest first: in large digits, in ordinary
    /// digits, and without the label above.
    fn versions_of(
        &self,
        above: &str,
        figure: u64,
        below: &str,
        style: Style,
    ) -> Vec<Text<'static>> {
        let above = Line::styled(above.to_owned(), style::MUTED);
        let below = Line::styled(below.to_owned(), style::MUTED);
        let [top, middle, bottom] =
            digits::large(figure, self.charset).map(|row| Line::styled(row, style));
        let small = Line::styled(grouped(figure), style);
        vec![
            vec![above.clone(), top, middle, bottom, below.clone()].into(),
            vec![above, small.clone(), below.clone()].into(),
            vec![small, below].into(),
        ]
    }
}

/// A player's name in a thick frame, above words such as "acts next". The frame gives emphasis,
/// since there is no large font for letters.
struct Plaque {
    name: String,
    does: &'static str,
    style: Style,
}

impl Plaque {
    const FRAME_ROWS: u16 = 3;
    /// The columns between the frame and the name.
    const PADDING: u16 = 2;

    fn frame_width(&self) -> u16 {
        width(&self.name) + 2 * (Self::PADDING + 1)
    }

    fn fits(&self, area: Rect) -> bool {
        self.frame_width().max(width(self.does)) <= area.width && Self::FRAME_ROWS < area.height
    }
}

impl Widget for Plaque {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let rows = centred(area, area.width, Self::FRAME_ROWS + 1);
        let [above, below] = split_rows(rows, Self::FRAME_ROWS);
        let place = centred(above, self.frame_width(), Self::FRAME_ROWS);
        let frame = Block::bordered()
            .border_type(BorderType::Thick)
            .padding(Padding::horizontal(Self::PADDING))
            .style(self.style);
        Clear.render(place, buffer);
        buffer.set_style(place, style::PAGE);
        Span::raw(self.name).render(frame.inner(place), buffer);
        frame.render(place, buffer);
        Span::styled(self.does, style::TEXT).render(centred(below, width(self.does), 1), buffer);
    }
}
