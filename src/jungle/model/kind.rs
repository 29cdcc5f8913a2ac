//! The kinds of island. The rest of the program asks what a kind has, and not which one it is.

pub(super) const MAX_RADIUS: i32 = 100;
/// Small enough for a set of its squares to be a few machine words.
pub const MAX_WILDS_RADIUS: i32 = 10;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::VariantArray,
)]
pub enum Kind {
    Classic,
    /// Many hazards, which the squares walked count.
    Tracker,
    /// Tracker with ground in plain sight, and a shape for each hazard.
    Wilds,
    /// Wilds with mist on some numbers, and a boat that waits until every safe square is walked.
    Expedition,
}

impl Kind {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// As files, saves and flags spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Tracker => "tracker",
            Self::Wilds => "wilds",
            Self::Expedition => "expedition",
        }
    }

    /// Whether a square that is stood on counts the hazards round it, so that there is something to
    /// reason from. A puzzle is scored and resumed, a death on it can be taken back, and its file
    /// starts with its name. The other kind is the exercise.
    pub fn is_puzzle(self) -> bool {
        match self {
            Self::Classic => false,
            Self::Tracker | Self::Wilds | Self::Expedition => true,
        }
    }

    /// Whether each hazard has its own ground and shape.
    pub fn has_ground(self) -> bool {
        match self {
            Self::Classic | Self::Tracker => false,
            Self::Wilds | Self::Expedition => true,
        }
    }

    /// Whether the boat sails only when every safe square is walked, and mist may lie on some.
    pub fn must_be_charted(self) -> bool {
        match self {
            Self::Classic | Self::Tracker | Self::Wilds => false,
            Self::Expedition => true,
        }
    }

    pub fn max_radius(self) -> i32 {
        if self.has_ground() { MAX_WILDS_RADIUS } else { MAX_RADIUS }
    }

    /// The most numbers that a hint takes together.
    pub fn numbers_at_once(self) -> usize {
        if self.has_ground() { 2 } else { 3 }
    }
}
