//! A ring of players: its line, the part counted so far, and each seat.

use ratatui::prelude::*;

use super::caption;
use super::centre::Centre;
use super::look::Form;
use super::oval::{COLUMNS_PER_ROW, Dots, Oval};
use super::seat::Seat;
use super::seating::{RingPlan, SeatPosition};
use crate::app::{CircleTab, Drawn, Glide, Scene};
use crate::ui::areas::{centred, split_columns};
use crate::ui::style;
use crate::words::share::Charset;

/// The least width at which the ring leaves a corner free for the legend that explains `12(5)`.
const COLUMNS_FOR_KEY: u16 = 48;
/// With more seats than this per row of radius, one-row seats (tags) would hide the ring's outline.
/// The outline is then drawn nearer the centre than the seats, if there is room.
const CROWDED_SEATS_PER_ROW: f64 = 1.5;
/// If the seats extend inwards by more than this fraction of the radius, there is no room to draw
/// the ring's outline between them and the centre.
const DEEPEST_REACH: f64 = 0.375;
/// The gap, in rows, between the seats and the ring's outline, when that is drawn further in.
const LINE_GAP: f64 = 0.8;
/// The gap, in rows, between the seats and the text in the middle. The second value applies when
/// the ring's outline is drawn between them.
const TEXT_GAP: f64 = 0.5;
const TEXT_GAP_PAST_LINE: f64 = 1.5;
/// How far a leaving player moves towards the middle, as a fraction of the radius.
const DROP: f64 = 0.4;

pub struct Ring<'a> {
    pub tab: &'a CircleTab,
    pub plan: &'a RingPlan,
    pub charset: Charset,
}

impl StatefulWidget for Ring<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { tab, plan, charset } = self;
        Dots { points: self.line().arc(0.0, 1.0), style: style::FAINT }.render(area, buffer);
        self.count().render(area, buffer);
        if plan.look.form == Form::Tag && area.width >= COLUMNS_FOR_KEY {
            let [_, corner] = split_columns(area, 1);
            Span::styled(caption::key(tab.game()), style::MUTED).render(corner, buffer);
        }
        Centre { tab, charset }.render(self.middle(), buffer);

        // Draw the actor first, so that a neighbour who is gliding to a new seat cannot hide them.
        // At the end of a game, the actor is the player who is left out.
        let mut seats = Vec::from_iter(plan.captions.iter().zip(&plan.places));
        if self.glide().is_some() {
            seats.sort_by_key(|(caption, _)| caption.player != tab.replay().actor());
        }
        let mut taken: Vec<Rect> = Vec::new();
        for (caption, &place) in seats {
            let cells = self.cells_now(caption.player, place).intersection(area);
            // While the players glide to new seats, a seat is skipped if it would overlap one
            // already drawn.
            if self.glide().is_some() && taken.iter().any(|other| other.intersects(cells)) {
                continue;
            }
            taken.push(cells);
            Seat::new(tab, caption.clone(), charset).render(cells, buffer, drawn);
        }
    }
}

impl Ring<'_> {
    /// How far the widest seat reaches from the oval towards the middle, in rows.
    fn seat_reach(&self) -> f64 {
        let widest = self.plan.places.iter().map(|place| place.area.width).max();
        f64::from(widest.unwrap_or(0)) / 2.0 / COLUMNS_PER_ROW
    }

    /// Whether the ring's outline is drawn nearer the centre than the seats, instead of through
    /// them. That happens when one-row seats (tags) are crowded enough to hide the outline, and
    /// narrow enough to leave room for it.
    fn has_inner_line(&self) -> bool {
        let radius = self.plan.oval.radius;
        let is_crowded = self.plan.places.len() as f64 > CROWDED_SEATS_PER_ROW * radius;
        let has_room = self.seat_reach() < DEEPEST_REACH * radius;
        self.plan.look.form == Form::Tag && is_crowded && has_room
    }

    fn line(&self) -> Oval {
        let oval = self.plan.oval;
        if self.has_inner_line() { oval.shrunk(self.seat_reach() + LINE_GAP) } else { oval }
    }

    /// The free cells inside the seats and the line.
    fn middle(&self) -> Rect {
        let gap = if self.has_inner_line() { TEXT_GAP_PAST_LINE } else { TEXT_GAP };
        let room = self.plan.oval.shrunk(self.seat_reach()).shrunk(gap).room_for_text();
        centred(self.plan.room, room.width, room.height)
    }

    /// The arc from the actor to the player whom the count has reached.
    fn count(&self) -> Option<Dots> {
        if self.glide().is_some() {
            return None;
        }
        let (turn, reached) = self.tab.playback().counted()?;
        let from = self.plan.place_of(turn.actor)?.bearing;
        let to = self.plan.place_of(reached)?.bearing;
        let points = self.line().arc_between(from, to, turn.number);
        Some(Dots { points, style: style::COOL.bold() })
    }

    fn glide(&self) -> Option<Glide> {
        self.tab.regrouping().glide_to(self.plan.places.len())
    }

    /// The area of a player's seat at this moment. It differs from `place` while the player glides
    /// there, or leaves the circle.
    fn cells_now(&self, player: usize, place: SeatPosition) -> Rect {
        let oval = self.plan.oval;
        let size = place.area.as_size();
        if let Some(glide) = self.glide() {
            let rank = self.tab.replay().rank_among_last(glide.from, player);
            let before = rank as f64 / glide.from as f64;
            return oval.place(before + (place.bearing - before) * eased(glide.share()), size);
        }
        match self.tab.playback().scene() {
            // A leaving player moves towards the middle, because no other direction is always free.
            Scene::Leaving(turn, gone) if turn.removed == player => {
                oval.shrunk(oval.radius * DROP * gone * gone).place(place.bearing, size)
            }
            _ => place.area,
        }
    }
}

/// Smoothstep easing, which starts and ends slowly.
fn eased(share: f64) -> f64 {
    share * share * (3.0 - 2.0 * share)
}
