//! The Jungle tab. All of it is drawn from the player's view, so none of it can leak a hazard.

mod axes;
mod board;
mod camera;
mod face;
mod guidance;
pub mod legend;
mod map;
mod moves;
mod news;
mod panel;
mod signed_rect;
mod square;
mod verdict;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use self::board::Board;
pub use self::face::Face;
use self::map::{Map, map_and_panel};
use self::panel::Panel;
use super::style;
use super::text::line_width;
use crate::app::{App, Drawn, JungleTab};
use crate::jungle::Status;
use crate::words::share::{self, Charset};

pub struct JungleScreen<'a> {
    pub app: &'a App,
    pub charset: Charset,
}

impl StatefulWidget for JungleScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { app, charset } = self;
        let tab = app.jungle();
        let command = share_command(tab, area.width);
        let command_rows = if command.is_some() { 1 } else { 0 };
        let [above, below] = Layout::vertical([Fill(1), Length(command_rows)]).areas(area);
        let [map, panel] = map_and_panel(above, tab.view());

        Map { board: &Board::of(tab), charset }.render(map, buffer, drawn);
        Panel { app, charset }.render(panel, buffer, drawn);
        command.render(below, buffer);
    }
}

/// After a puzzle is won, the shell command that deals the same island. The command has a row to
/// itself, so that it can be copied whole. It is omitted if it does not fit.
fn share_command(tab: &JungleTab, columns: u16) -> Option<Line<'static>> {
    if tab.view().status() != &Status::Escaped || !tab.view().kind().is_puzzle() {
        return None;
    }
    let flags = share::flags(tab.origin())?;
    let command = Span::styled(format!("marooned {flags}"), style::COOL);
    let introduced = Span::styled(" For a friend: ", style::MUTED) + command.clone();
    let line = [introduced, command.into()].into_iter().find(|line| line_width(line) <= columns)?;
    Some(line.style(style::PANEL))
}
