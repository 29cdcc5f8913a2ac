//! The text of the logbook.

use super::jungle;
use crate::english::count;
use crate::jungle::Daily;
use crate::store::{Day, Ending, Logbook, Origin, Summary, Timing, WinGroup, Wins};

pub fn ending(ending: Ending) -> &'static str {
    match ending {
        Ending::Lost => "lost",
        Ending::Won => "won",
        Ending::Clean => "clean",
    }
}

/// How far the player has got with a daily.
pub fn day(book: &Logbook, daily: Daily) -> String {
    let Some(Day { result, timing }) = book.day(daily) else {
        let is_begun = book.unfinished().iter().any(|walk| walk.origin == Origin::Daily(daily));
        return if is_begun { "begun".into() } else { "not played".into() };
    };
    let ending = ending(result.ending());
    match timing {
        Timing::OnTime => ending.into(),
        Timing::Early => format!("{ending}, ahead of its day"),
        Timing::Late => format!("{ending}, late"),
    }
}

pub fn streak(days: usize) -> String {
    format!("Streak: {}", count(days, "day"))
}

/// The label for a group of wins: its kind and grade.
pub fn level(wins: &Wins) -> String {
    match wins.group {
        WinGroup::Graded(grade) => format!("{} {grade}", wins.kind),
        WinGroup::Voyage => format!("{} on the voyage", wins.kind),
        WinGroup::Other if wins.kind.is_puzzle() => format!("{} other", wins.kind),
        WinGroup::Other => wins.kind.to_string(),
    }
}

/// How a finished walk ended, with its score where it has one.
pub fn summary(result: &Summary) -> String {
    let ending = ending(result.ending());
    if result.kind.is_puzzle() {
        format!("{ending}, {}", jungle::score(result.score))
    } else {
        format!("{ending}.")
    }
}
