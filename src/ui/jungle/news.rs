//! What the player should read before the next key: a question, a hint, or how the walk ended.

use ratatui::style::Style;

use crate::app::{Advice, JungleTab, Mode, Obstacle, Origin};
use crate::jungle::tracker::Hint;
use crate::jungle::{Position, Rules, Status};
use crate::ui::style;
use crate::ui::text::Text;
use crate::words::{capitalised, count, jungle, tracker};

pub fn news(tab: &JungleTab, width: i32, height: i32) -> Text {
    let view = tab.view();
    let mut text = Text::new(width);
    match (view.status(), tab.mode(), tab.obstacle(), tab.guide().advice()) {
        (Status::Escaped, ..) => escape(&mut text, tab),
        (Status::Fallen | Status::Dead(_), ..) => death(&mut text, tab),
        (_, Mode::OceanAsked(way), ..) => {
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
        text.say(
            style::TEXT,
            &format!("{}, {}.", count(tab.guide().hints_taken(), "hint"), count(view.deaths(), "death")),
        );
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
