//! The Who is left out tab: a ring of players or, if they are too many, a stretch and an overview.

mod centre;
mod layout;
mod oval;
mod overview;
mod panel;
mod ring;
mod seat;
mod stretch;
mod timeline;

use self::layout::Layout;
use super::canvas::Canvas;
use super::style;
use crate::app::CircleTab;

pub fn draw(canvas: &mut Canvas, tab: &CircleTab) {
    let (above, timeline) = canvas.area().split_at_row(canvas.height() - 1);
    let (picture, panel) = super::picture_and_panel(above, super::USUAL_PICTURE);
    canvas.part(picture).fill(style::PAGE);
    match Layout::find(picture, tab.replay().circle()) {
        Some(layout) => ring::draw(&mut canvas.part(picture), tab, &layout),
        None => {
            let (left, right) = picture.split_at_column(stretch::width(tab, picture.width));
            stretch::draw(&mut canvas.part(left), tab);
            overview::draw(&mut canvas.part(right.inset(1, 0)), tab);
        }
    }
    panel::draw(&mut super::panel(canvas, panel), tab);
    timeline::draw(&mut canvas.part(timeline), tab.playback());
}
