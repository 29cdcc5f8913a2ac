//! The set-up of a walk: the boat and the hazards, checked once.

use std::fmt;

use super::grid::{Grid, route};
use super::{Outcome, Position};

/// What ends a walk in the jungle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Hazard {
    Elephant,
    Lion,
    Snake,
    Cliff,
}

impl Hazard {
    /// In the order in which a classic island lists them.
    pub const ALL: [Self; 4] = [Self::Elephant, Self::Lion, Self::Snake, Self::Cliff];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Elephant => "elephant",
            Self::Lion => "lion",
            Self::Snake => "snake",
            Self::Cliff => "cliff",
        }
    }
}

impl fmt::Display for Hazard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    Classic,
    /// Each square walked counts the hazards around it, and a death can be taken back.
    Tracker,
}

/// A square island centred on the start. The boat lies on the shore, and so fixes its size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Island {
    rules: Rules,
    boat: Position,
    hazards: Vec<(Hazard, Position)>,
    ground: Grid<Option<Hazard>>,
}

/// Why there is no such island. It holds no position, so that showing it keeps the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IslandError {
    /// The boat is at (0, 0).
    BoatOnStart,
    /// The boat is farther out than [`Island::MAX_RADIUS`].
    BoatTooFar,
    /// A hazard lies where none may.
    Hazard {
        /// Its place in the list of hazards, from 0.
        index: usize,
        /// Its kind.
        hazard: Hazard,
        /// What is wrong with its square.
        place: Misplaced,
    },
}

/// Where a hazard may not lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Misplaced {
    /// At (0, 0).
    OnStart,
    /// On one of the eight squares round the start of a Tracker island.
    BesideStart,
    /// On the boat's square.
    OnBoat,
    /// Farther out than the boat.
    PastShore,
}

impl Island {
    /// The farthest that the shore may be from the start.
    pub const MAX_RADIUS: i32 = 100;

    /// An island with an elephant, a lion, a snake and a cliff, in that order.
    pub fn classic(boat: Position, hazards: [Position; 4]) -> Result<Self, IslandError> {
        Self::new(Rules::Classic, boat, Hazard::ALL.into_iter().zip(hazards).collect())
    }

    /// A Tracker island, with any number of hazards.
    pub fn tracker(boat: Position, hazards: Vec<(Hazard, Position)>) -> Result<Self, IslandError> {
        Self::new(Rules::Tracker, boat, hazards)
    }

    fn new(rules: Rules, boat: Position, hazards: Vec<(Hazard, Position)>) -> Result<Self, IslandError> {
        match boat.ring() {
            0 => return Err(IslandError::BoatOnStart),
            1..=Self::MAX_RADIUS => {}
            _ => return Err(IslandError::BoatTooFar),
        }
        let mut ground: Grid<Option<Hazard>> = Grid::new(boat.ring());
        for (index, &(hazard, at)) in hazards.iter().enumerate() {
            if let Some(place) = Misplaced::find(rules, boat, at) {
                return Err(IslandError::Hazard { index, hazard, place });
            }
            ground.set(at, ground.get(at).or(Some(hazard)));
        }
        Ok(Self { rules, boat, hazards, ground })
    }

    /// Where the boat lies.
    pub fn boat(&self) -> Position {
        self.boat
    }

    /// The hazard that consumes whoever steps on `at`. Of two on one square, the first listed.
    pub fn is_consumed(&self, at: Position) -> Option<Hazard> {
        self.ground.get(at)
    }

    /// Whether a safe way leads from the start to the boat.
    pub fn is_escapable(&self) -> bool {
        route(self.radius(), Position::START, self.boat, |at| self.is_consumed(at).is_none()).is_some()
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn radius(&self) -> i32 {
        self.boat.ring()
    }

    pub(crate) fn hazards(&self) -> &[(Hazard, Position)] {
        &self.hazards
    }

    /// What happens to whoever steps on `at`.
    pub(super) fn outcome(&self, at: Position) -> Outcome {
        match self.is_consumed(at) {
            Some(hazard) => Outcome::Consumed(hazard),
            None if at == self.boat => Outcome::Escaped,
            None if at.ring() > self.radius() => Outcome::Ocean,
            None if at.ring() == self.radius() => Outcome::Shore,
            None => Outcome::Jungle,
        }
    }

    /// How many of the eight neighbours of `at` hold a hazard.
    pub(super) fn number(&self, at: Position) -> u8 {
        at.neighbours().into_iter().map(|near| u8::from(self.is_consumed(near).is_some())).sum()
    }
}

impl Misplaced {
    pub(super) fn find(rules: Rules, boat: Position, hazard: Position) -> Option<Self> {
        match hazard.ring() {
            0 => Some(Self::OnStart),
            _ if hazard == boat => Some(Self::OnBoat),
            1 if rules == Rules::Tracker => Some(Self::BesideStart),
            ring if ring > boat.ring() => Some(Self::PastShore),
            _ => None,
        }
    }
}

impl fmt::Display for IslandError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BoatOnStart => f.write_str("the boat is on the start, (0, 0); it must lie on a shore"),
            Self::BoatTooFar => {
                write!(f, "the boat is too far out; its x and y must be from -{0} to {0}", Island::MAX_RADIUS)
            }
            Self::Hazard { hazard, place, .. } => {
                let place = match place {
                    Misplaced::OnStart => "on the start, which must be clear",
                    Misplaced::BesideStart => "beside the start; in Tracker the squares round the start are clear",
                    Misplaced::OnBoat => "on the boat, which must be clear",
                    Misplaced::PastShore => "past the shore; no hazard may be farther out than the boat",
                };
                write!(f, "the {hazard} is {place}")
            }
        }
    }
}

impl std::error::Error for IslandError {}
