//! Classic islands from a seed.

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::{Island, Position};

/// The radius of every dealt island: 21×21 fits a terminal of 80×24.
pub(super) const RADIUS: i32 = 10;

impl Island {
    /// From the least that has room inland for four hazards.
    pub(crate) const RANDOM_RADII: RangeInclusive<i32> = 2..=Self::MAX_RADIUS;

    /// A classic 21×21 island with a safe way to the boat, the same for a seed on every platform.
    pub fn random(seed: u64) -> Self {
        Self::random_of_radius(RADIUS, seed)
    }

    /// `radius` is one of [`Self::RANDOM_RADII`].
    pub(crate) fn random_of_radius(radius: i32, seed: u64) -> Self {
        let mut rng = Pcg32::seed_from_u64(seed);
        let boat = shore_square(radius, &mut rng);
        let mut jungle: Vec<_> = Position::START.block(radius - 1).filter(|&at| at != Position::START).collect();
        let mut hazards = [(); 4].map(|()| take(&mut jungle, &mut rng));
        // The shore is clear, so the only trap is all four standing round the start.
        if hazards.iter().all(|at| at.distance(Position::START) == 1) {
            hazards[3] = take(&mut jungle, &mut rng);
        }
        Self::classic(boat, hazards).expect("the boat is on the shore and the hazards are inland")
    }
}

pub(super) fn shore_square(radius: i32, rng: &mut Pcg32) -> Position {
    take(&mut Position::START.block(radius).filter(|at| at.ring() == radius).collect(), rng)
}

/// An index below `len`, drawn as a `u32` so that the size of `usize` does not matter.
pub(super) fn index(len: usize, rng: &mut Pcg32) -> usize {
    rng.random_range(0..len as u32) as usize
}

pub(super) fn take(squares: &mut Vec<Position>, rng: &mut Pcg32) -> Position {
    squares.swap_remove(index(squares.len(), rng))
}
