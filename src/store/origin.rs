//! Where an island came from.

use std::fmt;

use crate::files::builtin::{self, Example};
use crate::files::{FileKind, Source};
use crate::jungle::{Daily, Deal, Level, Series};
use crate::safe_text::SafeText;
use crate::voyage::Leg;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    File(SafeText),
    Example(&'static Example),
    Dealt(Deal),
    Daily(Daily),
    Voyage(Leg),
}

impl Origin {
    pub fn of(source: &Source) -> Self {
        if let Source::Builtin(example) = source {
            Self::Example(example)
        } else {
            Self::File(source.title())
        }
    }

    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Dealt(deal) => Some(deal.level),
            Self::Daily(daily) => Some(daily.deal().level),
            Self::File(_) | Self::Example(_) | Self::Voyage(_) => None,
        }
    }

    /// As the store writes it.
    pub(super) fn code(&self) -> String {
        match self {
            Self::File(name) => format!("file-{name}"),
            Self::Example(example) => format!("example-{}", example.title),
            Self::Dealt(deal) => format!("seed-{}-{}", deal.seed, level_code(deal.level)),
            Self::Daily(Daily { date, series: Series::Island }) => format!("daily-{date}"),
            Self::Daily(Daily { date, series: Series::Expedition }) => format!("expedition-{date}"),
            Self::Voyage(leg) => format!("voyage-{}", leg.number()),
        }
    }

    pub(super) fn from_code(code: &str) -> Option<Self> {
        Some(match code.split_once('-')? {
            ("file", name) => Self::File(SafeText::name(name)),
            ("example", title) => {
                let example = builtin::examples(FileKind::Island)
                    .iter()
                    .find(|example| example.title == title);
                example.map_or_else(|| Self::File(SafeText::name(title)), Self::Example)
            }
            ("seed", deal) => {
                let (seed, level) = deal.split_once('-')?;
                let level = Level::all().into_iter().find(|&listed| level_code(listed) == level)?;
                Self::Dealt(Deal { level, seed: seed.parse().ok()? })
            }
            ("daily", date) => Self::Daily(Daily::island(date.parse().ok()?)),
            ("expedition", date) => Self::Daily(Daily::expedition(date.parse().ok()?)),
            ("voyage", number) => Self::Voyage(Leg::numbered(number.parse().ok()?)?),
            _ => return None,
        })
    }
}

fn level_code(level: Level) -> String {
    let kind = level.kind().name();
    level.grade().map_or_else(|| kind.into(), |grade| [kind, grade.name()].join("-"))
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(name) => name.fmt(f),
            Self::Example(example) => f.write_str(example.title),
            Self::Dealt(deal) => deal.fmt(f),
            Self::Daily(Daily { date, series: Series::Island }) => write!(f, "Daily {date}"),
            Self::Daily(Daily { date, series: Series::Expedition }) => {
                write!(f, "Expedition {date}")
            }
            Self::Voyage(leg) => write!(f, "Voyage {}: {}", leg.number(), leg.example().title),
        }
    }
}
