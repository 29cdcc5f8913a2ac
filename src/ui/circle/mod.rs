//! The Who is left out tab: a ring of players, a track round the edge if they are more, and if they are
//! too many for that, a stretch and an overview.

mod centre;
mod look;
mod oval;
mod overview;
mod panel;
mod ring;
mod seat;
mod seating;
mod stretch;
mod timeline;
mod track;

use self::look::Look;
use self::seating::Ring;
use self::track::Track;
use super::paint::{Canvas, USUAL_PICTURE, open_panel, picture_and_panel, style};
use crate::app::CircleTab;

enum Seating {
    Ring(Ring),
    Track(Track),
}

pub fn draw(canvas: &mut Canvas, tab: &CircleTab) {
    let (above, timeline) = canvas.area().split_at_row(canvas.height() - 1);
    let (picture, panel) = picture_and_panel(above, USUAL_PICTURE);
    let seating = |look| {
        let ring = Ring::find(picture, tab.game(), look).map(Seating::Ring);
        ring.or_else(|| Track::find(above, tab.game(), look).map(Seating::Track))
    };
    canvas.part(above).fill(style::PAGE);
    let panel = match Look::richest_first(tab.game()).find_map(seating) {
        Some(Seating::Ring(ring)) => {
            ring::draw(&mut canvas.part(picture), tab, &ring);
            panel
        }
        Some(Seating::Track(track)) => {
            track.draw(&mut canvas.part(above), tab);
            let (centre, panel) = track.inside.split_at_column(if track.inside.width >= 42 {
                track.inside.width / 4 + 2
            } else {
                0
            });
            centre::draw(&mut canvas.part(centre), tab);
            panel
        }
        None => {
            let (left, right) = picture.split_at_column(stretch::width(tab, picture.width));
            stretch::draw(&mut canvas.part(left), tab);
            overview::draw(&mut canvas.part(right.inset(1, 0)), tab);
            panel
        }
    };
    panel::draw(&mut open_panel(canvas, panel), tab);
    timeline::draw(&mut canvas.part(timeline), tab.playback());
}
