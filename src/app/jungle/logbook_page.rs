//! The state of the logbook popup: the selected row, day and voyage island.

use jiff::ToSpan;
use jiff::civil::Date;

use super::pick::Pick;
use crate::app::keys::OverlayAction;
use crate::jungle::Daily;
use crate::store::{Logbook, Origin, Summary, Unfinished};
use crate::voyage::Leg;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogbookRow<'a> {
    Day(Daily),
    Voyage(Leg),
    Unfinished(&'a Unfinished),
    Finished(&'a Summary),
}

impl LogbookRow<'_> {
    fn pick(self) -> Pick {
        match self {
            Self::Day(daily) => Pick::Daily(daily),
            Self::Voyage(leg) => Pick::Leg(leg),
            Self::Unfinished(walk) => Pick::Stored(walk.file.clone()),
            Self::Finished(result) => Pick::Stored(result.file()),
        }
    }
}

#[derive(Debug)]
pub struct LogbookPage {
    book: Logbook,
    today: Date,
    /// The date whose two dailies are shown in the first two rows.
    day: Date,
    /// The island that the voyage's row shows.
    leg: Leg,
    selected: usize,
}

impl LogbookPage {
    /// The number of rows above the list of walks: two for the dailies and one for the voyage.
    const FIXED_ROWS: usize = 3;

    pub fn new(book: Logbook, today: Date) -> Self {
        Self { leg: book.next_leg(), book, today, day: today, selected: 0 }
    }

    /// Updates today's date. If the page was showing today, it moves to the new date. It never
    /// shows a future day.
    pub fn set_today(&mut self, today: Date) {
        self.day = if self.day == self.today { today } else { self.day.min(today) };
        self.today = today;
        self.selected = self.selected.min(self.len() - 1);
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
        Self::FIXED_ROWS + self.walks().count()
    }

    pub fn row(&self, index: usize) -> Option<LogbookRow<'_>> {
        if index < Self::FIXED_ROWS {
            return Some(match Daily::both(self.day).get(index) {
                Some(&daily) => LogbookRow::Day(daily),
                None => LogbookRow::Voyage(self.leg),
            });
        }
        self.walks().nth(index - Self::FIXED_ROWS)
    }

    /// The rows for the unfinished walks, and then for the finished ones. Omits the walks that
    /// already have a row at the top: today's dailies and the voyage's next island.
    fn walks(&self) -> impl Iterator<Item = LogbookRow<'_>> {
        let today = Daily::both(self.today);
        let mut origins = today.map(Origin::Daily).to_vec();
        origins.push(Origin::Voyage(self.book.next_leg()));
        let results = today.map(|daily| self.book.day(daily).map(|day| day.result));
        let unfinished = self.book.unfinished().iter();
        let unfinished = unfinished.filter(move |walk| !origins.contains(&walk.origin));
        let finished = self.book.results().iter();
        let finished = finished.filter(move |&result| !results.contains(&Some(result)));
        unfinished.map(LogbookRow::Unfinished).chain(finished.map(LogbookRow::Finished))
    }

    /// Returns the island to play, if `action` chose one.
    pub fn act(&mut self, action: OverlayAction) -> Option<Pick> {
        match action {
            OverlayAction::Left => self.change_selected_row(-1),
            OverlayAction::Right => self.change_selected_row(1),
            _ => {}
        }
        let rows = self.len();
        let is_chosen = action.choose(&mut self.selected, rows);
        if !is_chosen {
            return None;
        }
        self.row(self.selected).map(LogbookRow::pick)
    }

    /// Shows another day or another voyage island, if the selected row is one of those.
    fn change_selected_row(&mut self, by: i8) {
        match self.row(self.selected) {
            Some(LogbookRow::Day(_)) => {
                self.day = self.day.saturating_add(by.days()).min(self.today);
            }
            Some(LogbookRow::Voyage(leg)) => {
                let number = leg.number().saturating_add_signed(by.into());
                self.leg = Leg::numbered(number).unwrap_or(leg);
            }
            _ => {}
        }
    }
}
