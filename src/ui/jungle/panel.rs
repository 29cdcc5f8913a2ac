//! Beside the map: the island's name, the score or where things are, and the news.

use ratatui::prelude::*;

use super::face::Face;
use super::moves::LatestMoves;
use super::news::News;
use super::{guidance, legend, verdict};
use crate::app::{App, Drawn, JungleTab, Remark};
use crate::english::{capitalised, count};
use crate::jungle::{Ground, Past, View, Walk};
use crate::store::Origin;
use crate::ui::areas::{panel_block, split_rows};
use crate::ui::text::shorten;
use crate::ui::widgets::{Priority, Section, Sections};
use crate::ui::{note, style};
use crate::words::jungle;
use crate::words::share::Charset;

/// In a panel with fewer rows, a classic island's introduction is hidden after the first step, to
/// make room for the latest moves.
const ROWS_FOR_INTRODUCTION: u16 = 16;
/// A narrower panel omits the pictures before the positions of the player and the boat.
const COLUMNS_FOR_PICTURES: u16 = 22;

pub struct Panel<'a> {
    pub app: &'a App,
    pub charset: Charset,
}

impl StatefulWidget for Panel<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let block = panel_block(area);
        let inner = block.inner(area);
        block.render(area, buffer);

        let walk = self.app.jungle().walk();
        let room = inner.as_size();
        let mut sections = if walk.is_finished() {
            self.after_walk(room.width)
        } else {
            let news = News::of(self.app.jungle(), room);
            drawn.page_parts = news.page_parts;
            self.during_walk(news.text, room)
        };
        sections.push((Priority::Highest, save_error(self.app, room.width)));
        let sections = Sections::new(sections, room);
        sections.render(inner, buffer);

        if !walk.view().kind().is_puzzle() {
            let [_, rest] = split_rows(inner, sections.height());
            LatestMoves { moves: walk.view().moves() }.render(rest, buffer);
        }
    }
}

impl Panel<'_> {
    fn during_walk(&self, news: Text<'static>, room: Size) -> Vec<Section> {
        let tab = self.app.jungle();
        let view = tab.view();
        let needs_rows_for_moves =
            !view.kind().is_puzzle() && view.steps() > 0 && room.height < ROWS_FOR_INTRODUCTION;
        let shows_guidance = news.lines.is_empty() && !needs_rows_for_moves;

        let mut sections = vec![
            (Priority::Low, title(tab.origin(), room.width)),
            (Priority::High, places(view, room.width)),
            (Priority::Medium, score(tab.walk())),
            (Priority::High, grounds(view, room.width, self.charset)),
            (Priority::Highest, warning(tab)),
            (Priority::Highest, note::text(tab.note())),
            (Priority::Essential, news),
        ];
        if shows_guidance {
            sections.push(guidance::introduction(tab));
            sections.push(guidance::advice(tab));
        }
        sections
    }

    fn after_walk(&self, columns: u16) -> Vec<Section> {
        let tab = self.app.jungle();
        vec![
            (Priority::Low, title(tab.origin(), columns)),
            (Priority::Low, places(tab.view(), columns)),
            (Priority::Essential, verdict::outcome(tab)),
            (Priority::Highest, verdict::hazards(tab, columns)),
            (Priority::Lowest, verdict::route_key(tab)),
            (Priority::Medium, verdict::day(self.app, self.charset)),
            (Priority::High, verdict::what_next(tab)),
        ]
    }
}

fn title(origin: &Origin, columns: u16) -> Text<'static> {
    let name = match origin {
        Origin::File(name) => shorten(name.as_str(), columns),
        // The level, on the next line, tells which of the date's two dailies this is.
        Origin::Daily(daily) => format!("Daily {}", daily.date),
        _ => origin.to_string(),
    };
    let mut text = Text::from(Line::styled(name, style::HEADING));
    if let (Origin::Daily(_), Some(level)) = (origin, origin.level()) {
        text.push_line(Line::styled(level.to_string(), style::TEXT));
    }
    text
}

fn warning(tab: &JungleTab) -> Text<'static> {
    // The `NoHint` remark already says that the island cannot be won.
    if tab.can_be_won() || tab.controls().remark() == Some(Remark::NoHint) {
        return Text::default();
    }
    Line::styled(jungle::cannot_be_won(tab.view().kind()), style::BAD).into()
}

fn save_error(app: &App, columns: u16) -> Text<'static> {
    let Some(error) = app.save_error() else { return Text::default() };
    let words = shorten(&format!("Cannot save: {error}"), 4 * columns);
    Line::styled(words, style::BAD).into()
}

fn score(walk: &Walk) -> Text<'static> {
    if !walk.view().kind().is_puzzle() {
        return Text::default();
    }
    let score = walk.score();
    if score.is_clean() {
        return Line::styled("Clean so far", style::MUTED).into();
    }
    let mut reasons = Vec::new();
    for (times, noun) in [(score.hints, "hint"), (score.gambles, "gamble"), (score.deaths, "death")]
    {
        if times > 0 {
            reasons.push(count(times, noun));
        }
    }
    if score.past == Past::Revealed {
        reasons.push("walked before".into());
    }
    Line::styled(capitalised(&reasons.join(", ")), style::MUTED).into()
}

/// The positions of the player and the boat. Only a classic island shows them, because there the
/// player has no numbers to go by.
fn places(view: &View, columns: u16) -> Text<'static> {
    if view.kind().is_puzzle() {
        return Text::default();
    }
    let line = |picture: Span<'static>, name: &str, place: String| {
        let label = if columns >= COLUMNS_FOR_PICTURES {
            picture + Span::styled(format!(" {name:7}"), style::MUTED)
        } else {
            Span::styled(format!("{name:5}"), style::MUTED).into()
        };
        label + Span::styled(place, style::TEXT)
    };
    Text::from(vec![
        line(Face::WALKER.swatch(), "You", view.position().to_string()),
        line(Face::BOAT.swatch(), "Boat", view.boat().to_string()),
        line(Span::raw("  "), "", jungle::shore(view.boat())),
    ])
}

/// The legend, for the grounds that this island has.
fn grounds(view: &View, columns: u16, charset: Charset) -> Text<'static> {
    let is_there =
        |&ground: &Ground| view.evidence().squares().any(|at| view.ground(at) == Some(ground));
    let present = Ground::ALL.into_iter().filter(is_there);
    present.map(|ground| legend::shape(ground, columns, charset)).collect()
}
