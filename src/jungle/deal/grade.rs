//! An island's grade is the hardest reasoning that the way to its boat needs.

/// How much reasoning an island takes. The variants say what that is in Tracker.
///
/// In Wilds the shapes are always needed: easy takes one number at a time, tricky takes two
/// together at least twice, and hard does at least five times. On an expedition the grade is how
/// hard the arguments are that it takes to chart the island.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display, strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    /// One number at a time is enough, and zeros alone are not.
    Easy,
    /// Two numbers together are enough, and one at a time is not.
    Tricky,
    /// Three numbers together are enough, and two are not.
    Hard,
}

impl Grade {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Tricky, Self::Hard];

    /// How many numbers this grade takes together in Tracker.
    pub(crate) fn numbers_at_once(self) -> usize {
        self as usize + 1
    }

    pub(crate) fn name(self) -> &'static str {
        self.into()
    }
}

/// The hardest step of reasoning on the way to the boat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Needs {
    ZerosAlone,
    /// As many plain numbers together as this grade of Tracker takes.
    Numbers(Grade),
    /// What fits where, with no number.
    Shapes,
    OneNumberAndShapes,
    TwoNumbersAndShapes {
        times: usize,
    },
    /// The arguments of this grade of expedition, or `None` if even the hard ones are not enough.
    Arguments(Option<Grade>),
    /// More than this many numbers at once, or a guess.
    MoreThan {
        numbers: usize,
    },
}

impl Needs {
    /// How often a hard Wilds island takes two numbers together.
    pub(crate) const HARD_TIMES: usize = 5;

    pub fn grade(self) -> Option<Grade> {
        match self {
            Self::ZerosAlone | Self::MoreThan { .. } => None,
            Self::Numbers(grade) => Some(grade),
            Self::Arguments(grade) => grade,
            Self::Shapes | Self::OneNumberAndShapes => Some(Grade::Easy),
            Self::TwoNumbersAndShapes { times: ..Self::HARD_TIMES } => Some(Grade::Tricky),
            Self::TwoNumbersAndShapes { .. } => Some(Grade::Hard),
        }
    }
}
