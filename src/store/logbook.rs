//! Statistics computed from the stored walks: daily results, the streak, the voyage and wins.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::iter::successors;
use std::path::PathBuf;

use jiff::civil::Date;

use super::origin::Origin;
use super::summary::{Ending, Summary, Timing, is_in_time};
use crate::jungle::{Daily, Grade, Kind, Level};
use crate::voyage::Leg;

/// A walk that can be continued.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unfinished {
    pub origin: Origin,
    pub begun: Date,
    pub file: PathBuf,
}

/// The result of a daily island or expedition. The first finished walk is the one that counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day<'a> {
    pub result: &'a Summary,
    pub timing: Timing,
}

/// How many walks of one kind and grade were won, and how many of those were clean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wins {
    pub kind: Kind,
    pub group: WinGroup,
    pub won: usize,
    pub clean: usize,
}

/// A subdivision of a kind, with its own count of wins. The logbook lists the groups in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum WinGroup {
    Graded(Grade),
    Voyage,
    /// Classic islands, and puzzles from files.
    Other,
}

#[derive(Debug)]
pub struct Logbook {
    /// The latest first.
    results: Vec<Summary>,
    unfinished: Vec<Unfinished>,
    /// For each daily, the index in `results` of its first result.
    days: BTreeMap<Daily, usize>,
    /// For each voyage island, the index in `results` of its best result.
    voyage: BTreeMap<Leg, usize>,
    wins: Vec<Wins>,
}

impl Logbook {
    pub(super) fn new(mut results: Vec<Summary>, unfinished: Vec<Unfinished>) -> Self {
        results.sort_by_key(|result| Reverse(result.ended));
        Self {
            days: first_of_each_day(&results),
            voyage: best_of_each_leg(&results),
            wins: count_wins(&results),
            results,
            unfinished,
        }
    }

    pub fn results(&self) -> &[Summary] {
        &self.results
    }

    pub fn unfinished(&self) -> &[Unfinished] {
        &self.unfinished
    }

    /// The wins for each kind and group that has at least one finished walk.
    pub fn wins(&self) -> &[Wins] {
        &self.wins
    }

    pub fn day(&self, daily: Daily) -> Option<Day<'_>> {
        let &index = self.days.get(&daily)?;
        let result = &self.results[index];
        Some(Day { result, timing: result.timing(daily.date) })
    }

    /// The daily's result, ignoring one that was finished before its date.
    fn settled(&self, daily: Daily) -> Option<Day<'_>> {
        self.day(daily).filter(|day| day.timing != Timing::Early)
    }

    /// The better result of the date's two dailies, the island and the expedition.
    pub fn best_of(&self, date: Date) -> Option<Day<'_>> {
        let settled = Daily::both(date).into_iter().filter_map(|daily| self.settled(daily));
        settled.max_by_key(|day| (day.timing == Timing::OnTime, day.result.ending()))
    }

    /// The dailies that have a result, the latest first.
    pub fn days(&self) -> impl Iterator<Item = Daily> {
        self.days.keys().rev().copied()
    }

    /// The number of consecutive days up to `today` on which either daily was won on time. A day
    /// that can still be won on time does not break the streak.
    pub fn streak(&self, today: Date) -> usize {
        // Tomorrow may be won already, if the clock has gone back a day.
        let latest = match today.tomorrow() {
            Ok(tomorrow) if self.is_won_on_time(tomorrow) => tomorrow,
            _ => today,
        };
        let mut streak = 0;
        for date in successors(Some(latest), |date| date.yesterday().ok()) {
            if self.is_won_on_time(date) {
                streak += 1;
            } else if !self.can_still_be_won(date, today) {
                break;
            }
        }
        streak
    }

    fn is_won_on_time(&self, date: Date) -> bool {
        let Some(best) = self.best_of(date) else { return false };
        best.timing == Timing::OnTime && best.result.ending() >= Ending::Won
    }

    /// Whether either daily of `date` has no result yet and can still be finished on time.
    fn can_still_be_won(&self, date: Date, today: Date) -> bool {
        let is_under_way_in_time = |daily| {
            let mut walks = self.unfinished.iter();
            walks.any(|walk| {
                walk.origin == Origin::Daily(daily) && is_in_time(date, walk.begun, today)
            })
        };
        Daily::both(date)
            .into_iter()
            .filter(|&daily| self.settled(daily).is_none())
            .any(|daily| date == today || is_under_way_in_time(daily))
    }

    /// The best walk on a voyage island.
    pub fn leg(&self, leg: Leg) -> Option<&Summary> {
        let &index = self.voyage.get(&leg)?;
        Some(&self.results[index])
    }

    pub fn is_done(&self, leg: Leg) -> bool {
        self.leg(leg).is_some_and(|best| best.ending() >= Ending::Won)
    }

    /// The first voyage island not yet won. If all are won, the first without a clean win.
    pub fn next_leg(&self) -> Leg {
        let best_ending = |&leg: &Leg| self.leg(leg).map_or(Ending::Lost, Summary::ending);
        Leg::all().min_by_key(best_ending).unwrap_or(Leg::FIRST)
    }
}

/// For each daily, the index in `results` of the walk that counts as its result. `results` must
/// have the latest first, so that a tie goes to the older walk.
fn first_of_each_day(results: &[Summary]) -> BTreeMap<Daily, usize> {
    let mut days = BTreeMap::new();
    for (index, result) in results.iter().enumerate() {
        let Origin::Daily(daily) = result.origin else { continue };
        // The lowest key is chosen. A walk finished before the daily's date sorts last. The rest
        // sort by `past` (whether the island had been walked before), which identifies the first
        // walk even if the clock was set back.
        let order = |result: &Summary| {
            let is_early = result.timing(daily.date) == Timing::Early;
            (is_early, result.score.past)
        };
        let first = days.entry(daily).or_insert(index);
        if order(result) <= order(&results[*first]) {
            *first = index;
        }
    }
    days
}

fn best_of_each_leg(results: &[Summary]) -> BTreeMap<Leg, usize> {
    let mut legs = BTreeMap::new();
    for (index, result) in results.iter().enumerate() {
        let Origin::Voyage(leg) = result.origin else { continue };
        let best = legs.entry(leg).or_insert(index);
        if result.ending() > results[*best].ending() {
            *best = index;
        }
    }
    legs
}

/// Counts the wins for each kind and group, sorted by kind and then by group.
fn count_wins(results: &[Summary]) -> Vec<Wins> {
    let mut levels = BTreeMap::new();
    for result in results {
        let kind = result.kind;
        let group = match result.origin.level().and_then(Level::grade) {
            Some(grade) => WinGroup::Graded(grade),
            None if matches!(result.origin, Origin::Voyage(_)) => WinGroup::Voyage,
            None => WinGroup::Other,
        };
        let wins = levels.entry((kind, group)).or_insert(Wins { kind, group, won: 0, clean: 0 });
        if result.ending() >= Ending::Won {
            wins.won += 1;
        }
        if result.ending() == Ending::Clean {
            wins.clean += 1;
        }
    }
    levels.into_values().collect()
}
