//! Draws the app. Nothing here changes state, so any moment can be drawn at any size.
//!
//! Each thing on the screen is a widget. A widget that takes clicks or places the terminal's cursor
//! is a `StatefulWidget`, and records them in the frame's [`Drawn`].

mod areas;
mod circle;
mod footer;
mod header;
mod jungle;
mod noise;
mod note;
mod popups;
mod style;
#[cfg(test)]
mod tests;
mod text;
mod theme;
mod too_small;
mod widgets;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use self::circle::CircleScreen;
use self::footer::Footer;
use self::header::Header;
use self::jungle::JungleScreen;
use self::popups::Popups;
pub use self::theme::{Colours, Reordering, Theme};
use self::too_small::TooSmall;
use crate::app::{App, Drawn, Tab};
use crate::words::share::Charset;

const SMALLEST_WINDOW: Size = Size::new(40, 12);

pub fn draw(frame: &mut Frame, app: &App, theme: Theme) -> Drawn {
    let mut drawn = Drawn::default();
    let window = Window { app, charset: theme.charset };
    frame.render_stateful_widget(window, frame.area(), &mut drawn);
    frame.set_cursor_position(drawn.focus.unwrap_or_default());
    text::mend_glyphs(frame.buffer_mut());
    theme.apply(frame.buffer_mut());
    drawn
}

struct Window<'a> {
    app: &'a App,
    charset: Charset,
}

impl StatefulWidget for Window<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { app, charset } = self;
        if area.width < SMALLEST_WINDOW.width || area.height < SMALLEST_WINDOW.height {
            TooSmall { needed: SMALLEST_WINDOW }.render(area, buffer);
            drawn.is_too_small = true;
            return;
        }

        let [header, body, footer] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(area);
        Header { open: app.tab() }.render(header, buffer, drawn);
        Footer { app }.render(footer, buffer, drawn);
        match app.tab() {
            Tab::Jungle => JungleScreen { app, charset }.render(body, buffer, drawn),
            Tab::Circle if app.awaits_circle() => buffer.set_style(body, style::PAGE),
            Tab::Circle => CircleScreen { tab: app.circle(), charset }.render(body, buffer, drawn),
        }
        Popups { app, charset }.render(body, buffer, drawn);
    }
}
