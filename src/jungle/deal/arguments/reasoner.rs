//! Reasons in rounds. A round learns all that the plainest method with any news proves, so that nothing
//! depends on the order in which arguments are tried.

use super::argument::{Argument, Method};
use super::knowledge::Knowledge;
use crate::jungle::deal::ways::Number;
use crate::jungle::model::{Evidence, Facts, Place, Places, Position, Squares};

#[derive(Clone)]
pub struct Reasoner<'a> {
    pub known: Knowledge<'a>,
    walked: Squares,
    /// The squares one step from a walked one, and those beside one in any way.
    reach: Squares,
    sight: Squares,
    /// The hazards whose body and border are known whole.
    done: Squares,
}

impl<'a> Reasoner<'a> {
    pub fn new(places: &'a Places, boat: Position) -> Self {
        let (none, facts) =
            (Squares::default(), Facts { safe: Squares::of(boat), ..Facts::default() });
        Self {
            known: Knowledge { places, facts, numbers: Vec::new() },
            walked: none,
            reach: none,
            sight: none,
            done: none,
        }
    }

    pub fn reading(places: &'a Places, evidence: &Evidence) -> Self {
        let mut reasoner = Self::new(places, evidence.boat());
        for at in evidence.squares() {
            evidence.fact(at).inspect(|&fact| reasoner.known.facts.set(at, fact));
            if evidence.is_walked(at) {
                reasoner.walk(at, evidence.number(at));
            }
        }
        reasoner
    }

    pub fn walk(&mut self, at: Position, shows: Option<u8>) {
        self.known.facts.safe.insert(at);
        self.known.numbers.extend(shows.map(|shows| Number { at, shows }));
        self.walked.insert(at);
        self.reach = self.reach | at.sides().into_iter().collect();
        self.sight = self.sight | self.known.places.around(at);
    }

    /// The squares that are proved safe, and one step from a walked one.
    pub fn safe_steps(&self) -> Squares {
        (self.known.facts.safe & self.reach) - self.walked
    }

    /// Plays one round with methods up to `hardest`, and gives its arguments with what each proved.
    pub fn round(&mut self, hardest: Method, max_cases: usize) -> Option<Vec<(Argument, Facts)>> {
        let Knowledge { places, facts, numbers } = &mut self.known;
        let is_whole = |place: &Place| {
            (place.covers - facts.hazards).is_empty() && (place.touches - facts.safe).is_empty()
        };
        let whole: Squares = (facts.hazards - self.done)
            .iter()
            .filter(|&at| places.through(at).any(is_whole))
            .collect();
        self.done = self.done | whole;
        numbers.retain(|number| !(places.around(number.at) - facts.safe - self.done).is_empty());

        let mut methods = Method::ALL.iter().take_while(|&&method| method <= hardest);
        let news = methods.find_map(|&method| {
            Some(self.news(method, max_cases)).filter(|news| !news.is_empty())
        })?;
        news.iter().for_each(|(_, proved)| self.known.facts.add(proved));
        Some(news)
    }

    /// Each argument of this method that proves anything as things stand.
    pub fn news(&self, method: Method, max_cases: usize) -> Vec<(Argument, Facts)> {
        let Knowledge { facts, numbers, .. } = &self.known;
        let unsettled = self.sight - facts.settled();
        let squares = (unsettled | (facts.hazards - self.done)).iter();
        let pairs =
            numbers.iter().flat_map(|&first| numbers.iter().map(move |&second| (first, second)));
        let arguments: Vec<_> = match method {
            Method::Count => numbers.iter().copied().map(Argument::Count).collect(),
            Method::Fit => squares.map(Argument::Fit).collect(),
            Method::Strike => squares.map(Argument::Strike).collect(),
            Method::Ways => numbers.iter().copied().map(Argument::Ways).collect(),
            Method::Share => pairs
                .filter(|&(a, b)| self.overlap(a, b))
                .map(|(a, b)| Argument::Share(a, b))
                .collect(),
            Method::Suppose => unsettled.iter().map(Argument::Suppose).collect(),
            Method::WaysOfTwo => pairs
                .filter(|&(a, b)| a.at < b.at && self.interact(a, b))
                .map(|(a, b)| Argument::WaysOfTwo(a, b))
                .collect(),
        };
        let proved = arguments
            .into_iter()
            .map(|argument| (argument, argument.proves(&self.known, max_cases)));
        proved.filter(|(_, proved)| !proved.settled().is_empty()).collect()
    }

    /// Whether `second` has open squares both beside `first` and elsewhere.
    fn overlap(&self, first: Number, second: Number) -> bool {
        let (first, second) = (self.known.open(first), self.known.open(second));
        first.meets(&second) && !(second - first).is_empty()
    }

    /// Whether a body beside one could meet or touch a body beside the other.
    fn interact(&self, first: Number, second: Number) -> bool {
        let reach = |number: Number| {
            let places = self
                .known
                .places
                .beside(number.at)
                .filter(|place| place.is_possible(&self.known.facts));
            places.filter(|place| !place.covers.meets(&self.done)).fold(
                Facts::default(),
                |mut all, place| {
                    all.add(&place.facts());
                    all
                },
            )
        };
        reach(first).hazards.meets(&reach(second).settled())
    }
}
