//! Maps a date to its two daily puzzles, which are the same for every player.

use jiff::civil::{Date, Weekday};

use super::grade::Grade;
use super::level::{Deal, Level};

/// A daily's seed is this base plus the date as YYYYMMDD, such as 20270309. Every seed that the
/// program picks at random is smaller than the base.
const DAILY_SEED_BASE: u64 = 1_000_000_000;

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

    /// Both dailies of `date`, in the order in which the game offers them.
    pub fn both(date: Date) -> [Self; 2] {
        [Self::expedition(date), Self::island(date)]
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
        let year = i64::from(date.year());
        let month = i64::from(date.month());
        let digits = year * 10_000 + month * 100 + i64::from(date.day());
        Deal { level, seed: DAILY_SEED_BASE.wrapping_add_signed(digits) }
    }
}
