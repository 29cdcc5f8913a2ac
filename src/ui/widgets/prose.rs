//! Wrapped text that knows its height before it is drawn.

use ratatui::prelude::*;

use crate::ui::areas::{centred, row};
use crate::ui::style;
use crate::ui::text::{cells, line_width, wrap};

pub struct Prose {
    lines: Vec<Line<'static>>,
    placing: Placing,
}

enum Placing {
    TopLeft,
    Centre,
}

impl Prose {
    /// Each line of `text` is a paragraph, which is wrapped as [`wrap`] says.
    pub fn new<'a>(text: impl Into<Text<'a>>, columns: u16) -> Self {
        let text = text.into();
        let mut lines = Vec::new();
        for mut paragraph in text.lines {
            paragraph.style = text.style.patch(paragraph.style);
            lines.extend(wrap(&paragraph, columns));
        }
        Self { lines, placing: Placing::TopLeft }
    }

    /// Centres the text in its area, both horizontally and vertically.
    pub fn centred(self) -> Self {
        Self { placing: Placing::Centre, ..self }
    }

    /// Leaves out this many lines from the top.
    pub fn scroll(mut self, lines: usize) -> Self {
        self.lines.drain(..lines.min(self.lines.len()));
        self
    }

    pub fn height(&self) -> u16 {
        cells(self.lines.len())
    }

    /// Ends with an ellipsis if there is more than fits.
    fn render_from_top(&self, area: Rect, buffer: &mut Buffer) {
        for (line, row) in self.lines.iter().zip(area.rows()) {
            let (end, _) = buffer.set_line(row.x, row.y, line, row.width);
            if row.bottom() == area.bottom() && self.height() > area.height {
                let ellipsis = Rect::new(end, row.y, 2, 1).clamp(row);
                Span::styled(" …", style::MUTED).render(ellipsis, buffer);
            }
        }
    }

    fn render_centred(&self, area: Rect, buffer: &mut Buffer) {
        let block = centred(area, area.width, self.height());
        for (y, line) in (0..block.height).zip(&self.lines) {
            let place = centred(row(block, y), line_width(line), 1);
            buffer.set_line(place.x, place.y, line, place.width);
        }
    }
}

impl Widget for &Prose {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        match self.placing {
            Placing::TopLeft => self.render_from_top(area, buffer),
            Placing::Centre => self.render_centred(area, buffer),
        }
    }
}
