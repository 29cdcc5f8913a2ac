//! Charts an island as a player would who always uses the plainest argument, and counts the
//! deductions that it takes.

use crate::jungle::deal::arguments::{Limit, Method, Reasoner};
use crate::jungle::deal::grade::{Grade, Needs};
use crate::jungle::model::{Island, Places, Position, Squares};

impl Grade {
    /// The hardest argument that an expedition of this grade may take.
    pub(crate) fn charted_with(self) -> Limit {
        match self {
            Self::Easy => Limit { hardest: Method::Strike, max_cases: 3 },
            Self::Tricky => Limit { hardest: Method::Ways, max_cases: 3 },
            Self::Hard => Limit { hardest: Method::WaysOfTwo, max_cases: 4 },
        }
    }
}

pub struct Charting {
    /// For each deduction, the hardest method in its rounds.
    pub deductions: Vec<Method>,
    pub walked: Squares,
}

impl Charting {
    /// Goes as far as the arguments of `grade` lead.
    pub fn of(
        places: &Places,
        boat: Position,
        hazards: Squares,
        mist: Squares,
        grade: Grade,
    ) -> Self {
        let number_on = |at: Position| {
            if mist.contains(at) { None } else { Some((places.around(at) & hazards).len() as u8) }
        };
        let mut reasoner = Reasoner::new(places, boat);
        let mut charting = Self { deductions: Vec::new(), walked: Squares::default() };
        let mut steps = Squares::of(Position::START);
        loop {
            for at in steps.iter() {
                reasoner.walk(at, number_on(at));
            }
            charting.walked |= steps;
            if reasoner.safe_steps().is_empty() {
                let Some(deduction) = think(&mut reasoner, grade.charted_with()) else {
                    return charting;
                };
                charting.deductions.push(deduction);
            }
            steps = reasoner.safe_steps();
        }
    }

    /// `None` if the arguments of `grade` do not chart the whole island.
    pub fn of_island(island: &Island, grade: Grade) -> Option<Self> {
        let places = Places::on(island.terrain()?, island.radius());
        let hazards = island.hazards().iter().map(|&(_, at)| at).collect();
        let charting = Self::of(&places, island.boat(), hazards, island.mist(), grade);
        let is_whole = charting.walked.len() == island.safe_squares().count();
        is_whole.then_some(charting)
    }

    /// How many deductions took this method or a harder one.
    pub fn deductions_from(&self, plainest: Method) -> usize {
        self.deductions.iter().filter(|&&deduction| deduction >= plainest).count()
    }
}

/// Plays rounds until there is a safe step, and gives the hardest method that they took.
fn think(reasoner: &mut Reasoner, limit: Limit) -> Option<Method> {
    let mut hardest = Method::Count;
    while reasoner.safe_steps().is_empty() {
        for inference in reasoner.round(limit)? {
            hardest = hardest.max(inference.argument.method());
        }
    }
    Some(hardest)
}

pub fn needs_of_charting(island: &Island) -> Needs {
    let is_enough = |&grade: &Grade| Charting::of_island(island, grade).is_some();
    Needs::Arguments(Grade::ALL.into_iter().find(is_enough))
}
