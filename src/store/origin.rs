//! Where an island came from.

use std::fmt;

use crate::files::Source;
use crate::files::builtin::{self, Example};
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
        self.deal().map(|deal| deal.level)
    }

    pub fn deal(&self) -> Option<Deal> {
        match self {
            Self::Dealt(deal) => Some(*deal),
            Self::Daily(daily) => Some(daily.deal()),
            Self::File(_) | Self::Example(_) | Self::Voyage(_) => None,
        }
    }

    /// The origin as it is written in a save and in a result's file name.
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
        let (sort, rest) = code.split_once('-')?;
        let origin = match sort {
            "file" => Self::File(SafeText::name(rest)),
            "example" => Self::of_example(rest),
            "seed" => Self::Dealt(deal_from_code(rest)?),
            "daily" => Self::Daily(Daily::island(rest.parse().ok()?)),
            "expedition" => Self::Daily(Daily::expedition(rest.parse().ok()?)),
            "voyage" => Self::Voyage(Leg::numbered(rest.parse().ok()?)?),
            _ => return None,
        };
        Some(origin)
    }

    /// The built-in example called `title`. If this release has no such example, `title` is treated
    /// as a file name.
    fn of_example(title: &str) -> Self {
        match builtin::island_titled(title) {
            Some(example) => Self::Example(example),
            None => Self::File(SafeText::name(title)),
        }
    }
}

/// Reads a code such as `42-wilds-hard`.
fn deal_from_code(code: &str) -> Option<Deal> {
    let (seed, level) = code.split_once('-')?;
    let level = Level::all().into_iter().find(|&listed| level_code(listed) == level)?;
    Some(Deal { level, seed: seed.parse().ok()? })
}

fn level_code(level: Level) -> String {
    let kind = level.kind().name();
    match level.grade() {
        Some(grade) => format!("{kind}-{}", grade.name()),
        None => kind.into(),
    }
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
