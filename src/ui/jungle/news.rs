//! What the player should read before the next key: a question, a hint, or what went wrong.

use std::collections::BTreeSet;

use ratatui::style::Style;

use super::face::Face;
use crate::app::{JungleAction, JungleTab, OpenPage, PencilEffect, Remark, key_for};
use crate::jungle::{Fact, Obstacle, Status, Verdict};
use crate::ui::paint::{Text, style};
use crate::words::{jungle, proof};

type Paragraph = (Style, String);

/// The fullest telling that fits. The later paragraphs are the first to go.
pub fn news(tab: &JungleTab, width: i32, height: i32) -> Text {
    let set = |paragraphs: &[(u8, Paragraph)], max_rank| {
        let mut text = Text::new(width);
        let kept = paragraphs.iter().filter(|(rank, _)| *rank <= max_rank);
        kept.for_each(|(_, (style, paragraph))| text.say(*style, paragraph));
        text
    };
    let paragraphs = paragraphs(tab);
    let fitting = (0..=3)
        .rev()
        .map(|max_rank| set(&paragraphs, max_rank))
        .find(|text| text.height() <= height);
    fitting.unwrap_or_else(|| set(&paragraphs, 0))
}

/// Each with its rank: where room is short, the lowest stay.
fn paragraphs(tab: &JungleTab) -> Vec<(u8, Paragraph)> {
    let (view, controls) = (tab.view(), tab.controls());
    let only = |style, text: String| vec![(0, (style, text))];
    let undo = key_for(JungleAction::UndoRestart);
    match (controls.ocean(), controls.remark(), tab.offered()) {
        _ if view.status() == &Status::Fallen => explanation(tab),
        (Some(way), ..) => {
            let swim = format!(
                "The island ends here. Press {} to step {way} into the sea, or walk another way.",
                key_for(JungleAction::Swim)
            );
            vec![(0, (style::BAD, "Into the ocean?".into())), (0, (style::TEXT, swim))]
        }
        _ if view.is_charted() => only(
            style::GOOD,
            format!("{} {} walks there.", jungle::CHARTED, key_for(JungleAction::Clear)),
        ),
        (_, Some(remark), _) => only(style::ACCENT, self::remark(remark)),
        _ if !controls.pencil().is_empty() && !controls.is_reading() => pencil(tab),
        _ if tab.page().is_some() => explanation(tab),
        (.., Some(left)) => only(
            style::ACCENT,
            format!("You left a walk at {}. {undo} brings it back.", left.position()),
        ),
        _ if tab.walk().can_undo_restart() => {
            only(style::ACCENT, format!("Back at the start. {undo} brings your walk back."))
        }
        _ if view.position().radius() == view.radius() && !view.kind().is_puzzle() => {
            only(style::ACCENT, "You reached the shore.".into())
        }
        _ => Vec::new(),
    }
}

/// What the pencil would mean, as a key to the signs on the board.
fn pencil(tab: &JungleTab) -> Vec<(u8, Paragraph)> {
    let (walk, pencil) = (tab.walk(), tab.controls().pencil());
    let effects: BTreeSet<_> =
        walk.view().evidence().numbers().filter_map(|(at, _)| pencil.effect(walk, at)).collect();
    let told = effects.into_iter().map(|effect| {
        let (style, words) = match effect {
            PencilEffect::Meets => (style::GOOD, "has all its hazards."),
            PencilEffect::Overfills => (style::BAD, "has too many hazards."),
            PencilEffect::Starves => (style::BAD, "has too few squares left."),
        };
        (0, (style, format!("A number with {} {words}", Face::sign_of(effect))))
    });
    let touching = pencil.has_touching(walk).then(|| (0, (style::BAD, "Two bodies touch.".into())));
    let [turn, flag, rub] =
        [JungleAction::Pencil, JungleAction::Mark(Fact::Hazard), JungleAction::RubOut].map(key_for);
    let keys = (
        2,
        (style::MUTED, format!("{turn} turns the body, {flag} flags it, and {rub} rubs it out.")),
    );
    let border = (1, (style::TEXT, format!("Each {} would be safe.", Face::FREED.sign)));
    [(0, (style::STRONG, "If the pencil is right:".into()))]
        .into_iter()
        .chain(touching)
        .chain(told)
        .chain([border, keys])
        .collect()
}

/// The open page of a hint or an inquest, between its headline and what to press.
fn explanation(tab: &JungleTab) -> Vec<(u8, Paragraph)> {
    let Some(OpenPage { page, index, count }) = tab.page() else { return Vec::new() };
    let (walk, mut paragraphs) = (tab.walk(), Vec::new());
    let is_fallen = walk.view().status() == &Status::Fallen;
    if let Some(last) = walk.view().moves().last().filter(|_| is_fallen) {
        paragraphs.push((
            if index == 0 { 0 } else { 2 },
            (style::BAD, jungle::ending(last.outcome, walk.view())),
        ));
        paragraphs.extend(tab.controls().remark().map(|why| (1, (style::ACCENT, remark(why)))));
    }
    let [hint, clear, back, give_up] =
        [JungleAction::Hint, JungleAction::Clear, JungleAction::TakeBack, JungleAction::GiveUp]
            .map(key_for);
    let is_proved =
        walk.inquest().is_some_and(|inquest| matches!(inquest.verdict, Verdict::Proved(_)));
    let (headline, next) = match (walk.hint(), page.safe_step) {
        (Some(_), None) => ("", format!("Press {hint} again for the safe square.")),
        (Some(_), Some(_)) => ("A safe step:", format!("{clear} goes there.")),
        (None, step) => (
            if step.is_some() {
                "Another square was safe:"
            } else if is_proved {
                "You could have known:"
            } else {
                ""
            },
            if is_fallen {
                format!("{back} takes the step back. {give_up} gives up and shows the island.")
            } else {
                String::new()
            },
        ),
    };
    paragraphs.push((
        2,
        (if page.safe_step.is_some() { style::GOOD } else { style::ACCENT }, headline.into()),
    ));
    paragraphs.push((0, (style::TEXT, page.text)));
    if count > 1 {
        let more = if index + 1 < count { "for more" } else { "starts over" };
        paragraphs.push((
            1,
            (
                style::COOL,
                format!("{} of {count}; {} {more}.", index + 1, key_for(JungleAction::TurnPage)),
            ),
        ));
    }
    paragraphs.push((3, (style::MUTED, next)));
    paragraphs
}

fn remark(remark: Remark) -> String {
    let [flag, hint] = [JungleAction::Mark(Fact::Hazard), JungleAction::Hint].map(key_for);
    match remark {
        Remark::Blocked(Obstacle::Flag) => {
            format!("Your flag is in the way. Press {flag} on it to take it off.")
        }
        Remark::Blocked(Obstacle::Hazard) => "That square is known to hold a hazard.".into(),
        Remark::Blocked(Obstacle::NoKnownWay) => {
            "No known ground leads there. You cannot step diagonally.".into()
        }
        Remark::Blocked(Obstacle::NothingFree) => {
            format!("No clear squares are left. Read the numbers, or press {hint} for a hint.")
        }
        Remark::NoFullNumber => "Your flags make no new square safe.".into(),
        Remark::AlreadyKnown => {
            "This square is known. First move the cursor to an unknown one.".into()
        }
        Remark::NoPlace => "No body fits on this square.".into(),
        Remark::WrongMark => "One of your marks was wrong.".into(),
        Remark::NoHint => proof::NO_HINT.into(),
        Remark::Lucky => "A lucky step: nothing had proved that square safe.".into(),
    }
}
