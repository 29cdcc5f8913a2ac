//! The solver for expeditions and for Wilds hints. It takes the squares walked and their numbers,
//! and returns proved facts, each with the argument that proves it.
//!
//! The method is forward chaining in rounds. A round finds the simplest `Method` that proves
//! anything new, evaluates every argument of that method against the same facts, and then adds all
//! the results at once. Working in rounds makes the outcome independent of the order in which the
//! arguments are tried.

use super::argument::{Argument, Method};
use super::knowledge::Knowledge;
use crate::jungle::deal::ways::Number;
use crate::jungle::model::{Evidence, Facts, Place, Places, Position, Squares};

/// How hard an argument may be.
#[derive(Clone, Copy)]
pub struct Limit {
    pub hardest: Method,
    pub max_cases: usize,
}

/// An argument, with facts that it proves.
#[derive(Clone, Copy)]
pub struct Inference {
    pub argument: Argument,
    pub proved: Facts,
}

#[derive(Clone)]
pub struct Reasoner<'a> {
    pub known: Knowledge<'a>,
    walked: Squares,
    /// The squares one step from a walked one.
    reach: Squares,
    /// The squares that touch a walked one, at a side or a corner.
    sight: Squares,
    /// The hazard squares whose whole body and border are known.
    resolved: Squares,
}

impl<'a> Reasoner<'a> {
    pub fn new(places: &'a Places, boat: Position) -> Self {
        let facts = Facts::all_safe(Squares::of(boat));
        Self {
            known: Knowledge { places, facts, numbers: Vec::new() },
            walked: Squares::default(),
            reach: Squares::default(),
            sight: Squares::default(),
            resolved: Squares::default(),
        }
    }

    /// Creates a reasoner that starts from everything in `evidence`.
    pub fn reading(places: &'a Places, evidence: &Evidence) -> Self {
        let mut reasoner = Self::new(places, evidence.boat());
        for at in evidence.squares() {
            if let Some(fact) = evidence.fact(at) {
                reasoner.known.facts.set(at, fact);
            }
            if evidence.is_walked(at) {
                reasoner.walk(at, evidence.number(at));
            }
        }
        reasoner
    }

    /// Records a step onto `at`. `shows` is the number there, or `None` if mist hides it.
    pub fn walk(&mut self, at: Position, shows: Option<u8>) {
        self.known.facts.safe.insert(at);
        if let Some(shows) = shows {
            self.known.numbers.push(Number { at, shows });
        }
        self.walked.insert(at);
        self.reach |= Squares::from_iter(at.sides());
        self.sight |= self.known.places.around(at);
    }

    /// The squares that are proved safe, and one step from a walked one.
    pub fn safe_steps(&self) -> Squares {
        (self.known.facts.safe & self.reach) - self.walked
    }

    /// Runs one round, and returns its inferences. `None` if no argument within `limit` proves
    /// anything new.
    pub fn round(&mut self, limit: Limit) -> Option<Vec<Inference>> {
        self.prune_resolved();
        let methods = Method::ALL.iter().take_while(|&&method| method <= limit.hardest);
        let news = methods
            .map(|&method| self.news(method, limit.max_cases))
            .find(|news| !news.is_empty())?;
        for inference in &news {
            self.known.facts.add(&inference.proved);
        }
        Some(news)
    }

    /// Adds the fully known bodies to `resolved`, and drops each number whose neighbours are all
    /// safe or resolved, since it can prove nothing more.
    fn prune_resolved(&mut self) {
        let Knowledge { places, facts, numbers } = &mut self.known;
        let is_whole = |place: &Place| {
            place.covers.is_subset(&facts.hazards) && place.touches.is_subset(&facts.safe)
        };
        for at in (facts.hazards - self.resolved).iter() {
            if places.through(at).any(is_whole) {
                self.resolved.insert(at);
            }
        }
        let finished = facts.safe | self.resolved;
        numbers.retain(|number| !places.around(number.at).is_subset(&finished));
    }

    /// Every argument of `method` that proves something new. The results are not applied.
    pub fn news(&self, method: Method, max_cases: usize) -> Vec<Inference> {
        let mut news = Vec::new();
        for argument in self.arguments(method) {
            let proved = argument.proves(&self.known, max_cases);
            if !proved.is_empty() {
                news.push(Inference { argument, proved });
            }
        }
        news
    }

    /// The arguments of this method that are worth trying.
    fn arguments(&self, method: Method) -> Vec<Argument> {
        let facts = &self.known.facts;
        let unsettled = self.sight - facts.settled();
        let unfinished = unsettled | (facts.hazards - self.resolved);
        let numbers = || self.known.numbers.iter().copied();
        let pairs = numbers().flat_map(|first| numbers().map(move |second| (first, second)));
        match method {
            Method::Count => numbers().map(Argument::Count).collect(),
            Method::Fit => unfinished.iter().map(Argument::Fit).collect(),
            Method::Strike => unfinished.iter().map(Argument::Strike).collect(),
            Method::Ways => numbers().map(Argument::Ways).collect(),
            Method::Share => pairs
                .filter(|&(first, second)| self.overlap(first, second))
                .map(|(first, second)| Argument::Share(first, second))
                .collect(),
            Method::Suppose => unsettled.iter().map(Argument::Suppose).collect(),
            Method::WaysOfTwo => pairs
                .filter(|&(first, second)| first.at < second.at && self.interact(first, second))
                .map(|(first, second)| Argument::WaysOfTwo(first, second))
                .collect(),
        }
    }

    /// Whether `second` shares some of its open neighbours with `first`, but not all of them.
    fn overlap(&self, first: Number, second: Number) -> bool {
        let of_first = self.known.open(first);
        let of_second = self.known.open(second);
        of_second.meets(&of_first) && !of_second.is_subset(&of_first)
    }

    /// Whether a body next to `first` could overlap or touch a body next to `second`.
    fn interact(&self, first: Number, second: Number) -> bool {
        self.zone(first).hazards.meets(&self.zone(second).settled())
    }

    /// Every square that a body next to `number` could cover or border. Bodies that are already
    /// fully known (`resolved`) are left out.
    fn zone(&self, number: Number) -> Facts {
        let mut zone = Facts::default();
        for place in self.known.places.beside(number.at) {
            if place.is_possible(&self.known.facts) && !place.covers.meets(&self.resolved) {
                zone.add(&place.facts());
            }
        }
        zone
    }
}
