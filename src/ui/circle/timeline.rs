//! The row that shows the speed and where the playback stands, and takes a click to go elsewhere.

use std::cmp::Ordering;

use crate::app::{Action, CircleAction, Playback, Scene, Speed};
use crate::english::grouped;
use crate::ui::paint::{Area, Canvas, style, width};

pub fn draw(row: &mut Canvas, playback: &Playback) {
    let is_under_way = !matches!(playback.scene(), Scene::Resting(_));
    let (played, length) =
        (playback.replay().played() + usize::from(is_under_way), playback.replay().length());
    let state = match (playback.is_playing(), playback.replay().is_over()) {
        (true, _) => "playing",
        (_, true) => "over",
        _ => "paused",
    };
    let speed = match playback.speed() {
        Speed::Animated(pace) => format!("{pace}×"),
        Speed::TurnsPerSecond(rate) => format!("{}/s", grouped(rate.into())),
    };
    row.fill(style::PANEL);
    let start = row.put(
        1,
        0,
        &format!("{state:7} "),
        if playback.is_playing() { style::TEXT } else { style::HEADING },
    );
    let start = row.put(start, 0, &format!("{speed:4} "), style::MUTED);
    row.part(Area::new(0, 0, start, 1)).on_click(Action::Circle(CircleAction::PlayPause));

    let place = |played: usize| match row.width() {
        ..60 => grouped(played as u64),
        _ => format!("turn {} of {}", grouped(played as u64), grouped(length as u64)),
    };
    let (now, end) = (place(played), row.width() - width(&place(length)) - 2);
    row.put(row.width() - width(&now) - 1, 0, &now, style::TEXT);

    let last = (end - start - 1).max(1) as usize;
    let head = (played * last + length / 2).checked_div(length).unwrap_or(last);
    for cell in 0..=last {
        let (glyph, style) = match cell.cmp(&head) {
            Ordering::Less => ("━", style::ACCENT),
            Ordering::Equal => ("●", style::HEADING),
            Ordering::Greater => ("─", style::FAINT),
        };
        let mut spot = row.part(Area::new(start + cell as i32, 0, 1, 1));
        spot.put(0, 0, glyph, style);
        spot.on_click(Action::Circle(CircleAction::ToTurn((cell * length + last / 2) / last)));
    }
}
