//! Beside the map: where things are, the news, and the latest moves.

use super::news::news;
use super::piece::Piece;
use crate::app::{JungleTab, Origin};
use crate::files::Source;
use crate::jungle::{Move, Outcome, Rules, Status, View};
use crate::ui::canvas::Canvas;
use crate::ui::style;
use crate::ui::text::{Text, shorten, stack};
use crate::words::{grouped, jungle};

pub fn draw(canvas: &mut Canvas, tab: &JungleTab) {
    let width = canvas.width();
    let news = news(tab, width, canvas.height());
    // In a low panel, the introduction makes way for the log.
    let has_room = tab.view().steps() == 0 || canvas.height() >= 16;
    let about = if news.height() == 0 && has_room { about(tab, width) } else { invitation(tab, width) };
    let about_rank = if is_lesson(tab) && tab.view().steps() == 0 { 0 } else { 4 };
    let sections =
        [(3, title(tab, width)), (2, facts(tab, width)), (0, news), (1, legend(tab, width)), (about_rank, about)];
    let rest = stack(canvas, sections);
    log(&mut canvas.part(rest), tab.view());
}

fn title(tab: &JungleTab, width: i32) -> Text {
    let mut text = Text::new(width);
    match tab.origin() {
        Origin::File(source) => text.row([(style::HEADING, shorten(source.title().as_str(), width))]),
        Origin::Dealt(deal) => text.say(style::HEADING, &deal.to_string()),
    }
    text
}

fn facts(tab: &JungleTab, width: i32) -> Text {
    let view = tab.view();
    let mut text = Text::new(width);
    let mut fact = |piece: Option<Piece>, name: &str, value: String| {
        let swatch = piece.map_or((style::TEXT, "  ".into()), Piece::swatch);
        let icon = [swatch, (style::TEXT, " ".into())].into_iter().filter(|_| width >= 22);
        let name = if width >= 22 { format!("{name:7}") } else { format!("{name:5}") };
        text.row(icon.chain([(style::MUTED, name), (style::TEXT, value)]));
    };
    fact(Some(Piece::Player(view.number(view.position()))), "You", view.position().to_string());
    fact(Some(Piece::Boat), "Boat", view.boat().to_string());
    fact(None, "", jungle::shore(view.boat()));
    fact(None, "Steps ", grouped(view.steps() as u64));
    text
}

fn legend(tab: &JungleTab, width: i32) -> Text {
    let mut text = Text::new(width);
    for (hazard, squares) in jungle::by_kind(&super::revealed(tab)) {
        let is_fatal = tab.view().moves().last().is_some_and(|last| last.outcome == Outcome::Consumed(hazard));
        let (piece, place) = match squares[..] {
            [at] if is_fatal => (Piece::Fatal(Some(hazard)), at.to_string()),
            [at] => (Piece::Hazard(hazard), at.to_string()),
            _ => (Piece::Hazard(hazard), format!("× {}", squares.len())),
        };
        let words = if width >= 22 { format!(" {hazard:9}{place}") } else { format!(" {hazard}") };
        text.row([piece.swatch(), (style::TEXT, words)]);
    }
    text
}

fn about(tab: &JungleTab, width: i32) -> Text {
    let mut text = Text::new(width);
    let about = match (tab.origin(), tab.view().rules()) {
        (Origin::File(Source::Builtin(example)), _) => example.about,
        (_, Rules::Classic) => "Reach the boat. Four hazards lie hidden.",
        (_, Rules::Tracker) => {
            "A number counts the hazards on the eight squares round it, shore included. \
             Squares beside a 0 are clear (·)."
        }
    };
    text.say(style::MUTED, about);
    text
}

/// What to play next.
fn invitation(tab: &JungleTab, width: i32) -> Text {
    let mut text = Text::new(width);
    if tab.view().rules() == Rules::Classic && !tab.view().is_walking() {
        text.say(style::MUTED, "For thought and not luck, press n and try Tracker.");
    } else if is_lesson(tab) && tab.view().status() == &Status::Escaped {
        text.say(style::MUTED, "o has the other lessons, and n deals a whole island.");
    }
    text
}

fn is_lesson(tab: &JungleTab) -> bool {
    tab.view().rules() == Rules::Tracker && matches!(tab.origin(), Origin::File(Source::Builtin(_)))
}

/// Fills up and then starts over from its last lines: scrolling would rewrite it all at each move.
fn log(canvas: &mut Canvas, view: &View) {
    const CARRIED_OVER: usize = 2;
    let rows = (canvas.height() - 1).max(0) as usize;
    if rows == 0 || view.steps() == 0 {
        return;
    }
    canvas.put(0, 0, "Latest moves", style::STRONG);
    let page = rows.saturating_sub(CARRIED_OVER).max(1);
    let first = view.steps().saturating_sub(rows).next_multiple_of(page);
    for (y, &Move { direction, to, outcome }) in (1..).zip(&view.moves()[first..]) {
        let (word, style) = match (outcome, view.number(to)) {
            (Outcome::Jungle | Outcome::Shore, Some(number)) => (format!("{number} nearby"), style::TEXT),
            (Outcome::Jungle, None) => ("jungle".into(), style::TEXT),
            (Outcome::Shore, None) => ("shore".into(), style::ACCENT),
            (Outcome::Escaped, _) => ("boat".into(), style::GOOD),
            (Outcome::Ocean, _) => ("ocean".into(), style::BAD),
            (Outcome::Consumed(hazard), _) => (hazard.to_string(), style::BAD),
        };
        canvas.put(0, y, &shorten(&format!("{} {to} {word}", super::arrow(direction)), canvas.width()), style);
    }
}
