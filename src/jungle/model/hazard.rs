//! The hazards, the squares that each covers, and what a step can land on.

use super::position::Position;

/// The four types of hazard. Stepping on any of them is fatal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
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
        self.into()
    }

    /// A description of the hazard's shape in Wilds.
    pub(crate) fn shape(self) -> &'static str {
        match self {
            Self::Elephant => "two squares by two",
            Self::Lion => "one square",
            Self::Snake => "three squares in a bend",
            Self::Cliff => "three squares in a line",
        }
    }
}

/// What a step landed on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// An inland square with no hazard: the walk goes on.
    Jungle,
    /// A shore square with no boat, or with a boat that cannot sail yet: the walk goes on.
    Shore,
    /// The boat: a win.
    Escaped,
    /// The water past the shore: a death.
    Ocean,
    /// A hazard: a death.
    Consumed(Hazard),
}

/// The squares of a shape, as (East, North) offsets from the South-West corner of its bounding box.
type Shape = &'static [(i32, i32)];

/// The squares of one hazard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Body {
    hazard: Hazard,
    corner: Position,
    shape: Shape,
}

const ONE_SQUARE: Shape = &[(0, 0)];

fn shapes(hazard: Hazard) -> &'static [Shape] {
    match hazard {
        Hazard::Elephant => &[&[(0, 0), (1, 0), (0, 1), (1, 1)]],
        Hazard::Lion => &[ONE_SQUARE],
        Hazard::Snake => &[
            &[(0, 0), (1, 0), (0, 1)],
            &[(0, 0), (1, 0), (1, 1)],
            &[(0, 0), (0, 1), (1, 1)],
            &[(1, 0), (0, 1), (1, 1)],
        ],
        Hazard::Cliff => &[&[(0, 0), (1, 0), (2, 0)], &[(0, 0), (0, 1), (0, 2)]],
    }
}

impl Body {
    /// A one-square body, for islands where hazards have no shapes.
    pub fn single(hazard: Hazard, at: Position) -> Self {
        Self { hazard, corner: at, shape: ONE_SQUARE }
    }

    /// Every body of `hazard` that covers `at`, ignoring the ground.
    pub(crate) fn through(hazard: Hazard, at: Position) -> impl Iterator<Item = Self> {
        shapes(hazard).iter().flat_map(move |&shape| {
            shape.iter().map(move |&(east, north)| Self {
                hazard,
                corner: at.offset(-east, -north),
                shape,
            })
        })
    }

    /// How many squares each body of `hazard` covers.
    pub fn size(hazard: Hazard) -> usize {
        shapes(hazard)[0].len()
    }

    pub fn hazard(&self) -> Hazard {
        self.hazard
    }

    pub fn squares(&self) -> impl Iterator<Item = Position> + use<> {
        let corner = self.corner;
        self.shape.iter().map(move |&(east, north)| corner.offset(east, north))
    }

    pub fn covers(&self, at: Position) -> bool {
        self.squares().any(|square| square == at)
    }

    pub fn touches(&self, at: Position) -> bool {
        self.border().any(|near| near == at)
    }

    /// The squares that touch the body at a side or a corner. A square may be yielded more than
    /// once.
    pub fn border(&self) -> impl Iterator<Item = Position> + use<> {
        let body = *self;
        self.squares().flat_map(Position::neighbours).filter(move |&at| !body.covers(at))
    }
}
