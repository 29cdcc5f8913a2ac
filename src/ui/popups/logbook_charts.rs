//! Beside the logbook's list: the calendar, the voyage's islands and the wins.

use jiff::civil::Date;
use ratatui::prelude::*;

use crate::app::{LogbookPage, LogbookRow};
use crate::store::{Day, Ending, Logbook, Summary, Timing, WinGroup};
use crate::ui::style;
use crate::ui::widgets::{Priority, Sections};
use crate::voyage::Leg;
use crate::words::logbook;

pub struct Charts<'a> {
    pub page: &'a LogbookPage,
}

impl Charts<'_> {
    /// Seven days of four columns.
    pub const WIDTH: u16 = 28;
}

impl Widget for Charts<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let page = self.page;
        let sections = [
            (Priority::High, calendar(page)),
            (Priority::Medium, voyage(page)),
            (Priority::Low, wins(page.book())),
        ];
        Sections::new(sections, area.as_size()).render(area, buffer);
    }
}

/// The symbol and style for a walk's ending. With no ending, the symbol is a space.
pub fn sign(ending: Option<Ending>) -> (char, Style) {
    match ending {
        None => (' ', style::MUTED),
        Some(Ending::Lost) => ('×', style::BAD),
        Some(Ending::Won) => ('✓', style::GOOD),
        Some(Ending::Clean) => ('★', style::HEADING),
    }
}

/// A row of a chart, with a column between its entries.
fn spaced(entries: &[Span<'static>]) -> Line<'static> {
    entries.iter().flat_map(|entry| [entry.clone(), Span::raw(" ")]).collect()
}

fn calendar(page: &LogbookPage) -> Text<'static> {
    let first = page.day().first_of_month();
    let month = Span::styled(first.strftime("%b %Y  ").to_string(), style::STRONG);
    let streak = Span::styled(logbook::streak(page.book().streak(page.today())), style::ACCENT);

    let blanks = first.weekday().to_monday_zero_offset() as usize;
    let dates = (1..=first.days_in_month()).filter_map(|day| first.with().day(day).build().ok());
    let mut days = vec![Span::raw("   "); blanks];
    days.extend(dates.map(|date| day(page, date)));

    let mut text = Text::from(month + streak);
    text.push_line(Line::styled("Mo  Tu  We  Th  Fr  Sa  Su", style::MUTED));
    text.extend(days.chunks(7).map(spaced));
    text.push_line(Line::styled("★ clean ✓ won × lost ○ late", style::MUTED));
    text
}

fn day(page: &LogbookPage, date: Date) -> Span<'static> {
    let (sign, style) = match page.book().best_of(date) {
        Some(Day { timing: Timing::Late, .. }) => ('○', style::COOL),
        day => sign(day.map(|day| day.result.ending())),
    };
    let is_on_a_day = matches!(page.row(page.selected()), Some(LogbookRow::Day(_)));
    let style = if is_on_a_day && date == page.day() { style::CHOSEN } else { style };
    Span::styled(format!("{:2}{sign}", date.day()), style)
}

fn voyage(page: &LogbookPage) -> Text<'static> {
    let legs: Vec<_> = Leg::all().map(|each| leg(page, each)).collect();
    let mut text = Text::from(Line::styled("Voyage", style::STRONG));
    text.extend(legs.chunks(Leg::COUNT / 2).map(spaced));
    text
}

fn leg(page: &LogbookPage, leg: Leg) -> Span<'static> {
    let (sign, style) = sign(page.book().leg(leg).map(Summary::ending));
    let style = match page.row(page.selected()) {
        Some(LogbookRow::Voyage(chosen)) if chosen == leg => style::CHOSEN,
        _ => style,
    };
    Span::styled(format!("{:2}{sign}", leg.number()), style)
}

fn wins(book: &Logbook) -> Text<'static> {
    let mut rows = Vec::new();
    for wins in book.wins().iter().filter(|wins| matches!(wins.group, WinGroup::Graded(_))) {
        let row = format!("{:17}{:>5}{:>6}", logbook::level(wins), wins.won, wins.clean);
        rows.push(Line::styled(row, style::TEXT));
    }
    if !rows.is_empty() {
        let titles = format!("{:17}{:>5}{:>6}", "Puzzles", "won", "clean");
        rows.insert(0, Line::styled(titles, style::STRONG));
    }
    rows.into()
}
