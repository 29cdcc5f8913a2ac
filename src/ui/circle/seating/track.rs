//! Seats a circle round the edge of the whole tab, which holds far more players than a ring.

use ratatui::layout::{Margin, Rect, Size};

use crate::ui::circle::caption::{Caption, Group};
use crate::ui::circle::look::{Form, Look};

/// With at least this many rows, a blank row separates the panel from the players above and below.
const ROWS_FOR_MARGIN: u16 = 18;
/// The smallest area that the panel needs inside the track.
const SMALLEST_INSIDE: Size = Size::new(28, 7);

pub struct TrackPlan {
    pub look: Look,
    pub captions: Vec<Caption>,
    /// The area of each player's tag, clockwise from the top left.
    pub places: Vec<Rect>,
    /// The rectangle whose outline is drawn to join up the players' seats.
    pub line: Rect,
    /// What is left for the panel.
    pub inside: Rect,
}

impl TrackPlan {
    /// An upper bound on the number of players that fit, however short their tags are.
    pub fn most_players(room: Rect) -> usize {
        usize::from(room.width) + 2 * usize::from(room.height)
    }

    pub fn find(room: Rect, everyone: &mut Group, look: Look) -> Option<Self> {
        if look.form != Form::Tag {
            return None;
        }
        let captions = everyone.captions(look);
        let widths: Vec<u16> = captions.iter().map(|caption| caption.size().width).collect();
        let widest = *widths.iter().max()?;
        let margin_rows = if room.height >= ROWS_FOR_MARGIN { 2 } else { 1 };
        let inside = room.inner(Margin::new(widest + 2, margin_rows));
        if inside.width < SMALLEST_INSIDE.width || inside.height < SMALLEST_INSIDE.height {
            return None;
        }

        let corners = Edges::distribute(widths.len(), room, widest)?.corners(room, widest);
        let place = |((x, y), width)| Rect::new(room.x + x, room.y + y, width, 1);
        let places = corners.into_iter().zip(widths).map(place).collect();
        let line = Rect { x: room.x + 1, width: room.width - widest, ..room };
        Some(Self { look, captions, places, line, inside })
    }
}

/// How many players each edge has.
struct Edges {
    top: usize,
    bottom: usize,
    each_side: usize,
    /// The vertical step, in rows, between players on the left and right edges.
    spacing: usize,
}

impl Edges {
    /// Distributes the players among the edges. The sides use every other row if everyone then
    /// fits, and otherwise every row. The top and bottom take the remaining players.
    fn distribute(players: usize, room: Rect, widest: u16) -> Option<Self> {
        // Seats need no gap between them, because each starts with a column reserved for a symbol
        // such as the actor's `▸`.
        let across = usize::from((room.width - 1) / widest);
        let side_rows = usize::from(room.height - 2);
        let spacing = if players <= 2 * (across + (side_rows - 1) / 2) { 2 } else { 1 };
        let each_side = ((side_rows + 1 - spacing) / spacing).min(players.saturating_sub(4) / 2);
        let rest = players - 2 * each_side;
        let top = rest.div_ceil(2);
        (top <= across).then_some(Self { top, bottom: rest - top, each_side, spacing })
    }

    /// Where each tag starts, counted from the top left of `room`.
    fn corners(&self, room: Rect, widest: u16) -> Vec<(u16, u16)> {
        let right = room.width - widest - 1;
        let bottom = room.height - 1;
        let x = |nth: usize, of: usize| (nth * usize::from(right) / (of - 1).max(1)) as u16;
        let side_height = self.each_side.saturating_sub(1) * self.spacing;
        let y = |nth| ((usize::from(room.height) - side_height) / 2 + nth * self.spacing) as u16;

        let mut corners = Vec::new();
        corners.extend((0..self.top).map(|nth| (x(nth, self.top), 0)));
        corners.extend((0..self.each_side).map(|nth| (right, y(nth))));
        corners.extend((0..self.bottom).rev().map(|nth| (x(nth, self.bottom), bottom)));
        corners.extend((0..self.each_side).rev().map(|nth| (0, y(nth))));
        corners
    }
}
