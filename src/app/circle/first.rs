//! The player who was chosen to act first, in a form that outlasts changes to the circle.

use crate::left_out::Game;

#[derive(Clone, Debug)]
pub struct FirstPlayer {
    seat: usize,
    name: Option<String>,
}

impl FirstPlayer {
    /// Seat 1, which is no choice of a person.
    pub const DEFAULT: Self = Self { seat: 1, name: None };

    pub fn of(game: &Game) -> Self {
        match game.variant().first {
            1 => Self::DEFAULT,
            seat => Self { seat, name: game.names().get(seat).map(String::from) },
        }
    }

    /// A player with a name is followed to another seat. If they have gone, player 1 acts first.
    pub fn seat_in(&self, edited: &Game) -> usize {
        let seats = match &self.name {
            Some(name) => edited.names().matching(name),
            None => vec![self.seat],
        };
        let seat = if seats.contains(&self.seat) { Some(&self.seat) } else { seats.first() };
        seat.copied().filter(|&seat| seat <= edited.size()).unwrap_or(1)
    }
}
