//! Ground that looks like a place: woods, meadows, fens and ridges.

use crate::jungle::model::{Ground, Position, Terrain};
use crate::random::Random;

const SQUARES_A_PATCH: usize = 22;
/// How many random centres are drawn for each patch. The one farthest from the others is kept.
const CENTRES_DRAWN: usize = 3;

/// The squares that are nearer to its centre than to any other, by a measure of its own.
struct Patch {
    ground: Ground,
    centre: Position,
    /// The patch is drawn out along this line.
    grain: (i32, i32),
}

impl Patch {
    fn distance(&self, at: Position) -> i32 {
        let (east, north) = (at.x - self.centre.x, at.y - self.centre.y);
        let across = east * self.grain.1 - north * self.grain.0;
        4 * (east * east + north * north) + across * across
    }
}

/// A terrain of `grounds`, each of which gets at least one patch.
pub fn landscape(radius: i32, grounds: &[Ground], rng: &mut Random) -> Terrain {
    let mut squares: Vec<_> = Position::START.block(radius).collect();
    let (mut patches, mut unused) = (Vec::<Patch>::new(), Vec::new());
    for _ in 0..(squares.len() / SQUARES_A_PATCH).max(grounds.len()) {
        if unused.is_empty() {
            unused = grounds.to_vec();
        }
        let ground = rng.take(&mut unused);
        let room = |at: &Position| patches.iter().map(|patch| patch.centre.distance(*at)).min();
        let centre = (0..CENTRES_DRAWN)
            .map(|_| rng.take(&mut squares))
            .max_by_key(room)
            .unwrap_or(Position::START);
        patches.push(Patch { ground, centre, grain: (rng.within(-2..=2), rng.within(0..=2)) });
    }
    let nearest = |at| patches.iter().min_by_key(|patch| patch.distance(at));
    Terrain::new(radius, |at| nearest(at).map_or(Ground::Grass, |patch| patch.ground))
}
