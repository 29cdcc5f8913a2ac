//! The help: a row of topics, and the page of the open one.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::help_pages::page;
use crate::app::{Drawn, Help, OverlayAction, Topic};
use crate::ui::style;
use crate::ui::widgets::{Popup, Prose, TabBar};
use crate::words::share::Charset;

const WIDTH: u16 = 76;

pub struct HelpPopup {
    pub help: Help,
    pub charset: Charset,
}

impl StatefulWidget for HelpPopup {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { help, charset } = self;
        let width = Popup::inner_width(area, WIDTH);
        let prose = |topic| Prose::new(page(topic, width, charset), width);
        // Every page gets the height of the tallest, so that the row of topics does not move under
        // the mouse.
        let tallest = Topic::ALL.iter().map(|&topic| prose(topic).height()).max().unwrap_or(0);
        let popup = Popup { title: "Help", size: Size::new(width, tallest + 2) };
        popup.render(area, buffer, drawn);

        let [top, gap, body] =
            Layout::vertical([Length(1), Length(1), Fill(1)]).areas(popup.inner(area));
        topics(help.topic, width).render(top, buffer, drawn);

        let open = prose(help.topic);
        let overflow = usize::from(open.height().saturating_sub(body.height));
        drawn.help_overflow = overflow;
        open.scroll(help.scroll.min(overflow)).render(body, buffer);
        if help.scroll < overflow {
            Line::from(Span::styled("↓ more", style::COOL)).right_aligned().render(gap, buffer);
        }
    }
}

/// All the topics if they fit in `width`, or else the open one alone.
fn topics(open: Topic, width: u16) -> TabBar {
    let bar_of = |topics: &[Topic]| {
        let tab = |&topic: &Topic| (topic.to_string(), OverlayAction::Click(topic as usize).into());
        TabBar {
            tabs: topics.iter().map(tab).collect(),
            selected: topics.iter().position(|&topic| topic == open),
            selected_style: style::CHOSEN,
        }
    };
    let all = bar_of(Topic::ALL);
    if all.width() <= width { all } else { bar_of(&[open]) }
}
