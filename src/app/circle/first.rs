//! The player chosen to act first, stored so that the choice survives edits to the circle.

use crate::left_out::Game;

#[derive(Clone, Debug)]
pub struct FirstPlayer {
    seat: usize,
    name: Option<String>,
}

impl FirstPlayer {
    /// Seat 1, whoever sits there.
    pub const DEFAULT: Self = Self { seat: 1, name: None };

    pub fn of(game: &Game) -> Self {
        match game.variant().first {
            1 => Self::DEFAULT,
            seat => Self { seat, name: game.names().get(seat).map(String::from) },
        }
    }

    /// The first player's seat in the `edited` game. A named player is found by name, even in
    /// another seat. Falls back to seat 1 if the player is missing.
    pub fn seat_in(&self, edited: &Game) -> usize {
        let seats = match &self.name {
            Some(name) => edited.names().matching(name),
            None => vec![self.seat],
        };
        let seat = if seats.contains(&self.seat) { Some(&self.seat) } else { seats.first() };
        seat.copied().filter(|&seat| seat <= edited.size()).unwrap_or(1)
    }
}
