//! The rules again, by brute force, on islands of 7×7. A set of squares is a number.

use crate::jungle::deal::Method;
use crate::jungle::model::{Evidence, Fact, Ground, Position};

pub struct Trial {
    /// What each body that the ground allows covers, and what it covers or touches.
    bodies: Vec<(u64, u64)>,
    /// The neighbours of each number, and what it shows.
    pub numbers: Vec<(u64, u32)>,
    pub safe: u64,
    pub hazards: u64,
}

pub fn set(squares: impl IntoIterator<Item = Position>) -> u64 {
    squares
        .into_iter()
        .filter(|at| at.radius() <= 3)
        .fold(0, |set, at| set | 1 << ((at.y + 3) * 7 + at.x + 3))
}

impl Trial {
    pub fn new(evidence: &Evidence) -> Self {
        let mut bodies = Vec::new();
        for at in evidence.squares() {
            let block = [at, at.offset(1, 0), at.offset(0, 1), at.offset(1, 1)];
            let bends = block
                .map(|gap| (Ground::Marsh, block.into_iter().filter(|&at| at != gap).collect()));
            let lines = [(1, 0), (0, 1)]
                .map(|(x, y)| (Ground::Rock, vec![at, at.offset(x, y), at.offset(2 * x, 2 * y)]));
            for (ground, squares) in [(Ground::Grass, vec![at]), (Ground::Forest, block.into())]
                .into_iter()
                .chain(bends)
                .chain(lines)
            {
                if squares.iter().all(|&at| evidence.terrain().unwrap().ground(at) == Some(ground))
                {
                    bodies.push((
                        set(squares.iter().copied()),
                        set(squares.iter().flat_map(|at| at.block(1))),
                    ));
                }
            }
        }
        let with = |fact| set(evidence.squares().filter(|&at| evidence.fact(at) == Some(fact)));
        let numbers =
            evidence.numbers().map(|(at, shows)| (set(at.neighbours()), shows.into())).collect();
        Self { bodies, numbers, safe: with(Fact::Safe), hazards: with(Fact::Hazard) }
    }

    fn places(&self) -> Vec<(u64, u64)> {
        let is_possible = |&(covers, zone): &(u64, u64)| {
            covers & self.safe == 0 && zone & !covers & self.hazards == 0
        };
        self.bodies.iter().copied().filter(is_possible).collect()
    }

    /// Each set of places beside `numbers` that gives them, as one big body.
    fn ways(&self, numbers: &[(u64, u32)]) -> Vec<(u64, u64)> {
        let around = numbers.iter().fold(0, |all, number| all | number.0);
        let mut sets = vec![(0u64, 0u64)];
        for (covers, zone) in self.places().into_iter().filter(|place| place.0 & around != 0) {
            let larger = sets
                .iter()
                .filter(|set| set.1 & covers == 0)
                .map(|set| (set.0 | covers, set.1 | zone));
            let larger = larger.filter(|set| {
                numbers.iter().all(|number| (set.0 & number.0).count_ones() <= number.1)
            });
            sets.extend(larger.collect::<Vec<_>>());
        }
        sets.retain(|set| numbers.iter().all(|number| (set.0 & number.0).count_ones() == number.1));
        sets.retain(|set| around & self.hazards & !set.0 == 0);
        sets.into_iter().map(|(covers, zone)| (covers, zone | around)).collect()
    }

    /// The covered squares of every layout near `squares` that gives the numbers and covers the known hazards.
    pub fn layouts(&self, squares: u64) -> Vec<u64> {
        let near = self.numbers.iter().fold(squares | self.hazards, |all, number| all | number.0);
        let mut sets = vec![(0u64, 0u64)];
        for (covers, zone) in self.places().into_iter().filter(|place| place.0 & near != 0) {
            let larger = sets
                .iter()
                .filter(|set| set.1 & covers == 0)
                .map(|set| (set.0 | covers, set.1 | zone));
            let larger = larger.filter(|set| {
                self.numbers.iter().all(|number| (set.0 & number.0).count_ones() <= number.1)
            });
            sets.extend(larger.collect::<Vec<_>>());
        }
        let fits = |covered: &u64| {
            self.hazards & !covered == 0
                && self.numbers.iter().all(|number| (covered & number.0).count_ones() == number.1)
        };
        sets.into_iter().map(|(covered, _)| covered).filter(fits).collect()
    }

    /// The squares that some layout covers.
    pub fn coverable(&self) -> u64 {
        let places = self.places();
        self.ways(&self.numbers).into_iter().fold(0, |coverable, (covers, zone)| {
            places
                .iter()
                .filter(|place| place.0 & zone == 0)
                .fold(coverable | covers, |all, place| all | place.0)
        })
    }

    /// Learns all that follows by arguments of three cases, up to Strike or up to Ways, about the squares in `sight`.
    pub fn argue(&mut self, hardest: Method, sight: u64) {
        let mut before = (0, 0);
        while before != (self.safe, self.hazards) {
            before = (self.safe, self.hazards);
            for (around, shows) in self.numbers.clone() {
                self.safe |= if (around & self.hazards).count_ones() == shows {
                    around & !self.hazards
                } else {
                    0
                };
                self.hazards |= if (around & !self.safe).count_ones() == shows {
                    around & !self.safe
                } else {
                    0
                };
                let ways = self.unspoilt(self.ways(&[(around, shows)]));
                if hardest >= Method::Ways && ways.len() <= 3 {
                    self.learn(ways.into_iter());
                }
            }
            for square in
                (0..49).map(|bit| 1 << bit).filter(|square| (sight | before.1) & square != 0)
            {
                let places: Vec<_> =
                    self.places().into_iter().filter(|place| place.0 & square != 0).collect();
                match (places.len(), self.unspoilt(places)) {
                    (4.., _) => {}
                    (_, left) if self.hazards & square != 0 => self.learn(left.into_iter()),
                    (_, left) => self.safe |= if left.is_empty() { square } else { 0 },
                }
            }
        }
    }

    fn unspoilt(&self, mut places: Vec<(u64, u64)>) -> Vec<(u64, u64)> {
        places.retain(|&(covers, zone)| {
            let (least, most) = (self.hazards | covers, !(self.safe | zone & !covers));
            let allows = |&(around, shows): &(u64, u32)| {
                ((around & least).count_ones()..=(around & most).count_ones()).contains(&shows)
            };
            self.numbers.iter().all(allows)
        });
        places
    }

    fn learn(&mut self, ways: impl Iterator<Item = (u64, u64)>) {
        let (hazards, safe) = ways.fold((u64::MAX, u64::MAX), |(hazards, safe), (covers, zone)| {
            (hazards & covers, safe & zone & !covers)
        });
        (self.hazards, self.safe) = (self.hazards | hazards, self.safe | safe);
    }

    pub fn close(&mut self, at_once: usize) {
        loop {
            let before = (self.safe, self.hazards);
            self.safe |= self
                .places()
                .iter()
                .fold(set(Position::START.block(3)), |bare, place| bare & !place.0);
            for hazard in (0..49).map(|bit| 1 << bit).filter(|square| before.1 & square != 0) {
                self.learn(self.places().into_iter().filter(|place| place.0 & hazard != 0));
            }
            for (index, first) in self.numbers.clone().into_iter().enumerate() {
                for second in
                    (index..self.numbers.len()).take(if at_once == 1 { 1 } else { usize::MAX })
                {
                    self.learn(self.ways(&[first, self.numbers[second]]).into_iter());
                }
            }
            if before == (self.safe, self.hazards) {
                return;
            }
        }
    }
}
