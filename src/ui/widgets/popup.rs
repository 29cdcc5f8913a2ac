//! The frame that every popup has.

use ratatui::buffer::CellWidth;
use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Clear};

use crate::app::{Action, Drawn};
use crate::ui::areas::centred;
use crate::ui::style;
use crate::ui::text::shorten;
use crate::ui::theme::SEAM;

/// What the border and the padding take on each side.
const MARGIN: Margin = Margin::new(2, 1);
const ROOMY_HEIGHT: u16 = 14;

/// A popup's frame. Render it on the area of the whole tab: it centres itself and dims everything
/// behind it. A click on the dimmed area closes the popup.
pub struct Popup<'a> {
    pub title: &'a str,
    /// The preferred size of the content. The popup shrinks if that does not fit.
    pub size: Size,
}

impl Popup<'_> {
    /// Whether a popup on `area` can spare blank rows between its parts.
    pub fn has_rows_to_spare(area: Rect) -> bool {
        area.height >= ROOMY_HEIGHT
    }

    /// How wide the inside of a popup on `area` is, if it would like `wanted` columns.
    pub fn inner_width(area: Rect, wanted: u16) -> u16 {
        wanted.min(area.inner(MARGIN).width)
    }

    /// Where the popup's content goes.
    pub fn inner(&self, area: Rect) -> Rect {
        self.outer(area).inner(MARGIN)
    }

    fn outer(&self, area: Rect) -> Rect {
        let width = self.size.width.saturating_add(2 * MARGIN.horizontal);
        let height = self.size.height.saturating_add(2 * MARGIN.vertical);
        centred(area, width, height)
    }
}

impl StatefulWidget for &Popup<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let outer = self.outer(area);
        let inner = self.inner(area);
        veil(area, buffer);
        drawn.on_click(area, Action::Close);
        drawn.ignore_clicks(outer);
        drawn.focus = Some(inner.as_position());

        let title = format!(" {} ", shorten(self.title, inner.width));
        Clear.render(outer, buffer);
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(style::ACCENT)
            .title(Span::styled(title, style::HEADING))
            .style(style::POPUP)
            .render(outer, buffer);
    }
}

/// Dims everything in `area`. Emoji and the half blocks between map squares cannot be dimmed, so
/// they are erased.
fn veil(area: Rect, buffer: &mut Buffer) {
    for position in area.positions() {
        let cell = buffer[position].set_style(style::VEILED);
        let is_picture = cell.cell_width() > 1 && !cell.symbol().starts_with(char::is_alphanumeric);
        if is_picture || cell.symbol() == SEAM {
            cell.set_symbol(" ");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_veil_hides_pictures_and_leaves_wide_letters() {
        let mut buffer = Buffer::with_lines(["🐘明 Bo"]);
        veil(buffer.area, &mut buffer);
        let symbols: String = buffer.content.iter().map(|cell| cell.symbol()).collect();
        assert_eq!(symbols, "  明  Bo");
    }
}
