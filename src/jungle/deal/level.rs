//! Identifies an island by its level and seed, and dispatches to the dealer for that level.

use std::fmt;

use super::expedition::{deal_expedition, needs_of_charting};
use super::grade::{Grade, Needs};
use super::tracker::{deal_tracker, is_crossed_by_zeros, needs_of_numbers};
use super::wilds::{deal_wilds, needs_of_shapes};
use crate::jungle::model::{Island, Kind};

/// A kind of island, together with its grade if the kind has grades.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Classic,
    Tracker(Grade),
    Wilds(Grade),
    Expedition(Grade),
}

impl Level {
    /// `grade` is ignored for Classic, which has no grades.
    pub fn new(kind: Kind, grade: Grade) -> Self {
        match kind {
            Kind::Classic => Self::Classic,
            Kind::Tracker => Self::Tracker(grade),
            Kind::Wilds => Self::Wilds(grade),
            Kind::Expedition => Self::Expedition(grade),
        }
    }

    pub fn all() -> Vec<Self> {
        let mut levels = Vec::new();
        for &kind in Kind::ALL {
            levels.extend(Grade::ALL.map(|grade| Self::new(kind, grade)));
        }
        levels.dedup();
        levels
    }

    pub fn kind(self) -> Kind {
        match self {
            Self::Classic => Kind::Classic,
            Self::Tracker(_) => Kind::Tracker,
            Self::Wilds(_) => Kind::Wilds,
            Self::Expedition(_) => Kind::Expedition,
        }
    }

    pub fn grade(self) -> Option<Grade> {
        match self {
            Self::Classic => None,
            Self::Tracker(grade) | Self::Wilds(grade) | Self::Expedition(grade) => Some(grade),
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.grade() {
            Some(grade) => f.pad(&format!("{} {grade}", self.kind())),
            None => self.kind().fmt(f),
        }
    }
}

/// A level and a seed. Together they determine an island, so players can share them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub level: Level,
    pub seed: u64,
}

/// The dealer reached its work limit without finding an island. No known seed causes this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("seed {} gives no {} island; try another", .0.seed, .0.level)]
pub struct NoIsland(Deal);

impl Deal {
    pub fn island(self) -> Result<Island, NoIsland> {
        self.island_while(|| true)
    }

    /// Like [`Self::island`], but can be cancelled: the dealer polls `is_wanted` between restarts,
    /// and gives up when it returns `false`.
    pub fn island_while(self, is_wanted: impl Fn() -> bool) -> Result<Island, NoIsland> {
        let island = match self.level {
            Level::Classic => Some(Island::random(self.seed)),
            Level::Tracker(grade) => deal_tracker(grade, self.seed, is_wanted),
            Level::Wilds(grade) => deal_wilds(grade, self.seed, is_wanted),
            Level::Expedition(grade) => deal_expedition(grade, self.seed, is_wanted),
        };
        island.ok_or(NoIsland(self))
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, seed {}", self.level, self.seed)
    }
}

impl Island {
    /// The hardest reasoning needed to reach the boat, or to chart an expedition. `None` for
    /// Classic, which needs no reasoning.
    pub(crate) fn needs(&self) -> Option<Needs> {
        match self.kind() {
            Kind::Classic => None,
            Kind::Tracker | Kind::Wilds if is_crossed_by_zeros(self) => Some(Needs::ZerosAlone),
            Kind::Tracker => Some(needs_of_numbers(self)),
            Kind::Wilds => Some(needs_of_shapes(self)),
            Kind::Expedition => Some(needs_of_charting(self)),
        }
    }
}
