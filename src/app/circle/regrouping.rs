//! Late in a large game, the ring shows only the last few players. This module animates their move
//! to their new seats.
//!
//! The number of seats depends on the window's size. So the drawing code chooses the number, and
//! reports it after each frame.

use std::time::Duration;

const GLIDE: Duration = Duration::from_millis(1000);

#[derive(Debug, Default)]
pub struct Regrouping {
    /// How many seats the last frame had.
    seats: Option<usize>,
    glide: Option<Glide>,
}

#[derive(Clone, Copy, Debug)]
pub struct Glide {
    /// How many seats there were before.
    pub from: usize,
    left: Duration,
}

impl Glide {
    /// The animation's progress, from 0 to 1.
    pub fn share(self) -> f64 {
        1.0 - self.left.div_duration_f64(GLIDE)
    }
}

impl Regrouping {
    pub fn seats(&self) -> Option<usize> {
        self.seats
    }

    pub fn is_gliding(&self) -> bool {
        self.glide.is_some()
    }

    /// The animation of players gliding to new seats, if a frame with `seats` seats should show
    /// one. A glide starts when there are fewer seats than in the last frame.
    pub fn glide_to(&self, seats: usize) -> Option<Glide> {
        match self.seats {
            Some(before) if seats < before => Some(Glide { from: before, left: GLIDE }),
            Some(before) if seats == before => self.glide,
            _ => None,
        }
    }

    pub fn drawn_with(&mut self, seats: usize) {
        self.glide = self.glide_to(seats);
        self.seats = Some(seats);
    }

    /// Advances the glide, and returns the part of `elapsed` that is left for the game. The game is
    /// paused during a glide.
    pub fn advance(&mut self, elapsed: Duration) -> Duration {
        let Some(glide) = self.glide else { return elapsed };
        let left = glide.left.checked_sub(elapsed).filter(|left| !left.is_zero());
        self.glide = left.map(|left| Glide { left, ..glide });
        elapsed.saturating_sub(glide.left)
    }
}
