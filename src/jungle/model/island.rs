//! The set-up of a walk: the boat and the hazards. An island is validated once, when it is built.

use std::cmp::Ordering;
use std::fmt;

use super::grid::{Grid, route};
use super::hazard::{Body, Hazard, Outcome};
use super::kind::{Kind, MAX_RADIUS};
use super::position::Position;
use super::squares::Squares;
use super::terrain::{Ground, Terrain};

/// A square island centred on the start. The boat lies on the shore, and so fixes its size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Island {
    kind: Kind,
    boat: Position,
    hazards: Vec<(Hazard, Position)>,
    covered: Grid<Option<Hazard>>,
    terrain: Option<Terrain>,
    mist: Squares,
}

/// Why an island is invalid. The error holds no position, so showing it does not reveal a hazard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IslandError {
    /// The boat is at (0, 0).
    BoatOnStart,
    /// The boat is farther out than [`Island::MAX_RADIUS`].
    BoatTooFar,
    /// A hazard is on a square where it is not allowed.
    Hazard {
        /// The hazard's index in the list of hazards, from 0.
        index: usize,
        /// The type of the hazard.
        hazard: Hazard,
        /// What is wrong with its square.
        place: Misplaced,
    },
    /// The boat of a Wilds island is farther out than 10.
    TooLargeForWilds,
    /// Mist lies on a hazard, on the start or past the shore.
    Mist {
        /// The square's index in the list of misty squares, from 0.
        index: usize,
    },
}

/// Why a hazard's position is invalid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Misplaced {
    /// At (0, 0).
    OnStart,
    /// On one of the eight squares round the start of an island with numbers.
    BesideStart,
    /// On the boat's square.
    OnBoat,
    /// Farther out than the boat.
    PastShore,
    /// In Wilds, on the wrong type of ground.
    WrongGround,
    /// In Wilds, in a body of the wrong shape.
    Misshapen,
    /// In Wilds, in a body that touches another.
    Touching,
}

impl Island {
    /// The farthest that the shore may be from the start.
    pub const MAX_RADIUS: i32 = MAX_RADIUS;

    /// An island with an elephant, a lion, a snake and a cliff, in that order.
    pub fn classic(boat: Position, hazards: [Position; 4]) -> Result<Self, IslandError> {
        Self::new(Kind::Classic, boat, Hazard::ALL.into_iter().zip(hazards).collect())
    }

    /// A Tracker island, with any number of hazards.
    pub fn tracker(boat: Position, hazards: Vec<(Hazard, Position)>) -> Result<Self, IslandError> {
        Self::new(Kind::Tracker, boat, hazards)
    }

    /// A Wilds island of up to 21×21. `hazards` has one entry for each covered square, so a 2×2
    /// elephant has four.
    pub fn wilds(
        boat: Position,
        ground: impl FnMut(Position) -> Ground,
        hazards: Vec<(Hazard, Position)>,
    ) -> Result<Self, IslandError> {
        let radius = Self::radius_for(Kind::Wilds, boat)?;
        Self::on_terrain(boat, Terrain::new(radius, ground), hazards)
    }

    /// An expedition: a Wilds island on which every safe square must be walked. The squares in
    /// `mist` show no number.
    pub fn expedition(
        boat: Position,
        ground: impl FnMut(Position) -> Ground,
        hazards: Vec<(Hazard, Position)>,
        mist: &[Position],
    ) -> Result<Self, IslandError> {
        let island = Self::wilds(boat, ground, hazards)?;
        for (index, &at) in mist.iter().enumerate() {
            if at == Position::START || at.radius() > island.radius() || island.is_covered(at) {
                return Err(IslandError::Mist { index });
            }
        }
        let mist = mist.iter().copied().collect();
        Ok(Self { kind: Kind::Expedition, mist, ..island })
    }

    pub(crate) fn on_terrain(
        boat: Position,
        terrain: Terrain,
        hazards: Vec<(Hazard, Position)>,
    ) -> Result<Self, IslandError> {
        let island = Self::new(Kind::Wilds, boat, hazards)?;
        // Check the ground of every hazard first, because the check of shapes assumes that the
        // ground is right.
        for (index, &(hazard, at)) in island.hazards.iter().enumerate() {
            if terrain.ground(at) != Some(Ground::of(hazard)) {
                return Err(IslandError::Hazard { index, hazard, place: Misplaced::WrongGround });
            }
        }
        for (index, &(hazard, at)) in island.hazards.iter().enumerate() {
            if let Some(place) = shape_error(&terrain, at, |at| island.is_covered(at)) {
                return Err(IslandError::Hazard { index, hazard, place });
            }
        }
        Ok(Self { terrain: Some(terrain), ..island })
    }

    /// The radius of an island with its boat on `boat`, or an error if `kind` does not allow a boat
    /// there.
    pub(crate) fn radius_for(kind: Kind, boat: Position) -> Result<i32, IslandError> {
        if boat == Position::START {
            Err(IslandError::BoatOnStart)
        } else if boat.radius() <= kind.max_radius() {
            Ok(boat.radius())
        } else if kind.has_ground() {
            Err(IslandError::TooLargeForWilds)
        } else {
            Err(IslandError::BoatTooFar)
        }
    }

    fn new(
        kind: Kind,
        boat: Position,
        hazards: Vec<(Hazard, Position)>,
    ) -> Result<Self, IslandError> {
        let mut covered: Grid<Option<Hazard>> = Grid::new(Self::radius_for(kind, boat)?);
        for (index, &(hazard, at)) in hazards.iter().enumerate() {
            if let Some(place) = Misplaced::find(kind, boat, at) {
                return Err(IslandError::Hazard { index, hazard, place });
            }
            if covered.get(at).is_none() {
                covered.set(at, Some(hazard));
            }
        }
        Ok(Self { kind, boat, hazards, covered, terrain: None, mist: Squares::default() })
    }

