//! A line being typed.

use ratatui::prelude::*;
use ratatui::widgets::Fill;

use crate::app::{Drawn, Field};
use crate::safe_text::harmless;
use crate::ui::areas::split_columns;
use crate::ui::style;
use crate::ui::text::{keep_end, longest_start, printable, width};

pub struct InputLine<'a> {
    pub label: &'a str,
    pub field: &'a Field,
    /// A hint shown while the field is empty.
    pub placeholder: &'a str,
}

impl StatefulWidget for InputLine<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        if area.is_empty() {
            return;
        }
        let [label, field] = split_columns(area, width(self.label) + 1);
        Span::styled(self.label, style::HEADING).render(label, buffer);
        Fill::new(" ").style(style::FIELD).render(field, buffer);

        // Two columns are kept for the glyph under the cursor.
        let (before, after) = self.field.halves();
        let before = keep_end(&harmless(before), field.width.saturating_sub(2));
        let after = printable(&harmless(after)) + " ";
        let (under_cursor, after) = after.split_at(longest_start(&after, 1).len());
        let after = match self.field.text() {
            "" => Span::styled(self.placeholder, style::MUTED),
            _ => Span::styled(after, style::FIELD),
        };

        let [_, from_cursor] = split_columns(field, width(&before));
        drawn.focus = Some(from_cursor.as_position());
        let line = Line::from(vec![
            Span::styled(before, style::FIELD),
            Span::styled(under_cursor, style::CHOSEN),
            after,
        ]);
        buffer.set_line(field.x, field.y, &line, field.width);
    }
}
