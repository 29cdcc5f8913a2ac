//! The Jungle tab. All of it is drawn from the player's view, so none of it can leak a hazard.

mod board;
mod camera;
mod ending;
pub(super) mod face;
pub mod legend;
mod map;
mod news;
mod panel;

use self::board::Board;
use self::map::map_and_panel;
use super::paint::{Canvas, open_panel, style, width};
use crate::app::{App, JungleTab};
use crate::jungle::Status;
use crate::words::share;

pub fn draw(canvas: &mut Canvas, app: &App) {
    let tab = app.jungle();
    let rows_left = canvas.height()
        - share_command(&mut canvas.part(canvas.area().row(canvas.height() - 1)), tab);
    let (picture, panel) = map_and_panel(canvas.area().split_at_row(rows_left).0, tab.view());
    map::draw(&mut canvas.part(picture), &Board::of_tab(tab));
    panel::draw(&mut open_panel(canvas, panel), app);
}

/// After a win, a row to itself, so that the command can be copied whole. Gives the rows that it took.
fn share_command(row: &mut Canvas, tab: &JungleTab) -> i32 {
    const LEAD: &str = " For a friend: ";
    let is_won = tab.view().status() == &Status::Escaped && tab.view().kind().is_puzzle();
    let command = share::flags(tab.origin()).map(|flags| format!("marooned {flags}"));
    let Some(command) = command.filter(|command| is_won && width(command) <= row.width()) else {
        return 0;
    };
    row.fill(style::PANEL);
    let start = if width(LEAD) + width(&command) <= row.width() {
        row.put(0, 0, LEAD, style::MUTED)
    } else {
        0
    };
    row.put(start, 0, &command, style::COOL);
    1
}