    /// Where the boat lies.
    pub fn boat(&self) -> Position {
        self.boat
    }

    /// The hazard on `at`, if any. If two hazards share the square, the first one listed is
    /// returned.
    pub fn is_consumed(&self, at: Position) -> Option<Hazard> {
        self.covered.get(at)
    }

    /// Whether there is a safe path from the start to the boat. On an expedition, every safe square
    /// must be reachable too.
    pub fn is_escapable(&self) -> bool {
        let is_reached =
            |to| route(self.radius(), Position::START, to, |at| !self.is_covered(at)).is_some();
        if self.kind.must_be_charted() {
            self.safe_squares().all(is_reached)
        } else {
            is_reached(self.boat)
        }
    }

    pub(crate) fn safe_squares(&self) -> impl Iterator<Item = Position> {
        Position::START.block(self.radius()).filter(|&at| !self.is_covered(at))
    }

    pub(crate) fn mist(&self) -> Squares {
        self.mist
    }

    pub(crate) fn kind(&self) -> Kind {
        self.kind
    }

    pub(crate) fn terrain(&self) -> Option<&Terrain> {
        self.terrain.as_ref()
    }

    pub(crate) fn is_covered(&self, at: Position) -> bool {
        self.is_consumed(at).is_some()
    }

    pub(crate) fn radius(&self) -> i32 {
        self.boat.radius()
    }

    pub(crate) fn hazards(&self) -> &[(Hazard, Position)] {
        &self.hazards
    }

    /// What happens to whoever steps on `at`.
    pub(crate) fn outcome(&self, at: Position) -> Outcome {
        if let Some(hazard) = self.is_consumed(at) {
            return Outcome::Consumed(hazard);
        }
        if at == self.boat {
            return Outcome::Escaped;
        }
        match at.radius().cmp(&self.radius()) {
            Ordering::Less => Outcome::Jungle,
            Ordering::Equal => Outcome::Shore,
            Ordering::Greater => Outcome::Ocean,
        }
    }

    /// How many of the eight neighbours of `at` hold a hazard.
    pub(crate) fn number(&self, at: Position) -> u8 {
        at.neighbours().into_iter().filter(|&near| self.is_covered(near)).count() as u8
    }
}

impl Misplaced {
    /// Checks a hazard's square against the start, the boat and the shore. The ground and the other
    /// hazards are not checked here.
    pub(crate) fn find(kind: Kind, boat: Position, hazard: Position) -> Option<Self> {
        if hazard == Position::START {
            Some(Self::OnStart)
        } else if hazard == boat {
            Some(Self::OnBoat)
        } else if hazard.radius() == 1 && kind.is_puzzle() {
            Some(Self::BesideStart)
        } else if hazard.radius() > boat.radius() {
            Some(Self::PastShore)
        } else {
            None
        }
    }

    /// The end of an error message that begins, for example, "the lion is".
    fn description(self, hazard: Hazard) -> String {
        match self {
            Self::OnStart => "on the start, which must be clear".into(),
            Self::BesideStart => {
                "beside the start; the squares round the start must be clear".into()
            }
            Self::OnBoat => "on the boat, which must be clear".into(),
            Self::PastShore => "past the shore; no hazard may be farther out than the boat".into(),
            Self::WrongGround => {
                format!("on the wrong ground; it lies only on {}", Ground::of(hazard))
            }
            Self::Misshapen => format!("of the wrong shape; it must cover {}", hazard.shape()),
            Self::Touching => {
                "touching another body; no two may touch, not even at a corner".into()
            }
        }
    }
}

impl fmt::Display for IslandError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::BoatOnStart => {
                f.write_str("the boat is on the start, (0, 0); it must lie on a shore")
            }
            Self::BoatTooFar => {
                let max = Island::MAX_RADIUS;
                write!(f, "the boat is too far out; its x and y must be from -{max} to {max}")
            }
            Self::TooLargeForWilds => {
                let max = Kind::Wilds.max_radius();
                write!(
                    f,
                    "the boat is too far out; in Wilds its x and y must be from -{max} to {max}"
                )
            }
            Self::Mist { .. } => f.write_str(
                "mist may lie only on a safe square of the island, and not on the start",
            ),
            Self::Hazard { hazard, place, .. } => {
                write!(f, "the {hazard} is {}", place.description(hazard))
            }
        }
    }
}

impl std::error::Error for IslandError {}

/// Why the hazard squares at `at` do not form a valid body, or `None` if they do. Assumes that
/// every hazard is on the right type of ground.
fn shape_error(
    terrain: &Terrain,
    at: Position,
    is_covered: impl Fn(Position) -> bool,
) -> Option<Misplaced> {
    if terrain.whole_body(at, &is_covered).is_some() {
        return None;
    }
    let ground = terrain.ground(at)?;
    let body_size = Body::size(ground.hazard());
    let clump = clump(at, is_covered);
    let is_mixed = clump.iter().any(|square| terrain.ground(square) != Some(ground));
    let is_several = clump.len() > body_size && clump.len().is_multiple_of(body_size);
    Some(if is_mixed || is_several { Misplaced::Touching } else { Misplaced::Misshapen })
}

/// A flood fill: `from`, and all the covered squares connected to it by sides or corners.
fn clump(from: Position, is_covered: impl Fn(Position) -> bool) -> Squares {
    let mut clump = Squares::of(from);
    let mut unexplored = vec![from];
    while let Some(at) = unexplored.pop() {
        for near in at.neighbours() {
            if is_covered(near) && !clump.contains(near) {
                clump.insert(near);
                unexplored.push(near);
            }
        }
    }
    clump
}
