//! Beside the map: where things are, what has just happened, and the latest moves.

use ratatui::style::Style;

use super::piece::Piece;
use crate::app::{Advice, JungleTab, Mode, Obstacle, Origin};
use crate::files::Source;
use crate::jungle::tracker::Hint;
use crate::jungle::{Move, Outcome, Position, Rules, Status, View};
use crate::ui::canvas::Canvas;
use crate::ui::style;
use crate::ui::text::{Text, shorten, stack};
use crate::words::{capitalised, count, grouped, jungle, tracker};

pub fn draw(canvas: &mut Canvas, tab: &JungleTab) {
    let width = canvas.width();
    let news = news(tab, width, canvas.height());
    let about = if news.height() == 0 { about(tab, width) } else { invitation(tab, width) };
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
        dealt @ Origin::Dealt(_) => text.say(style::HEADING, &dealt.to_string()),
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

/// What the player should read before the next key.
fn news(tab: &JungleTab, width: i32, height: i32) -> Text {
    let view = tab.view();
    let mut text = Text::new(width);
    match (view.status(), tab.mode(), tab.obstacle(), tab.advice()) {
        (Status::Escaped, ..) => escape(&mut text, tab),
        (Status::Fallen | Status::Dead(_), ..) => death(&mut text, tab),
        (_, Mode::Brink(way), ..) => {
            text.say(style::BAD, "Into the ocean?");
            text.say(
                style::TEXT,
                &format!("The island ends here. Enter steps {way} all the same; any other way walks on."),
            );
        }
        (_, Mode::Pointing(at), ..) => {
            text.say(style::HEADING, &format!("Pointing at {at}"));
            let keys = match at {
                _ if at == view.position() => "Move the pointer to a square, to flag it or travel there.",
                _ if view.is_visited(at) => "Enter travels there.",
                _ => "f flags it. Enter travels there.",
            };
            text.say(style::TEXT, keys);
        }
        (_, _, Some(obstacle), _) => text.say(style::ACCENT, &explain(obstacle)),
        (.., Some(Advice::WhereToLook(hint))) => {
            text.say(style::ACCENT, &tracker::where_to_look(hint));
            text.say(style::MUTED, "t again shows the safe square.");
        }
        (.., Some(Advice::SafeSquare(hint))) => text = proof(tab, hint, width, height),
        _ if tab.can_undo_restart() => text.say(style::ACCENT, "Back at the start. u brings your walk back."),
        _ if view.position().ring() == view.radius() && view.rules() == Rules::Classic => {
            text.say(style::ACCENT, "You reached the shore.");
        }
        _ => {}
    }
    text
}

/// The fullest telling that fits: everything, ever fewer reasons, or just the square.
fn proof(tab: &JungleTab, hint: &Hint, width: i32, height: i32) -> Text {
    let flag = if tab.is_flagged(hint.square) { ", so clear your flag" } else { "" };
    let headline = (style::GOOD, format!("{} is safe{flag}.", hint.square));
    let tip = (style::MUTED, "Space goes there. Proved squares stay marked ok or !.".to_owned());
    let last_reasons =
        (0..hint.reasons.len()).map(|untold| vec![(style::TEXT, tracker::reasons(&hint.reasons[untold..]))]);
    let tellings = [vec![headline.clone(), (style::TEXT, tracker::why(hint)), tip]].into_iter().chain(last_reasons);
    let set = |paragraphs: Vec<(Style, String)>| {
        let mut text = Text::new(width);
        paragraphs.iter().for_each(|(style, paragraph)| text.say(*style, paragraph));
        text
    };
    let bare = vec![headline, (style::MUTED, "A larger window has room to say why.".into())];
    tellings.map(set).find(|text| text.height() <= height).unwrap_or_else(|| set(bare))
}

fn explain(obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::Flag(at) => format!("Your flag at {at} is in the way. Flag it again to clear it."),
        Obstacle::MetHazard(at) => format!("You have met the hazard at {at} already."),
        Obstacle::NoKnownWay(at) => format!("No known ground leads to {at}."),
        Obstacle::NothingClear => "No clear square is left in reach. Read the numbers, or press t for a hint.".into(),
        Obstacle::NoHint => tracker::NO_HINT.into(),
    }
}

fn escape(text: &mut Text, tab: &JungleTab) {
    let view = tab.view();
    text.say(style::GOOD, "You escaped!");
    text.say(style::TEXT, &jungle::escape(view));
    if view.rules() == Rules::Tracker {
        text.say(style::TEXT, &format!("{}, {}.", count(tab.hints_taken(), "hint"), count(view.deaths(), "death")));
        if let Origin::Dealt(deal) = tab.origin()
            && let Some(grade) = deal.grade
        {
            text.say(style::MUTED, "For a friend:");
            text.say(style::COOL, &format!("marooned --grade {grade} --seed {}", deal.seed));
        }
    } else if view.steps() == Position::START.distance(view.boat()) as usize {
        text.say(style::TEXT, "No way is shorter.");
    }
}

fn death(text: &mut Text, tab: &JungleTab) {
    let Some(last) = tab.view().moves().last() else { return };
    text.say(style::BAD, &format!("{} at {}.", capitalised(&jungle::outcome(last.outcome)), last.to));
    if tab.view().status() == &Status::Fallen {
        if let Some(inquest) = tab.inquest() {
            text.say(style::TEXT, &tracker::inquest(inquest));
        }
        text.say(style::MUTED, "u takes the step back. v gives up and shows all.");
    }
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
            "A number counts the hazards on the eight squares round it, shore included. Squares beside a 0 are clear (·)."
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
