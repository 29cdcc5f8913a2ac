//! For a circle too large to draw: the whole ring as a band of dots that thins out.

use super::oval::{Oval, dots};
use super::seat::Role;
use crate::app::CircleTab;
use crate::english::grouped;
use crate::ui::paint::{Canvas, Text, noise, style};

const MIN_RADIUS: f64 = 2.0;

pub fn draw(canvas: &mut Canvas, tab: &CircleTab) {
    let (replay, scene) = (tab.replay(), tab.playback().scene());
    let (width, height) = (f64::from(canvas.width()), f64::from(canvas.height()));
    let outer =
        Oval { centre: (width / 2.0, height / 2.0), radius: (width / 4.0).min(height / 2.0) - 0.2 };
    if outer.radius < MIN_RADIUS {
        return;
    }

    // Each spoke of the band stands for a run of players, and keeps their share of its dots.
    let spokes = (outer.steps() * 3 / 4).min(replay.size());
    let depth = (replay.size() / spokes).min((outer.radius * 0.9).max(2.0) as usize);
    let spoke = |spoke: usize| {
        let first =
            |spoke: usize| (spoke as u64 * replay.size() as u64 / spokes as u64) as usize + 1;
        let players = first(spoke)..first(spoke + 1);
        let share = replay.standing_among(players.clone()) as f64 / players.len() as f64;
        let stays = move |&layer: &usize| {
            let chance = (noise(spoke as i32, layer as i32) % 1000 + 1) as f64 / 1000.0;
            chance <= share
        };
        (0..depth)
            .filter(stays)
            .map(move |layer| outer.shrunk(layer as f64 / 4.0).point(spoke as f64 / spokes as f64))
    };
    dots(canvas, (0..spokes).flat_map(spoke), style::COOL);

    let mut text = Text::new(canvas.width());
    text.say(style::STRONG, &grouped(replay.standing() as u64));
    text.say(style::MUTED, "standing");
    if outer.radius > 4.0 {
        text.draw_centred(canvas);
    }

    // The actor goes last, and so stays in sight where the two share a cell.
    for player in scene.reached().into_iter().chain([replay.actor()]) {
        let (sign, style) = Role::of(tab, scene, player).sign_and_style();
        let (x, y) =
            outer.shrunk(depth as f64 / 8.0).point((player - 1) as f64 / replay.size() as f64);
        canvas.put(x as i32, y as i32, sign, style);
    }
}
