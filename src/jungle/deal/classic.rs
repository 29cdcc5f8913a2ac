//! The Classic dealer: takes a seed and a radius, and returns an island with four hazards.
//!
//! It picks a random shore square for the boat, and samples four inland squares without replacement
//! for the hazards. No solver is needed, because four inland hazards can cut off the boat only by
//! surrounding the start, and that case is checked directly.

use std::ops::RangeInclusive;

use crate::jungle::model::{Island, Position};
use crate::random::Random;

/// The radius of a Tracker island, and the default for Classic. 21×21 fits a terminal of 80×24.
pub(super) const RADIUS: i32 = 10;

impl Island {
    /// The radii that can be dealt. A smaller island has no room inland for four hazards.
    pub(crate) const RANDOM_RADII: RangeInclusive<i32> = 2..=Self::MAX_RADIUS;

    /// A 21×21 Classic island with a safe path to the boat. A seed gives the same island on every
    /// platform.
    pub fn random(seed: u64) -> Self {
        Self::random_of_radius(RADIUS, seed)
    }

    /// Like [`Self::random`], but of any `radius` in [`Self::RANDOM_RADII`].
    pub(crate) fn random_of_radius(radius: i32, seed: u64) -> Self {
        let mut rng = Random::new(seed);
        let boat = shore_square(radius, &mut rng);
        let mut jungle: Vec<_> =
            Position::START.block(radius - 1).filter(|&at| at != Position::START).collect();
        let mut hazards: [Position; 4] = std::array::from_fn(|_| rng.take(&mut jungle));
        // Hazards are never on the shore, so they can block the way to the boat only if all four
        // surround the start. In that case, move one of them.
        if hazards.iter().all(|at| at.distance(Position::START) == 1) {
            hazards[3] = rng.take(&mut jungle);
        }
        Self::classic(boat, hazards).expect("the boat is on the shore and the hazards are inland")
    }
}

pub(super) fn shore_square(radius: i32, rng: &mut Random) -> Position {
    let mut shore = Position::START.block(radius).filter(|at| at.radius() == radius).collect();
    rng.take(&mut shore)
}
