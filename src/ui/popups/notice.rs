//! Says that something did not work, and why.

use ratatui::prelude::*;

use crate::app::{Action, Drawn, JungleAction, Notice, key_for};
use crate::ui::style;
use crate::ui::widgets::{Popup, Prose};

const WIDTH: u16 = 56;

pub struct NoticePopup<'a> {
    pub notice: &'a Notice,
}

impl StatefulWidget for NoticePopup<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let mut advice = String::from("Your game has not changed.");
        if self.notice.offers_to_read_again {
            advice += &format!(" {} reads your file again.", key_for(JungleAction::Restart));
        }
        advice += &format!(" {} opens a file.", key_for(Action::Open));
        let text = vec![
            Line::styled(&self.notice.text, style::TEXT),
            Line::default(),
            Line::styled(advice, style::MUTED),
        ];

        let width = Popup::inner_width(area, WIDTH);
        let prose = Prose::new(text, width);
        let popup = Popup { title: "That did not work", size: Size::new(width, prose.height()) };
        popup.render(area, buffer, drawn);
        prose.render(popup.inner(area), buffer);
    }
}
