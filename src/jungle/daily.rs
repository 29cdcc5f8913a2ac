//! The island of each date. Like a seed's, it may never change.

use jiff::civil::{Date, Weekday};

use super::{Deal, Grade, Level};

/// Keeps the days clear of the seeds that the program picks.
const FIRST_SEED: u64 = 1_000_000_000;

impl Deal {
    pub fn of_day(date: Date) -> Self {
        let level = match date.weekday() {
            Weekday::Monday | Weekday::Tuesday => Level::Wilds(Grade::Easy),
            Weekday::Wednesday => Level::Tracker(Grade::Tricky),
            Weekday::Thursday | Weekday::Friday => Level::Wilds(Grade::Tricky),
            Weekday::Saturday | Weekday::Sunday => Level::Wilds(Grade::Hard),
        };
        let digits = i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
        Self { level, seed: FIRST_SEED.wrapping_add_signed(digits) }
    }
}
