//! The ways to ask for an island.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::app::note::OwnFile;
use crate::files::Source;
use crate::jungle::{Daily, Deal, Island, Level};
use crate::progress::Progress;
use crate::store::{Origin, Store};
use crate::voyage::Leg;

pub const UNREADABLE: &str = "That walk can no longer be read.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pick {
    File(Source),
    Deal(Deal),
    Daily(Daily),
    Leg(Leg),
    /// The voyage island that the player is due to play next.
    NextLeg,
    /// The island of the stored walk at this path.
    Stored(PathBuf),
}

/// An island that is ready to be opened.
#[derive(Debug)]
pub struct Picked {
    pub island: Island,
    pub origin: Origin,
    pub file: Option<OwnFile>,
}

impl Picked {
    pub fn from_file(island: Island, source: &Source) -> Self {
        Self { island, origin: Origin::of(source), file: source.file().map(OwnFile::InPlay) }
    }

    fn without_file(island: Island, origin: Origin) -> Self {
        Self { island, origin, file: None }
    }
}

impl Pick {
    /// Whether a dealer may have to search for the island, which can take seconds.
    pub fn needs_dealing(&self) -> bool {
        match self {
            Self::Deal(deal) => deal.level != Level::Classic,
            Self::Daily(_) => true,
            Self::File(_) | Self::Leg(_) | Self::NextLeg | Self::Stored(_) => false,
        }
    }

    /// Reads or deals the island, for a caller that cannot be cancelled.
    pub fn island(self, store: &Store) -> Result<Picked> {
        self.island_unless_cancelled(store, &Progress::default())
    }

    pub fn island_unless_cancelled(self, store: &Store, progress: &Progress) -> Result<Picked> {
        let needs_dealing = self.needs_dealing();
        let dealt = |deal: Deal, origin| {
            let saved = if needs_dealing { store.island_of(deal) } else { None };
            let island = match saved {
                Some(island) => island,
                None => deal.island_while(|| !progress.is_cancelled())?,
            };
            Ok(Picked::without_file(island, origin))
        };
        match self {
            Self::File(source) => Ok(Picked::from_file(source.island()?, &source)),
            Self::Deal(deal) => dealt(deal, Origin::Dealt(deal)),
            Self::Daily(daily) => dealt(daily.deal(), Origin::Daily(daily)),
            Self::Leg(leg) => Ok(Picked::without_file(leg.island(), Origin::Voyage(leg))),
            Self::NextLeg => Self::Leg(store.logbook().next_leg()).island(store),
            Self::Stored(file) => {
                let save = store.read(&file).context(UNREADABLE)?;
                Ok(Picked::without_file(save.island().clone(), save.origin().clone()))
            }
        }
    }
}
