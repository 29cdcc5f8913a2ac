//! Charts an island as a player would who always uses the plainest argument, and counts the thoughts.

use crate::jungle::deal::arguments::{Method, Reasoner};
use crate::jungle::deal::grade::{Grade, Needs};
use crate::jungle::model::{Island, Places, Position, Squares};

impl Grade {
    /// The hardest method that an expedition of this grade may take, and the most cases of any argument.
    pub(crate) fn charted_with(self) -> (Method, usize) {
        match self {
            Self::Easy => (Method::Strike, 3),
            Self::Tricky => (Method::Ways, 3),
            Self::Hard => (Method::WaysOfTwo, 4),
        }
    }
}

pub struct Charting {
    /// Each goes by the hardest of the rounds up to the next new square.
    pub thoughts: Vec<Method>,
    pub walked: Squares,
}

impl Charting {
    pub fn of(
        places: &Places,
        boat: Position,
        hazards: Squares,
        mist: Squares,
        grade: Grade,
    ) -> Self {
        let ((hardest, max_cases), mut reasoner) =
            (grade.charted_with(), Reasoner::new(places, boat));
        let mut charting = Self { thoughts: Vec::new(), walked: Squares::default() };
        let (mut steps, mut thought) = (Squares::of(Position::START), None);
        loop {
            for at in steps.iter() {
                reasoner.walk(
                    at,
                    (!mist.contains(at)).then(|| (places.around(at) & hazards).len() as u8),
                );
            }
            if steps.is_empty() {
                let Some(round) = reasoner.round(hardest, max_cases) else { return charting };
                thought = thought.max(round.first().map(|(argument, _)| argument.method()));
            } else {
                charting.walked = charting.walked | steps;
                charting.thoughts.extend(thought.take());
            }
            steps = reasoner.safe_steps();
        }
    }

    pub fn of_island(island: &Island, grade: Grade) -> Option<Self> {
        let (places, hazards) = (
            Places::on(island.terrain()?, island.radius()),
            island.hazards().iter().map(|&(_, at)| at),
        );
        let charting = Self::of(&places, island.boat(), hazards.collect(), island.mist(), grade);
        (charting.walked.len() == island.safe_squares().count()).then_some(charting)
    }

    pub fn thoughts_from(&self, plainest: Method) -> usize {
        self.thoughts.iter().filter(|&&thought| thought >= plainest).count()
    }
}

pub fn needs_of_charting(island: &Island) -> Needs {
    Needs::Arguments(
        Grade::ALL.into_iter().find(|&grade| Charting::of_island(island, grade).is_some()),
    )
}
