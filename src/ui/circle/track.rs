//! Players round the edge of the whole tab, which holds far more of them than a ring, with the panel inside.

use ratatui::widgets::BorderType;

use super::look::{Caption, Form, Look};
use super::seat::{self, Role};
use crate::app::CircleTab;
use crate::left_out::Game;
use crate::ui::paint::{Area, Canvas, style};

/// The columns and rows that the panel needs.
const MIN_INSIDE: (i32, i32) = (28, 7);

pub struct Track {
    look: Look,
    /// Clockwise from the top left.
    seats: Vec<Area>,
    line: Area,
    pub inside: Area,
}

impl Track {
    pub fn find(room: Area, game: &Game, look: Look) -> Option<Self> {
        let (size, side_rows) = (game.size() as i32, room.height - 2);
        if look.form != Form::Tag || size > room.width + 2 * side_rows {
            return None;
        }
        let widths: Vec<_> =
            (1..=game.size()).map(|player| Caption::of(game, player, look).size().0).collect();
        let widest = *widths.iter().max()?;
        let (inside, across) =
            (room.inset(widest + 2, 1 + i32::from(room.height > 17)), room.width / (widest + 1));

        // The sides take every other row if that is enough, and the top and bottom what is left.
        let spacing = if size <= 2 * (across + (side_rows - 1) / 2) { 2 } else { 1 };
        let on_side = ((side_rows + 1 - spacing) / spacing).min((size - 4).max(0) / 2);
        let on_top = (size - 2 * on_side + 1) / 2;
        let on_bottom = size - 2 * on_side - on_top;
        if on_top > across || inside.width < MIN_INSIDE.0 || inside.height < MIN_INSIDE.1 {
            return None;
        }
        let (right, bottom) = (room.width - widest - 1, room.height - 1);
        let x = |nth: i32, of: i32| nth * right / (of - 1).max(1);
        let y = |nth: i32| (room.height - (on_side - 1) * spacing) / 2 + nth * spacing;
        let corners = (0..on_top)
            .map(|nth| (x(nth, on_top), 0))
            .chain((0..on_side).map(|nth| (right, y(nth))))
            .chain((0..on_bottom).rev().map(|nth| (x(nth, on_bottom), bottom)))
            .chain((0..on_side).rev().map(|nth| (0, y(nth))));
        let seats = corners.zip(widths).map(|((x, y), width)| Area::new(x, y, width, 1)).collect();
        Some(Self { look, seats, line: Area::new(1, 0, right + 1, room.height), inside })
    }

    pub fn draw(&self, canvas: &mut Canvas, tab: &CircleTab) {
        canvas.part(self.line).border(BorderType::Rounded, style::FAINT);
        let scene = tab.playback().scene();
        self.seats.iter().for_each(|cells| canvas.part(cells.inset(-1, 0)).fill(style::PAGE));
        for (player, &cells) in (1..).zip(&self.seats) {
            seat::draw(
                &mut canvas.part(cells),
                &Caption::of(tab.game(), player, self.look),
                Role::of(tab, scene, player),
                tab,
            );
        }
    }
}
