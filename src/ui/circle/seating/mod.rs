//! Lays out the players' seats on the screen. Late in a large game, only the last few players are
//! seated.

mod ring;
mod survivors;
mod track;

use ratatui::layout::Rect;

pub use self::ring::{RingPlan, SeatPosition};
pub use self::track::TrackPlan;
use super::caption::Group;
use super::look::Look;
use crate::left_out::{Game, Replay};

pub enum Seating {
    Ring(RingPlan),
    Track(TrackPlan),
    /// There are too many players to give each a seat, so the circle is drawn as dots.
    Dots,
}

impl Seating {
    /// Chooses the seating: a ring within `picture`, a track round the edge of `stage`, or dots if
    /// neither fits.
    pub fn find(picture: Rect, stage: Rect, replay: &Replay) -> Self {
        let whole = Self::of_all(picture, stage, replay.game());
        match survivors::ring(picture, replay, &whole) {
            Some(plan) => Self::Ring(plan),
            None => whole,
        }
    }

    /// Seats every player, with the most detailed look that fits.
    fn of_all(picture: Rect, stage: Rect, game: &Game) -> Self {
        if game.size() > TrackPlan::most_players(stage) {
            return Self::Dots;
        }
        let mut everyone = Group::new(game, Vec::from_iter(1..=game.size()));
        let mut track = None;
        for look in Look::richest_first(game) {
            // A ring is preferred to a track, even if long names must be cut to `CLEAR_NAME`
            // columns. If the ring needs still shorter names, the track wins.
            if track.is_some() && !look.has_clear_names() {
                break;
            }
            if let Some(ring) = RingPlan::find(picture, &mut everyone, look) {
                return Self::Ring(ring);
            }
            track = track.or_else(|| TrackPlan::find(stage, &mut everyone, look));
        }
        track.map_or(Self::Dots, Self::Track)
    }
}
