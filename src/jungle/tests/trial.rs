//! A brute-force reference solver for islands of up to 11×11. Tests compare the real solvers with
//! it, so it shares no code with them.

use crate::jungle::deal::Method;
use crate::jungle::model::{Evidence, Fact, Ground, Position};

/// A bitset of the island's squares.
pub type Set = u128;

const RADIUS: i32 = 5;
const SIDE: i32 = 2 * RADIUS + 1;

/// The most cases that one argument may consider on an easy or a tricky expedition.
const MAX_CASES: usize = 3;

pub fn set(squares: impl IntoIterator<Item = Position>) -> Set {
    let mut set = 0;
    for at in squares.into_iter().filter(|at| at.radius() <= RADIUS) {
        set |= 1 << ((at.y + RADIUS) * SIDE + at.x + RADIUS);
    }
    set
}

/// Each square of `squares`, as a set of its own.
fn each_square(squares: Set) -> impl Iterator<Item = Set> {
    (0..SIDE * SIDE).map(|bit| 1 << bit).filter(move |square| squares & square != 0)
}

/// One body, or several that do not touch.
#[derive(Clone, Copy, Default)]
struct Bodies {
    covers: Set,
    /// The squares that the bodies cover or make safe.
    zone: Set,
}

impl Bodies {
    fn safe(self) -> Set {
        self.zone & !self.covers
    }
}

/// The constraint from one number: exactly `shows` of the squares in `around` hold hazards.
#[derive(Clone, Copy)]
pub struct Count {
    around: Set,
    shows: u32,
}

impl Count {
    pub fn on(at: Position, evidence: &Evidence) -> Self {
        let around = set(at.neighbours().into_iter().filter(|&at| evidence.is_land(at)));
        Self { around, shows: evidence.number(at).unwrap().into() }
    }

    fn among(self, squares: Set) -> u32 {
        (self.around & squares).count_ones()
    }

    pub fn is_met_by(self, covered: Set) -> bool {
        self.among(covered) == self.shows
    }

    pub fn has_too_many(self, covered: Set) -> bool {
        self.among(covered) > self.shows
    }

    pub fn has_too_few(self, safe: Set) -> bool {
        self.among(!safe) < self.shows
    }
}

fn around_all(numbers: &[Count]) -> Set {
    numbers.iter().fold(0, |all, number| all | number.around)
}

/// Every shape of every hazard, placed with the South-West corner of its bounding box on `corner`.
fn shapes_from(corner: Position) -> Vec<(Ground, Vec<Position>)> {
    let block = [corner, corner.offset(1, 0), corner.offset(0, 1), corner.offset(1, 1)];
    let mut shapes = vec![
        (Ground::Grass, vec![corner]),
        (Ground::Forest, block.into()),
        (Ground::Rock, vec![corner, corner.offset(1, 0), corner.offset(2, 0)]),
        (Ground::Rock, vec![corner, corner.offset(0, 1), corner.offset(0, 2)]),
    ];
    for gap in block {
        shapes.push((Ground::Marsh, block.into_iter().filter(|&at| at != gap).collect()));
    }
    shapes
}

pub struct Trial {
    /// Each body that the ground allows.
    bodies: Vec<Bodies>,
    pub numbers: Vec<Count>,
    pub safe: Set,
    pub hazards: Set,
}

impl Trial {
    pub fn new(evidence: &Evidence) -> Self {
        let terrain = evidence.terrain().unwrap();
        let land = set(evidence.squares());
        let mut bodies = Vec::new();
        for (ground, squares) in evidence.squares().flat_map(shapes_from) {
            if squares.iter().all(|&at| terrain.ground(at) == Some(ground)) {
                let zone = set(squares.iter().flat_map(|at| at.block(1))) & land;
                bodies.push(Bodies { covers: set(squares), zone });
            }
        }
        let with = |fact| set(evidence.squares().filter(|&at| evidence.fact(at) == Some(fact)));
        let numbers = evidence.numbers().map(|(at, _)| Count::on(at, evidence)).collect();
        Self { bodies, numbers, safe: with(Fact::Safe), hazards: with(Fact::Hazard) }
    }

    /// The bodies that agree with what is known, and cover any of `squares`.
    fn places_on(&self, squares: Set) -> Vec<Bodies> {
        let mut places = self.bodies.clone();
        places.retain(|body| body.covers & self.safe == 0 && body.safe() & self.hazards == 0);
        places.retain(|body| body.covers & squares != 0);
        places
    }

