//! Every place where a body could lie on one terrain, indexed for the solver.

use super::evidence::Fact;
use super::grid::Grid;
use super::hazard::Body;
use super::position::Position;
use super::squares::Squares;
use super::terrain::Terrain;

/// A partial assignment: the squares known or assumed to be safe, and those known or assumed to
/// hold hazards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facts {
    pub safe: Squares,
    pub hazards: Squares,
}

impl Facts {
    pub fn all_safe(squares: Squares) -> Self {
        Self { safe: squares, hazards: Squares::default() }
    }

    pub fn all_hazards(squares: Squares) -> Self {
        Self { safe: Squares::default(), hazards: squares }
    }

    pub fn get(&self, at: Position) -> Option<Fact> {
        if self.safe.contains(at) {
            Some(Fact::Safe)
        } else if self.hazards.contains(at) {
            Some(Fact::Hazard)
        } else {
            None
        }
    }

    pub fn set(&mut self, at: Position, fact: Fact) {
        match fact {
            Fact::Safe => self.safe.insert(at),
            Fact::Hazard => self.hazards.insert(at),
        }
    }

    pub fn settled(&self) -> Squares {
        self.safe | self.hazards
    }

    /// Every square that is in neither `safe` nor `hazards`, including squares off the island.
    pub fn unsettled(&self) -> Squares {
        Squares::ALL - self.settled()
    }

    pub fn is_empty(&self) -> bool {
        self.settled().is_empty()
    }

    pub fn within(&self, squares: Squares) -> Self {
        Self { safe: self.safe & squares, hazards: self.hazards & squares }
    }

    /// The intersection of the two sets of facts.
    pub fn common(self, other: Self) -> Self {
        Self { safe: self.safe & other.safe, hazards: self.hazards & other.hazards }
    }

    /// The union of the two sets of facts.
    pub fn with(&self, other: &Self) -> Self {
        Self { safe: self.safe | other.safe, hazards: self.hazards | other.hazards }
    }

    pub fn add(&mut self, other: &Self) {
        *self = self.with(other);
    }
}

/// Somewhere that a body could lie.
pub struct Place {
    pub body: Body,
    pub covers: Squares,
    /// The land squares that touch this place. Bodies never touch each other, so these squares are
    /// safe if a body lies here.
    pub touches: Squares,
}

impl Place {
    /// The facts that would hold if a body lay here.
    pub fn facts(&self) -> Facts {
        Facts { safe: self.touches, hazards: self.covers }
    }

    pub fn is_possible(&self, known: &Facts) -> bool {
        !self.covers.meets(&known.safe) && !self.touches.meets(&known.hazards)
    }
}

/// The lookup tables for one square. Places are stored as indices into `Places::all`.
#[derive(Default)]
struct SquareIndex {
    around: Squares,
    /// The places that cover the square.
    through: Vec<usize>,
    /// The places that touch the square. A body in any of them would add to the square's number.
    beside: Vec<usize>,
}

pub struct Places {
    all: Vec<Place>,
    squares: Vec<SquareIndex>,
    /// The index of each square in `squares`. Positions off the island map to 0, which is an empty
    /// sentinel entry.
    indices: Grid<usize>,
}

impl Places {
    pub fn on(terrain: &Terrain, radius: i32) -> Self {
        let is_land = |at: &Position| at.radius() <= radius;
        let sea = SquareIndex::default();
        let mut places = Self { all: Vec::new(), squares: vec![sea], indices: Grid::new(radius) };
        for at in Position::START.block(radius) {
            places.indices.set(at, places.squares.len());
            let around = at.neighbours().into_iter().filter(is_land).collect();
            places.squares.push(SquareIndex { around, ..SquareIndex::default() });
        }
        for at in Position::START.block(radius) {
            // `bodies_through` yields a body once for each of its squares. Add the body only at its
            // first square, to avoid duplicates.
            for body in terrain.bodies_through(at).filter(|body| body.squares().next() == Some(at))
            {
                let covers = body.squares().collect();
                let touches = body.border().filter(is_land).collect();
                places.add(Place { body, covers, touches });
            }
        }
        places
    }

    fn add(&mut self, place: Place) {
        let index = self.all.len();
        for at in place.covers.iter() {
            self.squares[self.indices.get(at)].through.push(index);
        }
        for at in place.touches.iter() {
            self.squares[self.indices.get(at)].beside.push(index);
        }
        self.all.push(place);
    }

    pub fn all(&self) -> &[Place] {
        &self.all
    }

    /// The land among the eight neighbours of `at`.
    pub fn around(&self, at: Position) -> Squares {
        self.square(at).around
    }

    /// The places that cover `at`.
    pub fn through(&self, at: Position) -> impl Iterator<Item = &Place> {
        self.square(at).through.iter().map(|&index| &self.all[index])
    }

    /// The places that cover `at` and are consistent with `known`.
    pub fn possible_through(&self, at: Position, known: &Facts) -> impl Iterator<Item = &Place> {
        self.through(at).filter(|place| place.is_possible(known))
    }

    /// The places that touch `at`.
    pub fn beside(&self, at: Position) -> impl Iterator<Item = &Place> {
        self.square(at).beside.iter().map(|&index| &self.all[index])
    }

    fn square(&self, at: Position) -> &SquareIndex {
        &self.squares[self.indices.get(at)]
    }
}
