//! The logbook on screen: which of its rows, days and voyage islands is chosen.

use jiff::ToSpan;
use jiff::civil::Date;

use super::pick::Pick;
use crate::app::keys::OverlayAction;
use crate::jungle::Daily;
use crate::store::{Logbook, Summary, Unfinished};
use crate::voyage::Leg;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogbookRow<'a> {
    Day(Daily),
    Voyage(Leg),
    Unfinished(&'a Unfinished),
    Finished(&'a Summary),
}

#[derive(Debug)]
pub struct LogbookPage {
    book: Logbook,
    today: Date,
    day: Date,
    leg: Leg,
    selected: usize,
}

impl LogbookPage {
    /// The day's two rows and the voyage's come before the walks.
    const FIXED_ROWS: usize = 3;

    pub fn new(book: Logbook, today: Date) -> Self {
        Self { leg: book.next_leg(), book, today, day: today, selected: 0 }
    }

    pub fn set_today(&mut self, today: Date) {
        self.day = if self.day == self.today { today } else { self.day.min(today) };
        self.today = today;
    }

    pub fn book(&self) -> &Logbook {
        &self.book
    }

    pub fn today(&self) -> Date {
        self.today
    }

    pub fn day(&self) -> Date {
        self.day
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    pub fn len(&self) -> usize {
        Self::FIXED_ROWS + self.book.unfinished().len() + self.book.results().len()
    }

    pub fn row(&self, index: usize) -> Option<LogbookRow<'_>> {
        let Some(index) = index.checked_sub(Self::FIXED_ROWS) else {
            return Some(
                Daily::both(self.day)
                    .get(index)
                    .map_or(LogbookRow::Voyage(self.leg), |&daily| LogbookRow::Day(daily)),
            );
        };
        let finished = || {
            self.book.results().get(index - self.book.unfinished().len()).map(LogbookRow::Finished)
        };
        self.book.unfinished().get(index).map(LogbookRow::Unfinished).or_else(finished)
    }

    /// Gives the island to play, once one is chosen.
    pub fn act(&mut self, action: OverlayAction) -> Option<Pick> {
        let sideways = isize::from(action == OverlayAction::Right)
            - isize::from(action == OverlayAction::Left);
        let rows = self.len();
        let is_chosen = action.choose(&mut self.selected, rows);
        match self.row(self.selected)? {
            LogbookRow::Day(daily) => {
                self.day = daily.date.saturating_add((sideways as i64).days()).min(self.today);
                Some(Pick::Daily(daily))
            }
            LogbookRow::Voyage(leg) => {
                self.leg =
                    Leg::numbered(leg.number().saturating_add_signed(sideways)).unwrap_or(leg);
                Some(Pick::Leg(leg))
            }
            LogbookRow::Unfinished(walk) => Some(Pick::Stored(walk.file.clone())),
            LogbookRow::Finished(result) => Some(Pick::Stored(result.file())),
        }
        .filter(|_| is_chosen)
    }
}
