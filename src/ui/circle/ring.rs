//! The whole circle: its line, the part counted so far, and every player.

use super::look::{self, Caption, Form};
use super::oval::dots;
use super::seat::{self, Role};
use super::seating::{self, Ring};
use crate::app::{CircleTab, Scene};
use crate::ui::paint::{Canvas, style};

pub fn draw(canvas: &mut Canvas, tab: &CircleTab, ring: &Ring) {
    let Ring { look, oval, seats } = ring;
    let scene = tab.playback().scene();
    // Close-set labels would hide a line that ran through them.
    let widest = seats.iter().map(|(_, cells)| cells.width).max().unwrap_or(0);
    let is_crowded = look.form == Form::Tag
        && seats.len() as f64 > oval.radius * 1.5
        && f64::from(widest) < 1.5 * oval.radius;
    let line = if is_crowded { oval.shrunk(f64::from(widest) / 4.0 + 0.8) } else { *oval };
    dots(canvas, line.arc(0.0, 1.0), style::FAINT);

    if look.form == Form::Tag && canvas.width() >= 48 {
        canvas.put(1, 0, look::key(tab.game()), style::MUTED);
    }

    // Whoever steps through by hand sees no count, so its arc stays while paused.
    let shows_arc = !matches!(scene, Scene::Resting(_)) || !tab.playback().is_playing();
    if shows_arc && let Some((turn, marker)) = scene.turn().zip(scene.reached()) {
        let (from, way) = (seats[turn.actor - 1].0, turn.number.signum() as f64);
        let sweep = ((seats[marker - 1].0 - from) * way).rem_euclid(1.0) * way;
        dots(canvas, line.arc(from, sweep), style::COOL.bold());
    }

    let inside = oval.shrunk(f64::from(widest) / 4.0 + if is_crowded { 1.5 } else { 0.5 }).radius;
    super::centre::draw(
        &mut canvas.part(canvas.area().centred((inside * 3.6) as i32, (inside * 1.5) as i32)),
        tab,
    );

    for (player, &(bearing, cells)) in (1..).zip(seats) {
        let caption = Caption::of(tab.game(), player, *look);
        let cells = match scene {
            // The one who leaves drops into the middle, the only way that is always free.
            Scene::Leaving(turn, gone) if turn.removed == player => {
                seating::seat(oval.shrunk(oval.radius * 0.4 * gone * gone), bearing, caption.size())
            }
            _ => cells,
        };
        seat::draw(&mut canvas.part(cells), &caption, Role::of(tab, scene, player), tab);
    }
}
