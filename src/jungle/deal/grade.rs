//! Difficulty grades. An island is graded by the hardest reasoning needed to reach its boat.

/// How much reasoning an island takes. The variants describe what each grade means in Tracker.
///
/// In Wilds, every grade needs reasoning about the hazards' shapes. An easy island can be solved
/// one number at a time. A tricky island needs two numbers to be combined at least twice, and a
/// hard island at least five times.
///
/// On an expedition, the grade is the difficulty of the arguments needed to chart the island.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display, strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    /// The island can be solved one number at a time, but not just by stepping next to zeros.
    Easy,
    /// Two numbers together are enough, and one at a time is not.
    Tricky,
    /// Three numbers together are enough, and two are not.
    Hard,
}

impl Grade {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Tricky, Self::Hard];

    /// How many numbers a Tracker deduction of this grade combines.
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
    /// The numbers alone are enough, ignoring shapes. The grade says how many must be combined at
    /// once: one (easy), two (tricky) or three (hard).
    Numbers(Grade),
    /// Reasoning about where bodies can fit, without combining their shapes with a number.
    Shapes,
    OneNumberAndShapes,
    TwoNumbersAndShapes {
        times: usize,
    },
    /// For an expedition: the lowest grade whose inference rules prove every safe square, or `None`
    /// if even the hardest rules fail.
    Arguments(Option<Grade>),
    /// The solver got stuck: the island needs more than this many numbers at once, or a guess.
    MoreThan {
        numbers: usize,
    },
}

impl Needs {
    /// A Wilds island is hard if two numbers must be combined at least this many times.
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
