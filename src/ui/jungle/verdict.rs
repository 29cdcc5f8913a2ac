//! How the walk ended, and what to do next.

use ratatui::text::{Line, Span, Text};

use super::board::footings;
use super::face::Face;
use crate::app::{Action, AfterWalk, App, JungleAction, JungleTab, key_for};
use crate::english::count;
use crate::jungle::{Daily, Footing, Outcome, Past, Position, Status, View};
use crate::store::{Origin, Timing};
use crate::ui::style;
use crate::words::share::Charset;
use crate::words::{bodies, jungle, logbook};

/// The least panel width at which the hazards are listed with names as well as pictures.
const COLUMNS_FOR_NAMES: u16 = 22;

pub fn outcome(tab: &JungleTab) -> Text<'static> {
    match last_outcome(tab.view()) {
        Some(Outcome::Escaped) if tab.view().kind().is_puzzle() => puzzle_win(tab),
        Some(Outcome::Escaped) => classic_win(tab.view()),
        Some(fatal @ (Outcome::Ocean | Outcome::Consumed(_))) => {
            loss(tab, jungle::death(fatal, tab.view()))
        }
        Some(Outcome::Jungle | Outcome::Shore) | None => loss(tab, "You gave up.".into()),
    }
}

fn last_outcome(view: &View) -> Option<Outcome> {
    view.moves().last().map(|last| last.outcome)
}

fn classic_win(view: &View) -> Text<'static> {
    let mut text = Text::from(Line::styled("You escaped!", style::GOOD));
    text.push_line(Line::styled(jungle::escape(view), style::TEXT));
    if view.steps() == Position::START.distance(view.boat()) as usize {
        text.push_line(Line::styled("That is the shortest way.", style::TEXT));
    }
    text
}

fn puzzle_win(tab: &JungleTab) -> Text<'static> {
    let score = tab.walk().score();
    let headline = if score.is_clean() { "You escaped, clean! ★" } else { "You escaped!" };
    let mut text = Text::from(Line::styled(headline, style::GOOD));
    text.push_line(Line::styled(jungle::score(score), style::TEXT));
    if tab.view().is_charted() {
        let found = bodies(tab.walk().proved_bodies());
        text.push_line(Line::styled(
            format!("You charted it all, and found {found}."),
            style::TEXT,
        ));
    }
    if matches!(tab.origin(), Origin::Voyage(leg) if leg.next().is_none()) {
        let praise = "That was the last island of the voyage. Well sailed.";
        text.push_line(Line::styled(praise, style::HEADING));
    }
    if score.past == Past::Revealed {
        let reason = "It is not a clean win, because you had finished this island before.";
        text.push_line(Line::styled(reason, style::MUTED));
    }
    text
}

fn loss(tab: &JungleTab, headline: String) -> Text<'static> {
    let mut text = Text::from(Line::styled(headline, style::BAD));
    if tab.view().kind().is_puzzle() {
        text.push_line(Line::styled(jungle::score(tab.walk().score()), style::TEXT));
    }
    if !tab.wrong_flags().is_empty() {
        let key = Face::WRONG_FLAG.swatch() + Span::styled(" marks a wrong flag", style::TEXT);
        text.push_line(key);
    }
    if tab.hides_hazards() {
        let reveal = key_for(JungleAction::Reveal);
        text.push_line(Line::styled(format!("{reveal} shows the island."), style::ACCENT));
    }
    text
}

pub fn what_next(tab: &JungleTab) -> Text<'static> {
    let is_dead = matches!(tab.view().status(), Status::Dead(_));
    let next = match tab.after_walk() {
        AfterWalk::Retry if is_dead => "tries again".into(),
        AfterWalk::Retry => "walks it again".into(),
        AfterWalk::Leg(leg) => {
            format!("sails on to island {}: {}", leg.number(), leg.example().title)
        }
        AfterWalk::DailyIsland(date) => {
            format!("opens the day's other puzzle: {}", Daily::island(date).deal().level)
        }
        AfterWalk::Logbook => "opens the logbook".into(),
        AfterWalk::Another(level) => format!("deals a new island: {level}"),
    };
    let mut text = Text::default().style(style::ACCENT);
    if is_dead && tab.after_walk() != AfterWalk::Retry {
        text.push_line(format!("{} tries again.", key_for(JungleAction::Restart)));
    }
    text.push_line(format!("{} {next}.", key_for(Action::AfterWalk)));
    text
}

/// What the marks on the route mean.
pub fn route_key(tab: &JungleTab) -> Text<'static> {
    let footings = footings(tab.walk());
    let mut text = Text::default();
    for kind in [Footing::Proved, Footing::Hinted, Footing::Gamble] {
        let steps = footings.values().filter(|&&footing| footing == kind).count();
        if steps == 0 {
            continue;
        }
        // Only the proved steps get a count, because the score already gives the numbers of hints
        // and gambles.
        let marked = match kind {
            Footing::Plain | Footing::Proved => {
                format!("{} that you worked out", count(steps, "step"))
            }
            Footing::Hinted => "a step from a hint".into(),
            Footing::Gamble => "a gamble".into(),
        };
        let mut face = Face::footing(kind);
        if tab.view().is_charted() {
            face.style = style::STRONG;
        }
        text.push_line(face.swatch() + Span::styled(format!(" marks {marked}"), style::TEXT));
    }
    text
}

/// After a daily, the player's streak and the strip, which is a summary of the walk to share.
pub fn day(app: &App, charset: Charset) -> Text<'static> {
    let tab = app.jungle();
    let result = app.day_result().filter(|result| tab.origin() == &Origin::Daily(result.day));
    let Some(result) = result else { return Text::default() };

    let mut text = Text::from(Line::styled(logbook::streak(result.streak), style::STRONG));
    let wrong_time = match result.strip.timing() {
        Timing::OnTime => None,
        Timing::Late => Some("You played this day late, so it does not count."),
        Timing::Early => Some("You played this day early, so it does not count."),
    };
    text.extend(wrong_time.map(|words| Line::styled(words, style::MUTED)));
    for row in result.strip.rows(charset) {
        text.push_line(Line::styled(row, style::TEXT));
    }
    let copy = key_for(Action::CopyStrip);
    let whose = if result.strip.is_of_later_walk() {
        "the day's"
    } else if tab.walk().score().past == Past::None {
        "this"
    } else {
        "your first walk's"
    };
    text.push_line(Line::styled(format!("{copy} copies {whose} result."), style::MUTED));
    text
}

/// After a classic death, the four hazards and their squares.
pub fn hazards(tab: &JungleTab, columns: u16) -> Text<'static> {
    let mut text = Text::default();
    if tab.view().kind().is_puzzle() {
        return text;
    }
    for (hazard, squares) in jungle::by_kind(&tab.revealed()) {
        let is_fatal = last_outcome(tab.view()) == Some(Outcome::Consumed(hazard));
        let face = Face::hazard(hazard, if is_fatal { style::FATAL } else { style::HAZARD });
        let name = if columns >= COLUMNS_FOR_NAMES { format!(" {hazard:9}") } else { " ".into() };
        let label = face.swatch() + Span::styled(name, style::TEXT);
        text.push_line(label + Span::styled(squares[0].to_string(), style::TEXT));
    }
    text
}
