//! How far a job has got.

use ratatui::layout::Constraint::Length;
use ratatui::prelude::*;
use ratatui::widgets::LineGauge;

use crate::app::{Action, Busy, Drawn, key_for};
use crate::progress::Phase;
use crate::ui::style;
use crate::ui::widgets::Popup;

const SIZE: Size = Size::new(44, 3);

pub struct ProgressPopup<'a> {
    pub busy: &'a Busy,
}

impl StatefulWidget for ProgressPopup<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let popup = Popup { title: &self.busy.title, size: SIZE };
        popup.render(area, buffer, drawn);
        let [above, bar, below] = Layout::vertical([Length(1); 3]).areas(popup.inner(area));

        let (phase, share) = self.busy.progress.latest();
        let percent = share * 100.0;
        let doing = match phase {
            Phase::Starting => "One moment...".into(),
            Phase::Reading => format!("Reading the file, {percent:.0}%"),
            Phase::Playing => format!("Playing the game through, {percent:.0}%"),
        };
        Span::styled(doing, style::TEXT).render(above, buffer);

        if phase != Phase::Starting {
            LineGauge::default()
                .label("")
                .ratio(share.clamp(0.0, 1.0).into())
                .filled_symbol("━")
                .filled_style(style::COOL)
                .unfilled_style(style::FAINT)
                .render(bar, buffer);
        }

        let cancel = format!("{} cancels, and keeps your game.", key_for(Action::Close));
        Span::styled(cancel, style::MUTED).render(below, buffer);
    }
}
