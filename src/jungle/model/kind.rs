//! The kinds of island. Other code should test a property, such as [`Kind::has_ground`], rather
//! than match on the kind.

pub(super) const MAX_RADIUS: i32 = 100;
/// The largest radius of a Wilds island. It is low enough for a bitset of the island's squares to
/// fit in a few machine words.
pub const MAX_WILDS_RADIUS: i32 = 10;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::VariantArray,
)]
pub enum Kind {
    Classic,
    /// Many hazards. Each walked square shows how many of its neighbours hold one.
    Tracker,
    /// Like Tracker, but with visible ground and a shape for each hazard.
    Wilds,
    /// Like Wilds, but mist hides some numbers, and the boat sails only once every safe square has
    /// been walked.
    Expedition,
}

impl Kind {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// The name that is used in files, saves and command-line flags.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Tracker => "tracker",
            Self::Wilds => "wilds",
            Self::Expedition => "expedition",
        }
    }

    /// Whether walked squares show numbers to reason from. This is true of every kind but Classic,
    /// which is the original exercise.
    ///
    /// A puzzle is scored, it can be resumed, and a death on it can be undone. Its file starts with
    /// the name of its kind.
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

    /// Whether the boat sails only once every safe square has been walked. Only such an island may
    /// have mist.
    pub fn must_be_charted(self) -> bool {
        match self {
            Self::Classic | Self::Tracker | Self::Wilds => false,
            Self::Expedition => true,
        }
    }

    pub fn max_radius(self) -> i32 {
        if self.has_ground() { MAX_WILDS_RADIUS } else { MAX_RADIUS }
    }

    /// The most numbered squares that a hint combines in one step of reasoning.
    pub fn numbers_at_once(self) -> usize {
        if self.has_ground() { 2 } else { 3 }
    }
}
