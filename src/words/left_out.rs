//! Telling a circle's game. These write in place, since `--trace` may tell ten million turns.

use std::fmt;

use crate::left_out::Turn;

/// `Player 1 counts 3 and removes player 4.`
pub struct Told(pub Turn);

impl fmt::Display for Told {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Turn { actor, number, removed, .. } = self.0;
        write!(f, "Player {actor} {} and removes ", Counts(number))?;
        if removed == actor { f.write_str("themselves.") } else { write!(f, "player {removed}.") }
    }
}

/// `counts 3`, `counts 3 backwards`.
pub struct Counts(pub i64);

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "counts {}{}", self.0.unsigned_abs(), if self.0 < 0 { " backwards" } else { "" })
    }
}

pub fn answer(player: usize) -> String {
    format!("Player {player} is left out.")
}
