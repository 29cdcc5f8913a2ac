//! A vertical stack of texts. If they do not all fit, those of low priority are dropped.

use ratatui::prelude::*;

use super::priority::{Priority, keep_what_fits};
use super::prose::Prose;
use crate::ui::areas::split_rows;
use crate::ui::text::cells;

pub type Section = (Priority, Text<'static>);

pub struct Sections {
    kept: Vec<Prose>,
    /// The blank rows after each section.
    gap: u16,
}

impl Sections {
    /// Keeps what fits in `room`, with a blank row between sections if that fits too.
    pub fn new<'a>(sections: impl IntoIterator<Item = (Priority, Text<'a>)>, room: Size) -> Self {
        let wrapped = sections
            .into_iter()
            .map(|(priority, text)| (priority, Prose::new(text, room.width)))
            .filter(|(_, prose)| prose.height() > 0);
        let kept = keep_what_fits(wrapped, room.height, Prose::height);

        let spaced = Self { kept, gap: 1 };
        // No gap need follow the last section.
        let fits = spaced.height().saturating_sub(1) <= room.height;
        if fits { spaced } else { Self { gap: 0, ..spaced } }
    }

    pub fn height(&self) -> u16 {
        let rows = |prose: &Prose| usize::from(prose.height()) + usize::from(self.gap);
        cells(self.kept.iter().map(rows).sum())
    }
}

impl Widget for &Sections {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut rest = area;
        for prose in &self.kept {
            prose.render(rest, buffer);
            [_, rest] = split_rows(rest, prose.height().saturating_add(self.gap));
        }
    }
}
