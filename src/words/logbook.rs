//! Telling the logbook.

use super::jungle;
use crate::english::count;
use crate::jungle::Daily;
use crate::store::{Day, Ending, Logbook, Origin, Summary, Timing, Wins};

pub fn ending(ending: Ending) -> &'static str {
    match ending {
        Ending::Lost => "lost",
        Ending::Won => "won",
        Ending::Clean => "clean",
    }
}

pub fn day(book: &Logbook, daily: Daily) -> String {
    match book.day(daily) {
        None if book.unfinished().iter().any(|walk| walk.origin == Origin::Daily(daily)) => {
            "begun".into()
        }
        None => "not played".into(),
        Some(Day { result, timing: Timing::OnTime }) => ending(result.ending()).into(),
        Some(Day { result, timing: Timing::Early }) => {
            format!("{}, ahead of its day", ending(result.ending()))
        }
        Some(Day { result, timing: Timing::Late }) => format!("{}, late", ending(result.ending())),
    }
}

pub fn streak(days: usize) -> String {
    format!("Streak: {}", count(days, "day"))
}

/// The kind and grade that these are the wins of.
pub fn level(wins: &Wins) -> String {
    match wins.grade {
        Some(grade) => format!("{} {grade}", wins.kind),
        None if wins.kind.is_puzzle() => format!("{} other", wins.kind),
        None => wins.kind.to_string(),
    }
}

/// How a finished walk ended, with its score where it has one.
pub fn summary(result: &Summary) -> String {
    match result.kind.is_puzzle() {
        true => format!("{}, {}", ending(result.ending()), jungle::score(result.score)),
        false => format!("{}.", ending(result.ending())),
    }
}
