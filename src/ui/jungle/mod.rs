//! The Jungle tab. All of it is drawn from the player's view, so none of it can leak a hazard.

mod camera;
mod map;
mod news;
mod panel;
pub(super) mod piece;
mod terrain;

use super::canvas::Canvas;
use crate::app::JungleTab;
use crate::jungle::{Direction, Hazard, Position, Status};

pub fn draw(canvas: &mut Canvas, tab: &JungleTab) {
    let (picture, panel) = super::picture_and_panel(canvas.area());
    map::draw(&mut canvas.part(picture), tab);
    panel::draw(&mut super::panel(canvas, panel), tab);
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
