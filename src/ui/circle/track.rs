//! The players round the edge of the tab.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Fill};

use super::seat::Seat;
use super::seating::TrackPlan;
use crate::app::{CircleTab, Drawn};
use crate::ui::style;
use crate::words::share::Charset;

pub struct Track<'a> {
    pub tab: &'a CircleTab,
    pub plan: &'a TrackPlan,
    pub charset: Charset,
}

impl StatefulWidget for Track<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { tab, plan, charset } = self;
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(style::FAINT)
            .render(plan.line, buffer);
        // Erase the line for one column on each side of every tag.
        for place in &plan.places {
            let gap = place.outer(Margin::new(1, 0)).intersection(area);
            Fill::new(" ").style(style::PAGE).render(gap, buffer);
        }
        for (caption, &place) in plan.captions.iter().zip(&plan.places) {
            Seat::new(tab, caption.clone(), charset).render(place, buffer, drawn);
        }
    }
}
