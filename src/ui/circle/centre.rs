//! The middle of the ring: the running count, or who is next, leaves or is left out.

use ratatui::prelude::*;

use super::short_names::short_names;
use crate::app::{CircleTab, Scene};
use crate::english::grouped;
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
        // The largest telling that fits with no line broken.
        let fits = |text: &Text| {
            text.height() <= area.height.into()
                && text.iter().all(|line| line_width(line) <= area.width)
        };
        if let Some(text) = self.tellings(area.width).into_iter().find(fits) {
            Prose::new(text, area.width).centred().render(area, buffer);
        }
    }
}

impl Centre<'_> {
    /// Ways to tell what is on show, the largest first.
    fn tellings(&self, columns: u16) -> Vec<Text<'static>> {
        let replay = self.tab.replay();
        if self.tab.playback().is_rushing() {
            return self.of_figure("", replay.standing() as u64, "standing", style::STRONG);
        }
        let (player, does, style) = match self.tab.playback().scene() {
            Scene::Counting { turn, counted, .. } => {
                let goal = format!("of {}", grouped(turn.number.unsigned_abs()));
                return self.of_figure("counting", counted, &goal, style::COOL.bold());
            }
            Scene::Leaving(turn, _) => (turn.removed, "leaves", style::BAD),
            Scene::Resting(_) if replay.is_over() => (replay.actor(), "is left out", style::GOOD),
            Scene::Resting(None) => (replay.actor(), "acts first", style::HEADING),
            Scene::Resting(Some(_)) => (replay.actor(), "acts next", style::HEADING),
        };
        let game = self.tab.game();
        match game.names().get(player) {
            Some(name) => {
                of_name(name, short_names(game, &[player], columns).concat(), does, style)
            }
            None => self.of_figure("player", player as u64, does, style),
        }
    }

    fn of_figure(&self, above: &str, figure: u64, below: &str, style: Style) -> Vec<Text<'static>> {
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

/// A name has no large letters, so it stands in a heavy frame if there is room for one.
fn of_name(name: &str, short: String, does: &'static str, style: Style) -> Vec<Text<'static>> {
    let framed = format!("┃  {}  ┃", printable(name));
    let edge = "━".repeat(usize::from(width(&framed) - 2));
    let [top, middle, bottom] =
        [format!("┏{edge}┓"), framed, format!("┗{edge}┛")].map(|row| Line::styled(row, style));
    let plain = Line::styled(short, style);
    let does = Line::styled(does, style::TEXT);
    vec![vec![top, middle, bottom, does.clone()].into(), vec![plain, does].into()]
}
