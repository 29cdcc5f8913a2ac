//! How the walk ended, and what to do next.

use super::board::footings;
use super::face::Face;
use crate::app::{Action, AfterWalk, App, JungleAction, JungleTab, key_for};
use crate::english::count;
use crate::jungle::{Footing, Outcome, Past, Position, Status};
use crate::store::{Origin, Timing};
use crate::ui::paint::{Text, style};
use crate::words::share::Charset;
use crate::words::{bodies, jungle, logbook};

pub fn verdict(tab: &JungleTab, width: i32) -> Text {
    let (view, score) = (tab.view(), tab.walk().score());
    let mut text = Text::new(width);
    match (view.moves().last().map(|last| last.outcome), view.kind().is_puzzle()) {
        (Some(Outcome::Escaped), false) => {
            text.say(style::GOOD, "You escaped!");
            text.say(style::TEXT, &jungle::escape(view));
            if view.steps() == Position::START.distance(view.boat()) as usize {
                text.say(style::TEXT, "That is the shortest way.");
            }
        }
        (Some(Outcome::Escaped), true) => {
            text.say(
                style::GOOD,
                if score.is_clean() { "You escaped, clean! ★" } else { "You escaped!" },
            );
            text.say(style::TEXT, &jungle::score(score));
            if view.is_charted() {
                text.say(
                    style::TEXT,
                    &format!(
                        "You charted it all, and found {}.",
                        bodies(tab.walk().proved_bodies())
                    ),
                );
            }
            if matches!(tab.origin(), Origin::Voyage(leg) if leg.next().is_none()) {
                text.say(style::HEADING, "That was the last island of the voyage. Well sailed.");
            }
            if score.past == Past::Revealed {
                text.say(style::MUTED, "It is not a clean win, because you had seen the hazards.");
            }
        }
        (Some(outcome), is_scored) => {
            text.say(style::BAD, &jungle::ending(outcome, view));
            text.say(style::TEXT, &if is_scored { jungle::score(score) } else { String::new() });
        }
        (None, _) => {}
    }
    text
}

pub fn after_walk(tab: &JungleTab, width: i32) -> Text {
    let mut text = Text::new(width);
    let next = match tab.after_walk() {
        AfterWalk::Retry if tab.view().status() == &Status::Escaped => "walks it again".into(),
        AfterWalk::Retry => "tries again".into(),
        AfterWalk::Leg(leg) => {
            format!("sails on to island {}: {}", leg.number(), leg.example().title)
        }
        AfterWalk::Expedition(_) => "opens the day's expedition".into(),
        AfterWalk::Logbook => "opens the logbook".into(),
        AfterWalk::Another(level) => format!("deals a new island: {level}"),
    };
    if matches!(tab.view().status(), Status::Dead(_)) && tab.after_walk() != AfterWalk::Retry {
        text.say(style::ACCENT, &format!("{} tries again.", key_for(JungleAction::Restart)));
    }
    text.say(style::ACCENT, &format!("{} {next}.", key_for(Action::AfterWalk)));
    text
}

/// What the marks on the route mean.
pub fn route_key(tab: &JungleTab, width: i32) -> Text {
    let mut text = Text::new(width);
    let footings = footings(tab.walk());
    for kind in [Footing::Proved, Footing::Hinted, Footing::Gamble] {
        let steps = footings.values().filter(|&&footing| footing == kind).count();
        // The score has counted the hints and the gambles already.
        let name = match kind {
            Footing::Plain | Footing::Proved => format!("marks {}", count(steps, "thought")),
            Footing::Hinted => "marks a hint".into(),
            Footing::Gamble => "marks a gamble".into(),
        };
        if steps > 0 {
            let face = Face::footing(kind);
            let face =
                if tab.view().is_charted() { Face::new(style::STRONG, face.sign) } else { face };
            text.row([face.swatch(), (style::TEXT, format!(" {name}"))]);
        }
    }
    text
}

pub fn day(app: &App, width: i32, charset: Charset) -> Text {
    let mut text = Text::new(width);
    if let Some(result) =
        app.day_result().filter(|result| app.jungle().origin() == &Origin::Daily(result.day))
    {
        text.say(style::STRONG, &logbook::streak(result.streak));
        let counted = match result.strip.timing() {
            Timing::OnTime => "",
            Timing::Late => "You played this day late, so it does not count.",
            Timing::Early => "You played this day early, so it does not count.",
        };
        text.say(style::MUTED, counted);
        result.strip.rows(charset).into_iter().for_each(|row| text.say(style::TEXT, &row));
        let whose = if app.jungle().walk().score().past == Past::None {
            "this"
        } else {
            "your first walk's"
        };
        text.say(style::MUTED, &format!("{} copies {whose} strip.", key_for(Action::CopyStrip)));
    }
    text
}

/// After a classic death, the four hazards and their squares.
pub fn hazards(tab: &JungleTab, width: i32) -> Text {
    let mut text = Text::new(width);
    for (hazard, squares) in
        jungle::by_kind(&tab.revealed()).filter(|_| !tab.view().kind().is_puzzle())
    {
        let is_fatal =
            tab.view().moves().last().is_some_and(|last| last.outcome == Outcome::Consumed(hazard));
        let face = Face::hazard(hazard, if is_fatal { style::FATAL } else { style::HAZARD });
        let words = if width >= 22 {
            format!(" {hazard:9}{}", squares[0])
        } else {
            format!(" {}", squares[0])
        };
        text.row([face.swatch(), (style::TEXT, words)]);
    }
    text
}
