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
    /// The day that the first two rows show.
    day: Date,
    /// The island that the voyage's row shows.
    leg: Leg,
    selected: usize,
}

impl LogbookPage {
    /// The day's two rows and the voyage's come before the walks.
    const FIXED_ROWS: usize = 3;

    pub fn new(book: Logbook, today: Date) -> Self {
        Self { leg: book.next_leg(), book, today, day: today, selected: 0 }
    }

    /// A page that is on today stays on today, and no page is on a day to come.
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
        if index < Self::FIXED_ROWS {
            return Some(match Daily::both(self.day).get(index) {
                Some(&daily) => LogbookRow::Day(daily),
                None => LogbookRow::Voyage(self.leg),
            });
        }
        let among_walks = index - Self::FIXED_ROWS;
        let unfinished = self.book.unfinished();
        if let Some(walk) = unfinished.get(among_walks) {
            return Some(LogbookRow::Unfinished(walk));
        }
        self.book.results().get(among_walks - unfinished.len()).map(LogbookRow::Finished)
    }

    /// Gives the island to play, once one is chosen.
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
