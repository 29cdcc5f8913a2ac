//! For a circle with too many players to seat: the whole ring as a band of dots, which thins out as
//! players leave.

use std::ops::Range;

use ratatui::prelude::*;

use super::centre::Centre;
use super::oval::{COLUMNS_PER_ROW, Dots, Oval, Point};
use super::role::Role;
use crate::app::CircleTab;
use crate::left_out::Replay;
use crate::ui::areas::centred;
use crate::ui::noise::noise;
use crate::ui::style;
use crate::words::share::Charset;

const SMALLEST_RADIUS: f64 = 2.0;
/// The height of a braille dot, in rows.
const DOT: f64 = 0.25;
/// Three gaps, in rows, going inwards: from the area's edge to the band of dots, from the band to
/// the arc that shows the count, and from that arc to the text in the middle.
const EDGE_GAP: f64 = 0.2;
const LINE_GAP: f64 = 0.6;
const TEXT_GAP: f64 = 1.0;
/// The band of dots is at most this many dots thick for each row of its radius.
const DEPTH_PER_ROW: f64 = 0.9;
const LEAST_DEPTH: usize = 2;

pub struct Overview<'a> {
    pub tab: &'a CircleTab,
    pub charset: Charset,
}

impl Widget for Overview<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let replay = self.tab.replay();
        let diameter = (f64::from(area.width) / COLUMNS_PER_ROW).min(area.height.into());
        let radius = diameter / 2.0 - EDGE_GAP;
        if radius < SMALLEST_RADIUS {
            return;
        }
        let band = Band::new(Oval::in_middle_of(area, radius), replay);
        let points = (0..band.spokes).flat_map(|spoke| band.dots(spoke)).collect();
        Dots { points, style: style::TEXT }.render(area, buffer);
        self.count(&band).render(area, buffer);

        let room = band.inside().shrunk(TEXT_GAP).room_for_text();
        let middle = centred(area, room.width, room.height);
        Centre { tab: self.tab, charset: self.charset }.render(middle, buffer);
        if !self.tab.playback().is_rushing() {
            self.render_signs(&band, area, buffer);
        }
    }
}

impl Overview<'_> {
    /// Marks the actor, and the player whom the count has reached.
    fn render_signs(&self, band: &Band, area: Rect, buffer: &mut Buffer) {
        let replay = self.tab.replay();
        // Draw the actor last, so that it stays visible if it shares a cell with the player whom
        // the count has reached.
        let scene = self.tab.playback().scene();
        for player in scene.reached().into_iter().chain([replay.actor()]) {
            let role = Role::of(player, replay, scene);
            let (x, y) = band.point_of(player);
            let cell = Rect::new(x as u16, y as u16, 1, 1).intersection(area);
            Span::styled(role.sign(), role.style()).render(cell, buffer);
        }
    }

    /// The part of the circle counted so far, as a thick arc inside the band.
    fn count(&self, band: &Band) -> Option<Dots> {
        let (turn, reached) = self.tab.playback().counted()?;
        let from = band.bearing_of(turn.actor);
        let to = band.bearing_of(reached);
        let lines = [band.inside(), band.inside().shrunk(DOT)];
        let points = lines.iter().flat_map(|line| line.arc_between(from, to, turn.number));
        Some(Dots { points: points.collect(), style: style::COOL.bold() })
    }
}

/// The band of dots, made of radial *spokes*. Each spoke represents a range of players, and has
/// dots in proportion to how many of them still stand. The number of dots is rounded up, so a spoke
/// is empty only when all its players have gone.
struct Band<'a> {
    replay: &'a Replay,
    outer: Oval,
    spokes: usize,
    /// The number of dots on a spoke whose players are all still standing.
    depth: usize,
}

impl<'a> Band<'a> {
    fn new(outer: Oval, replay: &'a Replay) -> Self {
        let spokes = (outer.steps() * 3 / 4).min(replay.size());
        let deepest = LEAST_DEPTH.max((outer.radius * DEPTH_PER_ROW) as usize);
        Self { replay, outer, spokes, depth: (replay.size() / spokes).min(deepest) }
    }

    fn players(&self, spoke: usize) -> Range<usize> {
        let size = self.replay.size() as u64;
        let first = |spoke: usize| (spoke as u64 * size / self.spokes as u64) as usize + 1;
        first(spoke)..first(spoke + 1)
    }

    fn dots(&self, spoke: usize) -> impl Iterator<Item = Point> {
        let players = self.players(spoke);
        let standing = self.replay.standing_among(players.clone());
        let kept = (standing * self.depth).div_ceil(players.len());
        // Dots are removed in a pseudo-random order, so that the band gets sparser instead of
        // narrower.
        let mut layers: Vec<usize> = (0..self.depth).collect();
        layers.sort_by_key(|&layer| noise(spoke as i32, layer as i32));

        let bearing = spoke as f64 / self.spokes as f64;
        let point = move |layer| self.outer.shrunk(layer as f64 * DOT).point(bearing);
        layers.into_iter().take(kept).map(point)
    }

    /// A line that runs just inside the band.
    fn inside(&self) -> Oval {
        self.outer.shrunk(self.depth as f64 * DOT + LINE_GAP)
    }

    fn bearing_of(&self, player: usize) -> f64 {
        (player - 1) as f64 / self.replay.size() as f64
    }

    fn point_of(&self, player: usize) -> Point {
        self.outer.shrunk(self.depth as f64 * DOT / 2.0).point(self.bearing_of(player))
    }
}
