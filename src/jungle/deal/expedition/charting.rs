//! Grades an expedition by simulating a player. The input is a layout of hazards and mist, and a
//! grade. The output is the squares walked and the deductions that were needed.
//!
//! The simulation takes every safe step available. When there is none, it runs the `Reasoner` until
//! a new step is proved, which counts as one deduction. The reasoner always uses the simplest
//! method that makes progress, so a hard method is recorded only when the simpler ones are stuck.

use crate::jungle::deal::arguments::{Limit, Method, Reasoner};
use crate::jungle::deal::grade::{Grade, Needs};
use crate::jungle::model::{Island, Places, Position, Squares};

impl Grade {
    /// The limit on the reasoning that an expedition of this grade may require of the player.
    pub(crate) fn charted_with(self) -> Limit {
        match self {
            Self::Easy => Limit { hardest: Method::Strike, max_cases: 3 },
            Self::Tricky => Limit { hardest: Method::Ways, max_cases: 3 },
            Self::Hard => Limit { hardest: Method::WaysOfTwo, max_cases: 4 },
        }
    }
}

pub struct Charting {
    /// The hardest method used in each deduction.
    pub deductions: Vec<Method>,
    pub walked: Squares,
}

impl Charting {
    /// Walks the layout until the arguments allowed at `grade` prove no further safe step.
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
                let Some(deduction) = deduce(&mut reasoner, grade.charted_with()) else {
                    return charting;
                };
                charting.deductions.push(deduction);
            }
            steps = reasoner.safe_steps();
        }
    }

    /// Charts `island`. `None` if the arguments allowed at `grade` do not reach every safe square.
    pub fn of_island(island: &Island, grade: Grade) -> Option<Self> {
        let places = Places::on(island.terrain()?, island.radius());
        let hazards = island.hazards().iter().map(|&(_, at)| at).collect();
        let charting = Self::of(&places, island.boat(), hazards, island.mist(), grade);
        let is_whole = charting.walked.len() == island.safe_squares().count();
        is_whole.then_some(charting)
    }

    /// How many deductions used the method `plainest` or a harder one.
    pub fn deductions_at_least(&self, plainest: Method) -> usize {
        self.deductions.iter().filter(|&&deduction| deduction >= plainest).count()
    }
}

/// Runs the reasoner until it proves a safe step, and returns the hardest method used. `None` if
/// the reasoner gets stuck.
fn deduce(reasoner: &mut Reasoner, limit: Limit) -> Option<Method> {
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
