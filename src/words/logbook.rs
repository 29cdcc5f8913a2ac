//! Telling the logbook.

use jiff::civil::Date;

use super::jungle;
use crate::english::count;
use crate::store::{Day, Logbook, Mark, Origin, Summary, Timing, Wins};

pub fn mark(mark: Mark) -> &'static str {
    match mark {
        Mark::Lost => "lost",
        Mark::Won => "won",
        Mark::Clean => "clean",
    }
}

pub fn day(book: &Logbook, date: Date) -> String {
    match book.day(date) {
        None if book.unfinished().iter().any(|walk| walk.origin == Origin::Daily(date)) => "begun".into(),
        None => "not played".into(),
        Some(Day { result, timing: Timing::OnTime }) => mark(result.mark()).into(),
        Some(Day { result, timing: Timing::Late }) => format!("{}, late", mark(result.mark())),
    }
}

pub fn streak(days: usize) -> String {
    format!("Streak: {}", count(days, "day"))
}

/// The kind and grade that these are the wins of.
pub fn level(wins: &Wins) -> String {
    match wins.grade {
        Some(grade) => format!("{} {grade}", wins.rules),
        None if wins.rules.has_numbers() => format!("{} other", wins.rules),
        None => wins.rules.to_string(),
    }
}

/// How a finished walk ended, with its score where it has one.
pub fn ending(result: &Summary) -> String {
    match result.rules.has_numbers() {
        true => format!("{}, {}", mark(result.mark()), jungle::score(result.score)),
        false => format!("{}.", mark(result.mark())),
    }
}
