//! The Jungle tab. All of it is drawn from the player's view, so none of it can leak a hazard.

mod board;
mod camera;
mod ending;
pub(super) mod face;
pub mod legend;
mod map;
mod news;
mod panel;
pub(super) mod replay;

use self::board::Board;
use super::canvas::{Area, Canvas, width};
use super::style;
use crate::app::{App, JungleTab};
use crate::jungle::{Direction, Hazard, Position, Status, View};

pub fn draw(canvas: &mut Canvas, app: &App) {
    let tab = app.jungle();
    let rows_left = canvas.height() - share_command(&mut canvas.part(canvas.area().row(canvas.height() - 1)), tab);
    let (picture, panel) = picture_and_panel(canvas.area().split_at_row(rows_left).0, tab.view());
    map::draw(&mut canvas.part(picture), &Board::of_tab(tab));
    panel::draw(&mut super::panel(canvas, panel), app);
}

fn picture_and_panel(area: Area, view: &View) -> (Area, Area) {
    /// Squares grow only while the panel keeps this many columns, or this many rows below.
    const LEAST_PANEL: (i32, i32) = (24, 9);
    let beside = map::wanted_size(view, (area.width - LEAST_PANEL.0, area.height));
    let above = map::wanted_size(view, (area.width, area.height - LEAST_PANEL.1));
    let fits_above = above.0 <= area.width && above.1 <= area.height - LEAST_PANEL.1;
    let (width, height) = if fits_above && above > beside { above } else { beside };
    // An island too large for any usual window gets the room of the usual one, and scrolls.
    let usual = if width > area.width || height > 2 * area.height { super::USUAL_PICTURE } else { (width, height) };
    super::picture_and_panel(area, usual)
}

/// After a win, a row to itself, so that the command can be copied whole. Gives the rows that it took.
fn share_command(row: &mut Canvas, tab: &JungleTab) -> i32 {
    const LEAD: &str = " For a friend: ";
    let is_won = tab.view().status() == &Status::Escaped && tab.view().rules().has_numbers();
    let Some(command) = tab.origin().command().filter(|command| is_won && width(command) <= row.width()) else {
        return 0;
    };
    row.fill(style::PANEL);
    let start = if width(LEAD) + width(&command) <= row.width() { row.put(0, 0, LEAD, style::MUTED) } else { 0 };
    row.put(start, 0, &command, style::COOL);
    1
}

/// The hazards that the ending has shown so far, the nearest to the death first.
fn revealed(tab: &JungleTab) -> Vec<(Hazard, Position)> {
    let Status::Dead(hazards) = tab.view().status() else { return Vec::new() };
    let mut hazards = hazards.clone();
    hazards.sort_by_key(|&(_, at)| at.distance(tab.view().position()));
    hazards.truncate((tab.ending() * hazards.len() as f32) as usize + 1);
    hazards
}

fn arrow(direction: Direction) -> char {
    match direction {
        Direction::North => '↑',
        Direction::South => '↓',
        Direction::East => '→',
        Direction::West => '←',
    }
}
