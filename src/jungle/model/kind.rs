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
    /// Wilds with mist on some numbers, and a boat that waits until every safe square has been walked.
    Expedition,
}

/// A kind's answer to each question. There is no default, so a new kind must answer them all.
struct Answers {
    name: &'static str,
    has_marker: bool,
    has_numbers: bool,
    has_ground: bool,
    has_mist: bool,
    must_be_charted: bool,
    is_scored: bool,
    takes_back: bool,
    is_resumed: bool,
    shows_route: bool,
}

impl Kind {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    #[rustfmt::skip]
    const fn answers(self) -> Answers {
        match self {
            Self::Classic => Answers { name: "classic", has_marker: false, has_numbers: false, has_ground: false, has_mist: false, must_be_charted: false, is_scored: false, takes_back: false, is_resumed: false, shows_route: true },
            Self::Tracker => Answers { name: "tracker", has_marker: true, has_numbers: true, has_ground: false, has_mist: false, must_be_charted: false, is_scored: true, takes_back: true, is_resumed: true, shows_route: false },
            Self::Wilds => Answers { name: "wilds", has_marker: true, has_numbers: true, has_ground: true, has_mist: false, must_be_charted: false, is_scored: true, takes_back: true, is_resumed: true, shows_route: false },
            Self::Expedition => Answers { name: "expedition", has_marker: true, has_numbers: true, has_ground: true, has_mist: true, must_be_charted: true, is_scored: true, takes_back: true, is_resumed: true, shows_route: false },
        }
    }

    /// As files, saves and flags spell it.
    pub fn name(self) -> &'static str {
        self.answers().name
    }

    /// Whether its file starts with its name, or is ten bare integers.
    pub fn has_marker(self) -> bool {
        self.answers().has_marker
    }

    /// Whether a square that is stood on counts the hazards round it, so that there is something to reason from.
    pub fn has_numbers(self) -> bool {
        self.answers().has_numbers
    }

    /// Whether each hazard has its own ground and shape.
    pub fn has_ground(self) -> bool {
        self.answers().has_ground
    }

    /// Whether a safe square may give no number.
    pub fn has_mist(self) -> bool {
        self.answers().has_mist
    }

    /// Whether the boat sails only when every safe square has been walked.
    pub fn must_be_charted(self) -> bool {
        self.answers().must_be_charted
    }

    /// Whether steps are judged, so that a walk can be clean.
    pub fn is_scored(self) -> bool {
        self.answers().is_scored
    }

    /// Whether a death or a restart can be undone.
    pub fn takes_back(self) -> bool {
        self.answers().takes_back
    }

    /// Whether opening it goes on with a saved walk.
    pub fn is_resumed(self) -> bool {
        self.answers().is_resumed
    }

    /// Whether the screen tells a walk as the exercise does: by axes, a trail, the shore and a list of moves.
    pub fn shows_route(self) -> bool {
        self.answers().shows_route
    }

    pub fn max_radius(self) -> i32 {
        if self.has_ground() { MAX_WILDS_RADIUS } else { MAX_RADIUS }
    }

    /// The most numbers that a hint takes together.
    pub fn numbers_at_once(self) -> usize {
        if self.has_ground() { 2 } else { 3 }
    }
}
