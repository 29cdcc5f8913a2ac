//! What the player should read before the next key: a question, a hint, or what went wrong.

use ratatui::style::Style;

use crate::app::{Aim, JungleAction, JungleTab, Mode, Remark, key_for};
use crate::english::capitalised;
use crate::jungle::{Obstacle, Stage, Status, Verdict};
use crate::ui::paint::{Text, style};
use crate::words::{jungle, proof};

type Paragraph = (Style, String);

/// The fullest telling that fits. The later paragraphs are the first to go.
pub fn news(tab: &JungleTab, width: i32, height: i32) -> Text {
    let set = |paragraphs: &[(u8, Paragraph)], most_rank| {
        let mut text = Text::new(width);
        let kept = paragraphs.iter().filter(|(rank, _)| *rank <= most_rank);
        kept.for_each(|(_, (style, paragraph))| text.say(*style, paragraph));
        text
    };
    let paragraphs = paragraphs(tab);
    let fitting = (0..=3).rev().map(|most_rank| set(&paragraphs, most_rank)).find(|text| text.height() <= height);
    fitting.unwrap_or_else(|| set(&paragraphs, 0))
}

/// Each with its rank: where room is short, the lowest stay.
fn paragraphs(tab: &JungleTab) -> Vec<(u8, Paragraph)> {
    let (view, walk) = (tab.view(), tab.walk());
    let only = |style, text: String| vec![(0, (style, text))];
    match (tab.mode(), tab.remark(), tab.offered()) {
        _ if view.status() == &Status::Fallen => explanation(tab),
        (Mode::OceanAsked(way), ..) => {
            let swim = format!(
                "The island ends here. {} steps {way} all the same; any other way walks on.",
                key_for(JungleAction::Swim)
            );
            vec![(0, (style::BAD, "Into the ocean?".into())), (0, (style::TEXT, swim))]
        }
        (Mode::Aiming(aim, letters), ..) => {
            let question = match aim {
                Aim::Flag => "Flag which square?",
                Aim::MarkSafe => "Which square is safe?",
                Aim::Go => "Step on which square?",
            };
            let more = letters
                .has_more()
                .then(|| format!("{} again letters other squares.", key_for(JungleAction::Aim(*aim))));
            let several = "Type its letter. To name several, use capitals for all but the last.";
            vec![
                (0, (style::HEADING, question.into())),
                (1, (style::TEXT, several.into())),
                (0, (style::MUTED, more.unwrap_or_default())),
            ]
        }
        (_, Some(remark), _) => only(style::ACCENT, self::remark(tab, remark)),
        _ if tab.page().is_some() => explanation(tab),
        (_, _, Some(left)) => only(
            style::ACCENT,
            format!("You left a walk at {}. {} brings it back.", left.position(), key_for(JungleAction::UndoRestart)),
        ),
        _ if walk.can_undo_restart() => only(
            style::ACCENT,
            format!("Back at the start. {} brings your walk back.", key_for(JungleAction::UndoRestart)),
        ),
        _ if view.position().radius() == view.radius() && view.kind().shows_route() => {
            only(style::ACCENT, "You reached the shore.".into())
        }
        _ => Vec::new(),
    }
}

/// The open page of a hint or an inquest, between its headline and what to press.
fn explanation(tab: &JungleTab) -> Vec<(u8, Paragraph)> {
    let Some((page, index, count)) = tab.page() else { return Vec::new() };
    let (walk, mut paragraphs) = (tab.walk(), Vec::new());
    let is_fallen = walk.view().status() == &Status::Fallen;
    if let Some(last) = walk.view().moves().last().filter(|_| is_fallen) {
        paragraphs.push((0, (style::BAD, format!("{}.", capitalised(&jungle::outcome(last.outcome))))));
    }
    paragraphs.extend(tab.remark().filter(|_| is_fallen).map(|why| (1, (style::ACCENT, remark(tab, why)))));
    let (headline, next) = match (walk.hint(), walk.inquest().map(|inquest| &inquest.verdict)) {
        (Some((_, Stage::WhereToLook)), _) => {
            (None, format!("{} again shows the safe square.", key_for(JungleAction::Hint)))
        }
        (Some(_), _) => {
            (Some((style::GOOD, "The bright ✓ is safe.")), format!("{} goes there.", key_for(JungleAction::Go)))
        }
        (None, verdict) => {
            let [back, give_up] = [JungleAction::TakeBack, JungleAction::GiveUp].map(key_for);
            let next = if is_fallen {
                format!("{back} takes the step back. {give_up} gives up and shows all.")
            } else {
                String::new()
            };
            let headline = match walk.inquest().and_then(|inquest| inquest.safe_step.as_ref()) {
                Some(_) => "The danger could be proved, and ✓ was safe.",
                None => "The danger could be proved.",
            };
            (matches!(verdict, Some(Verdict::Proved(_))).then_some((style::ACCENT, headline)), next)
        }
    };
    paragraphs.extend(headline.map(|(style, text)| (2, (style, text.into()))));
    paragraphs.push((0, (style::TEXT, page.text)));
    if count > 1 {
        let more = if index + 1 < count { "for more" } else { "starts over" };
        paragraphs
            .push((1, (style::COOL, format!("{} of {count}; {} {more}.", index + 1, key_for(JungleAction::TurnPage)))));
    }
    paragraphs.push((3, (style::MUTED, next)));
    paragraphs
}

fn remark(tab: &JungleTab, remark: Remark) -> String {
    let [flag, hint] = [JungleAction::Aim(Aim::Flag), JungleAction::Hint].map(key_for);
    match remark {
        Remark::Blocked(Obstacle::Flag) => format!("Your flag is in the way. Flag it again with {flag} to clear it."),
        Remark::Blocked(Obstacle::Hazard) => "That square is known to hold a hazard.".into(),
        Remark::Blocked(Obstacle::NoKnownWay) => "No known ground leads there.".into(),
        Remark::Blocked(Obstacle::NothingFree) => {
            format!("Nothing is clear. Read the numbers, or press {hint} for a hint.")
        }
        Remark::NoFullNumber => format!("Your flags free no new square. Flag another hazard with {flag}."),
        Remark::NoSuchLetter => "No square had that letter.".into(),
        Remark::WrongMark => "One of your marks was wrong.".into(),
        Remark::NoHint => proof::NO_HINT.into(),
        Remark::ArrowHeld => "Known ground ends here. Press again to step on.".into(),
        Remark::Lucky => "A lucky step: nothing had proved that square safe.".into(),
    }
}
