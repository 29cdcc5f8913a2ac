//! What the stored walks add up to: days, the streak, the voyage and wins.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::iter::successors;
use std::path::PathBuf;

use jiff::civil::Date;

use super::origin::Origin;
use super::summary::{Ending, Summary, Timing, is_in_time};
use crate::jungle::{Daily, Grade, Kind, Level};
use crate::voyage::Leg;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unfinished {
    pub origin: Origin,
    pub begun: Date,
    pub file: PathBuf,
}

/// The result of a daily island or expedition, which is its first finished walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day<'a> {
    pub result: &'a Summary,
    pub timing: Timing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wins {
    pub kind: Kind,
    /// `None` for Classic, and for islands that were not dealt.
    pub grade: Option<Grade>,
    pub won: usize,
    pub clean: usize,
}

#[derive(Debug)]
pub struct Logbook {
    /// The latest first.
    results: Vec<Summary>,
    unfinished: Vec<Unfinished>,
    /// Into `results`: each day's first, and each voyage island's best.
    days: BTreeMap<Daily, usize>,
    voyage: BTreeMap<Leg, usize>,
    wins: Vec<Wins>,
}

impl Logbook {
    pub(super) fn new(mut results: Vec<Summary>, unfinished: Vec<Unfinished>) -> Self {
        results.sort_by_key(|result| Reverse(result.ended));
        let (mut days, mut voyage, mut wins) = (BTreeMap::new(), BTreeMap::new(), BTreeMap::new());
        for (index, result) in results.iter().enumerate() {
            match result.origin {
                // A walk knows whether it was the first, which holds even if the clock was set back.
                Origin::Daily(daily) => {
                    let first = days.entry(daily).or_insert(index);
                    let order = |result: &Summary| {
                        (result.timing(daily.date) == Timing::Early, result.score.past)
                    };
                    *first = if order(result) <= order(&results[*first]) { index } else { *first };
                }
                Origin::Voyage(leg) => {
                    let best = voyage.entry(leg).or_insert(index);
                    *best = if result.ending() > results[*best].ending() { index } else { *best };
                }
                Origin::File(_) | Origin::Example(_) | Origin::Dealt(_) => {}
            }
            let (kind, grade) = (result.kind, result.origin.level().and_then(Level::grade));
            let wins = wins.entry((kind, grade.is_none(), grade)).or_insert(Wins {
                kind,
                grade,
                won: 0,
                clean: 0,
            });
            wins.won += usize::from(result.ending() >= Ending::Won);
            wins.clean += usize::from(result.ending() == Ending::Clean);
        }
        Self { results, unfinished, days, voyage, wins: wins.into_values().collect() }
    }

    pub fn results(&self) -> &[Summary] {
        &self.results
    }

    pub fn unfinished(&self) -> &[Unfinished] {
        &self.unfinished
    }

    /// For each kind and grade that has been played to its end.
    pub fn wins(&self) -> &[Wins] {
        &self.wins
    }

    pub fn day(&self, daily: Daily) -> Option<Day<'_>> {
        let result = &self.results[*self.days.get(&daily)?];
        Some(Day { result, timing: result.timing(daily.date) })
    }

    /// Leaves out a result that was won ahead, since that settles nothing.
    fn settled(&self, daily: Daily) -> Option<Day<'_>> {
        self.day(daily).filter(|day| day.timing != Timing::Early)
    }

    /// The better of a date's two results.
    pub fn best_of(&self, date: Date) -> Option<Day<'_>> {
        let settled = Daily::both(date).into_iter().filter_map(|daily| self.settled(daily));
        settled.max_by_key(|day| (day.timing == Timing::OnTime, day.result.ending()))
    }

    /// The first of today's two that is not done or, when both are, the island.
    pub fn next_daily(&self, today: Date) -> Daily {
        Daily::both(today)
            .into_iter()
            .find(|&daily| self.settled(daily).is_none())
            .unwrap_or(Daily::island(today))
    }

    /// The days that have a result, the latest first.
    pub fn days(&self) -> impl Iterator<Item = Daily> {
        self.days.keys().rev().copied()
    }

    /// The run of days up to `today` on which either daily was won on time. It passes over a day that can
    /// still be won on time, and a clock that has gone back a day takes nothing from it.
    pub fn streak(&self, today: Date) -> usize {
        let counts = |&date: &Date| {
            self.best_of(date).is_some_and(|day| {
                day.timing == Timing::OnTime && day.result.ending() >= Ending::Won
            })
        };
        let is_begun = |daily: Daily| {
            self.unfinished.iter().any(|walk| {
                walk.origin == Origin::Daily(daily) && is_in_time(daily.date, walk.begun, today)
            })
        };
        let is_open = |daily: Daily| {
            self.settled(daily).is_none() && (daily.date == today || is_begun(daily))
        };
        let days =
            successors(Some(today.tomorrow().ok().filter(counts).unwrap_or(today)), |date| {
                date.yesterday().ok()
            });
        days.filter(|date| counts(date) || !Daily::both(*date).into_iter().any(is_open))
            .take_while(counts)
            .count()
    }

    /// The best walk on a voyage island.
    pub fn leg(&self, leg: Leg) -> Option<&Summary> {
        Some(&self.results[*self.voyage.get(&leg)?])
    }

    pub fn is_done(&self, leg: Leg) -> bool {
        self.leg(leg).is_some_and(|best| best.ending() >= Ending::Won)
    }

    /// The first voyage island that is not done or, when all are, not clean.
    pub fn next_leg(&self) -> Leg {
        let worth = |&leg: &Leg| self.leg(leg).map_or(Ending::Lost, Summary::ending);
        Leg::all().min_by_key(worth).unwrap_or(Leg::FIRST)
    }
}
