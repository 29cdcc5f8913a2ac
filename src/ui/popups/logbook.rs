//! The logbook: what there is to play and what was played, beside its charts.

use jiff::civil::Date;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::logbook_charts::{Charts, sign};
use crate::app::{Drawn, LogbookPage, LogbookRow};
use crate::store::{Logbook, Summary};
use crate::ui::style;
use crate::ui::text::shorten;
use crate::ui::widgets::{ChoiceList, Popup, Prose};
use crate::words::logbook;

const SIZE: Size = Size::new(96, 30);
/// The least popup width at which the charts are shown.
const WIDTH_WITH_CHARTS: u16 = 60;
/// The columns before a row's title: nine for its label, and two for how it ended.
const TITLE_INDENT: u16 = ChoiceList::INDENT + 11;

pub struct LogbookPopup<'a> {
    pub page: &'a LogbookPage,
}

impl StatefulWidget for LogbookPopup<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let page = self.page;
        let popup = Popup { title: "Logbook", size: SIZE };
        popup.render(area, buffer, drawn);

        let mut entries = popup.inner(area);
        let chosen = page.row(page.selected());
        let mut detail = chosen.map(|row| about(page.book(), row)).unwrap_or_default();
        if entries.width >= WIDTH_WITH_CHARTS {
            let [left, right] =
                Layout::horizontal([Fill(1), Length(Charts::WIDTH)]).spacing(3).areas(entries);
            Charts { page }.render(right, buffer);
            entries = left;
        } else {
            detail += &format!(" {}.", logbook::streak(page.book().streak(page.today())));
        }

        let gap = if Popup::has_rows_to_spare(area) { 1 } else { 0 };
        let [list, below] = Layout::vertical([Fill(1), Length(2)]).spacing(gap).areas(entries);
        let line = |index| match page.row(index) {
            Some(row) => RowWords::of(page, row).line(list.width),
            None => Line::default(),
        };
        ChoiceList { len: page.len(), selected: page.selected(), line: &line }
            .render(list, buffer, drawn);
        Prose::new(Line::styled(detail, style::MUTED), below.width).render(below, buffer);
    }
}

/// The text of one row of the list.
struct RowWords<'a> {
    label: String,
    label_style: Style,
    title: String,
    result: Option<&'a Summary>,
}

impl<'a> RowWords<'a> {
    fn of(page: &'a LogbookPage, row: LogbookRow<'a>) -> Self {
        let book = page.book();
        let playable = |label: &str, title, result| Self {
            label: label.into(),
            label_style: style::STRONG,
            title,
            result,
        };
        match row {
            LogbookRow::Day(daily) => {
                let is_today = daily.date == page.today();
                let label = if is_today { "Today".into() } else { short_date(daily.date) };
                let result = book.day(daily).map(|day| day.result);
                playable(&label, daily.deal().level.to_string(), result)
            }
            LogbookRow::Voyage(leg) => {
                let title = format!("{}: {}", leg.number(), leg.example().title);
                playable("Voyage", title, book.leg(leg))
            }
            LogbookRow::Unfinished(walk) => playable("Continue", walk.origin.to_string(), None),
            LogbookRow::Finished(result) => Self {
                label: short_date(result.ended.date()),
                label_style: style::MUTED,
                title: result.origin.to_string(),
                result: Some(result),
            },
        }
    }

    fn line(self, columns: u16) -> Line<'static> {
        let (sign, sign_style) = sign(self.result.map(Summary::ending));
        Line::from(vec![
            Span::styled(format!("{:9}", self.label), self.label_style),
            Span::styled(format!("{sign} "), sign_style),
            Span::styled(shorten(&self.title, columns.saturating_sub(TITLE_INDENT)), style::TEXT),
        ])
    }
}

fn short_date(date: Date) -> String {
    date.strftime("%b %-d").to_string()
}

fn about(book: &Logbook, row: LogbookRow) -> String {
    match row {
        LogbookRow::Day(daily) => {
            format!("{}: {}.", daily.date.strftime("%A %F"), logbook::day(book, daily))
        }
        LogbookRow::Voyage(leg) => match book.leg(leg) {
            Some(best) => format!("Best: {}", logbook::summary(best)),
            None => "Not done yet.".into(),
        },
        LogbookRow::Unfinished(walk) => format!("Begun {}.", walk.begun),
        LogbookRow::Finished(result) => {
            format!("{}: {}", result.ended.date(), logbook::summary(result))
        }
    }
}
