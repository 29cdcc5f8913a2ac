//! The ways to ask for an island.

use std::path::PathBuf;

use anyhow::{Context, Result};
use jiff::civil::Date;

use crate::app::note::OwnFile;
use crate::files::Source;
use crate::jungle::{Daily, Deal, Island};
use crate::store::{Origin, Store};
use crate::voyage::Leg;

pub const UNREADABLE: &str = "That walk can no longer be read.";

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

/// An island that is ready to be opened.
#[derive(Debug)]
pub struct Picked {
    pub island: Island,
    pub origin: Origin,
    pub file: Option<OwnFile>,
}

impl Picked {
    fn without_file(island: Island, origin: Origin) -> Self {
        Self { island, origin, file: None }
    }
}

impl Pick {
    /// Reads or deals the island, which may be slow.
    pub fn island(self, store: &Store) -> Result<Picked> {
        match self {
            Self::File(source) => Ok(Picked {
                island: source.island()?,
                origin: Origin::of(&source),
                file: source.file().map(OwnFile::InPlay),
            }),
            Self::Deal(deal) => Ok(Picked::without_file(deal.island()?, Origin::Dealt(deal))),
            Self::Daily(daily) => {
                Ok(Picked::without_file(daily.deal().island()?, Origin::Daily(daily)))
            }
            Self::Today(today) => Self::Daily(store.logbook().next_daily(today)).island(store),
            Self::Leg(leg) => Ok(Picked::without_file(leg.island(), Origin::Voyage(leg))),
            Self::NextLeg => Self::Leg(store.logbook().next_leg()).island(store),
            Self::Stored(file) => {
                let save = store.read(&file).context(UNREADABLE)?;
                Ok(Picked::without_file(save.island().clone(), save.origin().clone()))
            }
        }
    }
}
