//! Finds every player a place on the screen.

mod ring;
mod track;

use ratatui::layout::Rect;

pub use self::ring::RingPlan;
pub use self::track::TrackPlan;
use super::look::Look;
use crate::left_out::Game;

pub enum Seating {
    Ring(RingPlan),
    Track(TrackPlan),
}

impl Seating {
    /// The richest look that fits, on a ring in `picture` or else round the edge of `stage`.
    pub fn find(picture: Rect, stage: Rect, game: &Game) -> Option<Self> {
        Look::richest_first(game).find_map(|look| {
            let ring = RingPlan::find(picture, game, look).map(Self::Ring);
            ring.or_else(|| TrackPlan::find(stage, game, look).map(Self::Track))
        })
    }
}
