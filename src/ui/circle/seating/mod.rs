//! Finds the players a place on the screen: all of them or, late in a large game, the last few.

mod ring;
mod survivors;
mod track;

use ratatui::layout::Rect;

pub use self::ring::{Place, RingPlan};
pub use self::track::TrackPlan;
use super::look::Look;
use crate::left_out::{Game, Replay};

pub enum Seating {
    Ring(RingPlan),
    Track(TrackPlan),
    /// The players are too many to have a place each.
    Dots,
}

impl Seating {
    /// A ring goes in `picture`, and a track round the edge of `stage`.
    pub fn find(picture: Rect, stage: Rect, replay: &Replay) -> Self {
        let whole = Self::of_all(picture, stage, replay.game());
        match survivors::ring(picture, replay, &whole) {
            Some(plan) => Self::Ring(plan),
            None => whole,
        }
    }

    /// With the richest look that fits.
    fn of_all(picture: Rect, stage: Rect, game: &Game) -> Self {
        if game.size() > TrackPlan::most_players(stage) {
            return Self::Dots;
        }
        let players: Vec<usize> = (1..=game.size()).collect();
        // A ring is worth the end of a long name, but no more of it.
        let mut with_clear_names = Look::richest_first(game).filter(|look| look.has_clear_names());
        let ring = with_clear_names.find_map(|look| RingPlan::find(picture, game, &players, look));
        if let Some(plan) = ring {
            return Self::Ring(plan);
        }
        let seated = Look::richest_first(game).find_map(|look| {
            let ring = RingPlan::find(picture, game, &players, look).map(Self::Ring);
            ring.or_else(|| TrackPlan::find(stage, game, look).map(Self::Track))
        });
        seated.unwrap_or(Self::Dots)
    }
}