    /// Every combination of non-touching bodies that satisfies `numbers` and covers the known
    /// hazards in `squares`. Each body has at least one square in `squares`.
    fn fillings(&self, squares: Set, numbers: &[Count]) -> Vec<Bodies> {
        let mut fillings = vec![Bodies::default()];
        for place in self.places_on(squares) {
            for Bodies { covers, zone } in fillings.clone() {
                let larger = Bodies { covers: covers | place.covers, zone: zone | place.zone };
                let overfills = numbers.iter().any(|number| number.has_too_many(larger.covers));
                if zone & place.covers == 0 && !overfills {
                    fillings.push(larger);
                }
            }
        }
        fillings.retain(|filling| numbers.iter().all(|number| number.is_met_by(filling.covers)));
        fillings.retain(|filling| squares & self.hazards & !filling.covers == 0);
        fillings
    }

    /// Every combination of bodies that satisfies `numbers`. Each also records that the numbers'
    /// remaining neighbours are safe.
    fn ways(&self, numbers: &[Count]) -> Vec<Bodies> {
        let around = around_all(numbers);
        let mut ways = self.fillings(around, numbers);
        for way in &mut ways {
            way.zone |= around;
        }
        ways
    }

    /// Every consistent layout of one region, as the set of its covered squares. The region is
    /// `squares`, the neighbours of the numbers, and the known hazards.
    pub fn layouts(&self, squares: Set) -> Vec<Set> {
        let near = squares | self.hazards | around_all(&self.numbers);
        self.fillings(near, &self.numbers).iter().map(|layout| layout.covers).collect()
    }

    /// The squares that some layout covers.
    pub fn coverable(&self) -> Set {
        let places = self.places_on(Set::MAX);
        let mut coverable = 0;
        for way in self.ways(&self.numbers) {
            coverable |= way.covers;
            for far in places.iter().filter(|place| place.covers & way.zone == 0) {
                coverable |= far.covers;
            }
        }
        coverable
    }

    /// Applies each method of argument up to `hardest` (`Strike` or `Ways`) until nothing new is
    /// proved. `Strike`, which rules out places for a body, is tried only on the squares in `sight`
    /// and on known hazards.
    pub fn argue(&mut self, hardest: Method, sight: Set) {
        self.repeat(|trial| {
            for number in trial.numbers.clone() {
                trial.count(number);
                let ways = trial.unspoilt(trial.ways(&[number]));
                if hardest >= Method::Ways && ways.len() <= MAX_CASES {
                    trial.learn(&ways);
                }
            }
            for square in each_square(sight | trial.hazards) {
                trial.strike(square);
            }
        });
    }

    /// Deduces all that follows from the hazards' shapes and from combining `at_once` numbers at a
    /// time. `at_once` is 1 or 2.
    pub fn deduce_all(&mut self, at_once: usize) {
        self.repeat(|trial| {
            for square in each_square(Set::MAX) {
                trial.conclude(square, &trial.places_on(square));
            }
            let numbers = trial.numbers.clone();
            for (index, &first) in numbers.iter().enumerate() {
                let partners = if at_once == 1 { &[first][..] } else { &numbers[index..] };
                for &second in partners {
                    trial.learn(&trial.ways(&[first, second]));
                }
            }
        });
    }

    /// Repeats `round` until it adds no new fact.
    fn repeat(&mut self, round: impl Fn(&mut Self)) {
        loop {
            let before = (self.safe, self.hazards);
            round(self);
            if (self.safe, self.hazards) == before {
                return;
            }
        }
    }

    fn count(&mut self, number: Count) {
        if number.is_met_by(self.hazards) {
            self.safe |= number.around & !self.hazards;
        }
        if number.is_met_by(!self.safe) {
            self.hazards |= number.around & !self.safe;
        }
    }

    fn strike(&mut self, square: Set) {
        let places = self.places_on(square);
        if places.len() <= MAX_CASES {
            self.conclude(square, &self.unspoilt(places));
        }
    }

    /// Adds the facts that follow if `places` are the only remaining places that cover `square`.
    fn conclude(&mut self, square: Set, places: &[Bodies]) {
        if self.hazards & square != 0 {
            self.learn(places);
        } else if places.is_empty() {
            self.safe |= square;
        }
    }

    /// Removes each case that would give a number too many hazards, or leave it too few squares.
    fn unspoilt(&self, mut cases: Vec<Bodies>) -> Vec<Bodies> {
        for number in &self.numbers {
            cases.retain(|case| !number.has_too_many(self.hazards | case.covers));
            cases.retain(|case| !number.has_too_few(self.safe | case.safe()));
        }
        cases
    }

    /// Adds the facts that hold in all of `cases`.
    fn learn(&mut self, cases: &[Bodies]) {
        self.hazards |= cases.iter().fold(Set::MAX, |all, case| all & case.covers);
        self.safe |= cases.iter().fold(Set::MAX, |all, case| all & case.safe());
    }
}
