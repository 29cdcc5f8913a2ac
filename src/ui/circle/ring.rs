//! The whole circle: its line, the part counted so far, and every player.

use ratatui::prelude::*;

use super::caption::{self, Caption};
use super::centre::Centre;
use super::look::Form;
use super::oval::{Dots, Oval};
use super::seat::Seat;
use super::seating::RingPlan;
use crate::app::{CircleTab, Drawn, Scene};
use crate::ui::areas::{centred, split_columns};
use crate::ui::style;
use crate::words::share::Charset;

/// A narrower picture has no corner free for the key to the tags.
const COLUMNS_FOR_KEY: u16 = 48;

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
        Centre { tab, charset }.render(self.middle(area), buffer);

        for player in 1..=plan.places.len() {
            let caption = Caption::of(tab.game(), player, plan.look);
            let place = self.place_of(player).intersection(area);
            Seat::new(tab, caption, charset).render(place, buffer, drawn);
        }
    }
}

impl Ring<'_> {
    /// How far the widest seat reaches from the oval towards the middle, in rows.
    fn seat_reach(&self) -> f64 {
        let widest = self.plan.places.iter().map(|place| place.area.width).max();
        f64::from(widest.unwrap_or(0)) / 4.0
    }

    /// Whether the tags are so close that they would hide a line that ran through them, and so
    /// short that there is room for one inside them.
    fn has_inner_line(&self) -> bool {
        let radius = self.plan.oval.radius;
        let is_crowded = self.plan.places.len() as f64 > 1.5 * radius;
        let has_room = self.seat_reach() < 0.375 * radius;
        self.plan.look.form == Form::Tag && is_crowded && has_room
    }

    fn line(&self) -> Oval {
        let oval = self.plan.oval;
        if self.has_inner_line() { oval.shrunk(self.seat_reach() + 0.8) } else { oval }
    }

    /// The free cells inside the seats and the line.
    fn middle(&self, area: Rect) -> Rect {
        let margin = if self.has_inner_line() { 1.5 } else { 0.5 };
        let radius = self.plan.oval.radius - self.seat_reach() - margin;
        centred(area, (radius * 3.6) as u16, (radius * 1.5) as u16)
    }

    /// The arc from the actor to the player whom the count has reached.
    fn count(&self) -> Option<Dots> {
        let playback = self.tab.playback();
        let scene = playback.scene();
        // Whoever steps through by hand sees no count, so its arc stays while paused.
        if matches!(scene, Scene::Resting(_)) && playback.is_playing() {
            return None;
        }
        let turn = scene.turn()?;
        let from = self.plan.places[turn.actor - 1].bearing;
        let to = self.plan.places[scene.reached()? - 1].bearing;
        let way = turn.number.signum() as f64;
        let sweep = ((to - from) * way).rem_euclid(1.0) * way;
        Some(Dots { points: self.line().arc(from, sweep), style: style::COOL.bold() })
    }

    /// The one who leaves drops into the middle, the only way that is always free.
    fn place_of(&self, player: usize) -> Rect {
        let place = self.plan.places[player - 1];
        match self.tab.playback().scene() {
            Scene::Leaving(turn, gone) if turn.removed == player => {
                let fallen = self.plan.oval.radius * 0.4 * gone * gone;
                self.plan.oval.shrunk(fallen).place(place.bearing, place.area.as_size())
            }
            _ => place.area,
        }
    }
}
