//! Generates terrain: takes a radius and a list of grounds, and assigns a ground to every square.
//!
//! The terrain is a Voronoi diagram of random patches, each stretched in a random direction. This
//! gives natural-looking regions, such as woods, meadows, fens and ridges.

use crate::jungle::model::{Ground, Position, Terrain};
use crate::random::Random;

const SQUARES_PER_PATCH: usize = 22;
/// Best-candidate sampling: each patch draws this many random centres, and keeps the one farthest
/// from the existing patches.
const CENTRES_DRAWN: usize = 3;

/// A Voronoi cell with a single ground. Each square belongs to its nearest patch.
struct Patch {
    ground: Ground,
    centre: Position,
    /// The direction in which the patch is stretched, as an (East, North) vector.
    grain: (i32, i32),
}

impl Patch {
    /// A scaled squared distance from the centre to `at`. Distance at right angles to `grain`
    /// counts extra, which stretches the patch in the direction of `grain`.
    fn distance(&self, at: Position) -> i32 {
        let east = at.x - self.centre.x;
        let north = at.y - self.centre.y;
        let (grain_east, grain_north) = self.grain;
        let across = east * grain_north - north * grain_east;
        4 * (east * east + north * north) + across * across
    }
}

/// Generates a random terrain in which each of `grounds` gets at least one patch.
pub fn landscape(radius: i32, grounds: &[Ground], rng: &mut Random) -> Terrain {
    let mut squares: Vec<_> = Position::START.block(radius).collect();
    let patch_count = (squares.len() / SQUARES_PER_PATCH).max(grounds.len());
    let mut patches: Vec<Patch> = Vec::new();
    let mut unused = Vec::new();
    for _ in 0..patch_count {
        if unused.is_empty() {
            unused = grounds.to_vec();
        }
        let ground = rng.take(&mut unused);
        let spacing = |at: &Position| patches.iter().map(|patch| patch.centre.distance(*at)).min();
        let centres = (0..CENTRES_DRAWN).map(|_| rng.take(&mut squares));
        let centre = centres.max_by_key(spacing).unwrap_or(Position::START);
        let grain = (rng.within(-2..=2), rng.within(0..=2));
        patches.push(Patch { ground, centre, grain });
    }
    let nearest = |at| patches.iter().min_by_key(|patch| patch.distance(at));
    Terrain::new(radius, |at| nearest(at).map_or(Ground::Grass, |patch| patch.ground))
}
