//! The logbook: what there is to play, beside the calendar, the voyage's chart and the wins.

use jiff::civil::Date;
use ratatui::layout::{Constraint, Layout};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::{LogbookPage, LogbookRow};
use crate::store::{Day, Ending, Logbook, Summary, Timing};
use crate::ui::paint::{Canvas, Text, list, popup, shorten, stack, style};
use crate::voyage::Leg;
use crate::words::logbook;

/// Seven days of four columns.
const CHARTS_WIDTH: u16 = 28;

pub fn draw(canvas: &mut Canvas, page: &LogbookPage) {
    let mut inside = popup::open(canvas, "Logbook", 96, 30);
    let (book, row) = (page.book(), page.row(page.selected()));
    let charts_width = if inside.width() >= 60 { CHARTS_WIDTH } else { 0 };
    let columns = Layout::horizontal([Constraint::Fill(1), Constraint::Length(charts_width)]);
    let [left, right] = inside.split(columns.spacing(if charts_width > 0 { 3 } else { 0 }));

    let mut detail = Text::new(left.width);
    let streak = if charts_width == 0 {
        format!(" {}.", logbook::streak(book.streak(page.today())))
    } else {
        String::new()
    };
    row.into_iter().for_each(|row| detail.say(style::MUTED, &(about(book, row) + &streak)));
    let (rows, below) = left.split_at_row(left.height - if left.height > 12 { 3 } else { 2 });
    list::draw(&mut inside.part(rows), page.len(), page.selected(), |index| {
        page.row(index).map(|row| line(page, row, left.width - list::INDENT)).unwrap_or_default()
    });
    detail.draw(&mut inside.part(below.split_at_row(below.height - 2).1));

    let chosen_day = matches!(row, Some(LogbookRow::Day(_))).then_some(page.day());
    let chosen_leg = if let Some(LogbookRow::Voyage(leg)) = row { Some(leg) } else { None };
    if charts_width > 0 {
        stack(
            &mut inside.part(right),
            [(1, calendar(page, chosen_day)), (2, chart(book, chosen_leg)), (3, wins(book))],
        );
    }
}

fn sign(ending: Option<Ending>) -> (Style, char) {
    match ending {
        None => (style::MUTED, ' '),
        Some(Ending::Lost) => (style::BAD, '×'),
        Some(Ending::Won) => (style::GOOD, '✓'),
        Some(Ending::Clean) => (style::HEADING, '★'),
    }
}

fn line(page: &LogbookPage, row: LogbookRow, width: i32) -> Line<'static> {
    let book = page.book();
    let (lead, title, result) = match row {
        LogbookRow::Day(daily) => {
            let lead = if daily.date == page.today() {
                "Today".into()
            } else {
                daily.date.strftime("%b %-d").to_string()
            };
            (lead, daily.deal().level.to_string(), book.day(daily).map(|day| day.result))
        }
        LogbookRow::Voyage(leg) => {
            ("Voyage".into(), format!("{}: {}", leg.number(), leg.example().title), book.leg(leg))
        }
        LogbookRow::Unfinished(walk) => ("Continue".into(), walk.origin.to_string(), None),
        LogbookRow::Finished(result) => {
            (result.ended.strftime("%b %-d").to_string(), result.origin.to_string(), Some(result))
        }
    };
    let lead_style =
        if matches!(row, LogbookRow::Finished(_)) { style::MUTED } else { style::STRONG };
    let (ending_style, ending) = sign(result.map(Summary::ending));
    Line::from(vec![
        Span::styled(format!("{lead:9}"), lead_style),
        Span::styled(format!("{ending} "), ending_style),
        Span::styled(shorten(&title, width - 11), style::TEXT),
    ])
}

fn about(book: &Logbook, row: LogbookRow) -> String {
    match row {
        LogbookRow::Day(daily) => {
            format!("{}: {}.", daily.date.strftime("%A %F"), logbook::day(book, daily))
        }
        LogbookRow::Voyage(leg) => book
            .leg(leg)
            .map_or("Not done yet.".into(), |best| format!("Best: {}", logbook::summary(best))),
        LogbookRow::Unfinished(walk) => format!("Begun {}.", walk.begun),
        LogbookRow::Finished(result) => {
            format!("{}: {}", result.ended.date(), logbook::summary(result))
        }
    }
}

/// A number of two digits and its sign, in four columns.
fn cell(number: usize, (style, sign): (Style, char), is_chosen: bool) -> [(Style, String); 2] {
    [
        (if is_chosen { style::CHOSEN } else { style }, format!("{number:2}{sign}")),
        (style::TEXT, " ".into()),
    ]
}

fn calendar(page: &LogbookPage, chosen: Option<Date>) -> Text {
    let (mut text, book, first) =
        (Text::new(CHARTS_WIDTH.into()), page.book(), page.day().first_of_month());
    let streak = logbook::streak(book.streak(page.today()));
    text.row([(style::STRONG, first.strftime("%b %Y  ").to_string()), (style::ACCENT, streak)]);
    text.row([(style::MUTED, "Mo  Tu  We  Th  Fr  Sa  Su")]);
    let blanks = (0..first.weekday().to_monday_zero_offset()).map(|_| None);
    let days: Vec<_> = blanks
        .chain((1..=first.days_in_month()).map(|day| first.with().day(day).build().ok()))
        .collect();
    for week in days.chunks(7) {
        text.row(week.iter().flat_map(|&date| {
            let Some(date) = date else {
                return [(style::TEXT, "   ".into()), (style::TEXT, " ".into())];
            };
            let sign = match book.best_of(date) {
                Some(Day { timing: Timing::Late, .. }) => (style::COOL, '○'),
                day => sign(day.map(|day| day.result.ending())),
            };
            cell(date.day() as usize, sign, chosen == Some(date))
        }));
    }
    text.row([(style::MUTED, "★ clean ✓ won × lost ○ late")]);
    text
}

fn chart(book: &Logbook, chosen: Option<Leg>) -> Text {
    let mut text = Text::new(CHARTS_WIDTH.into());
    text.say(style::STRONG, "Voyage");
    for legs in Leg::all().collect::<Vec<_>>().chunks(Leg::COUNT / 2) {
        text.row(legs.iter().flat_map(|&leg| {
            cell(leg.number(), sign(book.leg(leg).map(Summary::ending)), chosen == Some(leg))
        }));
    }
    text
}

fn wins(book: &Logbook) -> Text {
    let mut text = Text::new(CHARTS_WIDTH.into());
    let graded: Vec<_> = book.wins().iter().filter(|wins| wins.grade.is_some()).collect();
    if !graded.is_empty() {
        text.row([(style::STRONG, format!("{:17}{:>5}{:>6}", "Puzzles", "won", "clean"))]);
    }
    for wins in graded {
        text.row([(
            style::TEXT,
            format!("{:17}{:>5}{:>6}", logbook::level(wins), wins.won, wins.clean),
        )]);
    }
    text
}
