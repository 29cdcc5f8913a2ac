//! The ways to ask for an island.

use std::path::PathBuf;

use anyhow::{Context, Result};
use jiff::civil::Date;

use crate::app::note::OwnFile;
use crate::files::Source;
use crate::jungle::{Daily, Deal, Island};
use crate::store::{Origin, Store};
use crate::voyage::Leg;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pick {
    File(Source),
    Deal(Deal),
    Daily(Daily),
    /// Whichever of today's two is not done.
    Today(Date),
    Leg(Leg),
    /// Wherever the voyage has got to.
    NextLeg,
    /// The island of the walk in this file of the store.
    Stored(PathBuf),
}

#[derive(Debug)]
pub struct Picked {
    pub island: Island,
    pub origin: Origin,
    pub file: Option<OwnFile>,
}

impl Pick {
    pub fn island(self, store: &Store) -> Result<Picked> {
        let file =
            if let Self::File(source) = &self { source.file().map(OwnFile::InPlay) } else { None };
        let (island, origin) = match self {
            Self::File(source) => (source.island()?, Origin::of(&source)),
            Self::Deal(deal) => (deal.island()?, Origin::Dealt(deal)),
            Self::Daily(daily) => (daily.deal().island()?, Origin::Daily(daily)),
            Self::Today(today) => {
                return Self::Daily(store.logbook().next_daily(today)).island(store);
            }
            Self::Leg(leg) => (leg.island(), Origin::Voyage(leg)),
            Self::NextLeg => return Self::Leg(store.logbook().next_leg()).island(store),
            Self::Stored(file) => store
                .read(&file)
                .map(|save| (save.island().clone(), save.origin().clone()))
                .context(UNREADABLE)?,
        };
        Ok(Picked { island, origin, file })
    }
}

pub const UNREADABLE: &str = "That walk can no longer be read.";
