//! The two islands of a date, which are the same for everyone.

use jiff::civil::{Date, Weekday};

use super::grade::Grade;
use super::level::{Deal, Level};

/// Keeps the days clear of the seeds that the program picks.
const FIRST_SEED: u64 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Series {
    Island,
    Expedition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Daily {
    pub date: Date,
    pub series: Series,
}

impl Daily {
    pub fn island(date: Date) -> Self {
        Self { date, series: Series::Island }
    }

    pub fn expedition(date: Date) -> Self {
        Self { date, series: Series::Expedition }
    }

    pub fn both(date: Date) -> [Self; 2] {
        [Self::island(date), Self::expedition(date)]
    }

    pub fn deal(self) -> Deal {
        let Self { date, series } = self;
        let grade = match date.weekday() {
            Weekday::Monday | Weekday::Tuesday => Grade::Easy,
            Weekday::Wednesday | Weekday::Thursday | Weekday::Friday => Grade::Tricky,
            Weekday::Saturday | Weekday::Sunday => Grade::Hard,
        };
        let level = match series {
            Series::Island if date.weekday() == Weekday::Wednesday => Level::Tracker(grade),
            Series::Island => Level::Wilds(grade),
            Series::Expedition => Level::Expedition(grade),
        };
        let digits =
            i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
        Deal { level, seed: FIRST_SEED.wrapping_add_signed(digits) }
    }
}
