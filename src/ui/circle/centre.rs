//! The middle of the ring: the running count, or who is next, leaves or is left out.

use ratatui::prelude::*;

use crate::app::{CircleTab, Scene};
use crate::english::grouped;
use crate::ui::style;
use crate::ui::text::{digits, width};
use crate::ui::widgets::Prose;
use crate::words::share::Charset;

pub struct Centre<'a> {
    pub tab: &'a CircleTab,
    pub charset: Charset,
}

impl Widget for Centre<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Headline { above, figure, below, style } = Headline::of(self.tab);
        let large = digits::large(figure, self.charset);
        let mut text = Text::default();
        if area.height >= 5 && width(&large[0]) <= area.width {
            text.push_line(Line::styled(above, style::MUTED));
            text.extend(large.map(|row| Line::styled(row, style)));
        } else {
            text.push_line(Line::styled(grouped(figure), style));
        }
        text.push_line(Line::styled(below.as_str(), style::MUTED));

        let prose = Prose::new(text, area.width).centred();
        if prose.height() <= area.height && width(&below) <= area.width {
            prose.render(area, buffer);
        }
    }
}

/// A figure, with a few words above and below it.
struct Headline {
    above: &'static str,
    figure: u64,
    below: String,
    style: Style,
}

impl Headline {
    fn of(tab: &CircleTab) -> Self {
        let actor = tab.replay().actor();
        match tab.playback().scene() {
            Scene::Counting { turn, counted, .. } => Self {
                above: "counting",
                figure: counted,
                below: format!("of {}", grouped(turn.number.unsigned_abs())),
                style: style::COOL.bold(),
            },
            Scene::Leaving(turn, _) => Self::player(turn.removed, "leaves", style::BAD),
            Scene::Resting(_) if tab.replay().is_over() => {
                Self::player(actor, "is left out", style::GOOD)
            }
            Scene::Resting(None) => Self::player(actor, "acts first", style::HEADING),
            Scene::Resting(Some(_)) => Self::player(actor, "acts next", style::HEADING),
        }
    }

    fn player(player: usize, does: &str, style: Style) -> Self {
        Self { above: "player", figure: player as u64, below: does.into(), style }
    }
}
