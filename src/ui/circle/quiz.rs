//! What the panel says in a quiz: how the last prediction went, and the next question.

use ratatui::text::{Line, Text};

use crate::app::{Action, CircleAction, CircleTab, Subject, Tally, Verdict, key_for, key_in};
use crate::left_out::Rule;
use crate::safe_text::SafeText;
use crate::ui::style;
use crate::words::left_out::{Who, arithmetic};

/// The last prediction's verdict, and the tally.
pub fn verdict(tab: &CircleTab) -> Text<'static> {
    let Some(quiz) = tab.quiz() else { return Text::default() };
    let mut text = quiz.verdict().map(|verdict| told(tab, verdict)).unwrap_or_default();
    let Tally { right, asked } = quiz.tally();
    if asked > 0 {
        text.push_line(Line::styled(format!("{right} of {asked} right"), style::STRONG));
    }
    text
}

fn told(tab: &CircleTab, verdict: Verdict) -> Text<'static> {
    let guess = Who(tab.game(), verdict.prediction.player);
    if verdict.is_right() {
        return Line::styled(format!("Right: player {guess}."), style::GOOD).into();
    }
    let words = format!("You said {guess}, and it was {}.", Who(tab.game(), verdict.answer));
    let mut text = Text::from(Line::styled(words, style::BAD));
    if verdict.prediction.subject == Subject::NextToGo {
        let reason = reason(tab, verdict.prediction.player);
        text.extend(reason.map(|reason| Line::styled(reason, style::TEXT)));
    }
    text
}

pub fn question(tab: &CircleTab) -> Text<'static> {
    let Some(quiz) = tab.quiz() else { return Text::default() };
    if tab.replay().is_over() {
        let words = format!("No question is left. {} ends the predicting.", key_for(Action::Close));
        return Line::styled(words, style::HEADING).into();
    }
    let question = asking(quiz.subject());
    match quiz.open() {
        Some(open) => {
            let words = format!("{question} You said player {}.", Who(tab.game(), open.player));
            Line::styled(words, style::PICKED).into()
        }
        None => vec![Line::styled(question, style::HEADING), pick(tab, quiz.subject())].into(),
    }
}

fn asking(subject: Subject) -> &'static str {
    match subject {
        Subject::NextToGo => "Who is removed next?",
        Subject::LeftOut => "Who is left out?",
    }
}

/// How far the picking of a player has got.
fn pick(tab: &CircleTab, subject: Subject) -> Line<'static> {
    let key = |action: CircleAction| key_in(&tab.contexts(), action.into());
    let names = tab.game().names();
    if let Some(player) = tab.selected() {
        let who = Who(tab.game(), player);
        let words = if tab.replay().stands(player) {
            format!("Player {who}? Press {} to see.", key(CircleAction::Reveal))
        } else {
            format!("Player {who} is gone already.")
        };
        return Line::styled(words, style::PICKED);
    }
    if let Some(typed) = tab.typed_name() {
        let quoted = SafeText::quote(typed);
        return match names.matching(typed).len() {
            0 => Line::styled(format!("\"{quoted}\" fits no name."), style::BAD),
            fits => {
                Line::styled(format!("\"{quoted}\" fits {fits} names. Type more."), style::PICKED)
            }
        };
    }
    let what = if names.is_empty() { "index" } else { "name or index" };
    let other = match subject {
        Subject::NextToGo => "who is left out",
        Subject::LeftOut => "who is removed next",
    };
    let predict = key(CircleAction::Predict);
    let words = format!("Type their {what}, or click them. Press {predict} to predict {other}.");
    Line::styled(words, style::TEXT)
}

/// Why a guess at the last turn was wrong: it was out by one, or else the count went round.
fn reason(tab: &CircleTab, guess: usize) -> Option<String> {
    let replay = tab.replay();
    let rule = tab.game().rule();
    let turn = replay.turn(replay.played())?;
    let way = if turn.number < 0 { -1 } else { 1 };
    let (places, slip) = match rule {
        Rule::Ahead => (-way, "One short: the actor counts as 0."),
        Rule::EveryKth(_) | Rule::Password(_) => (way, "One too far: the actor counts as 1."),
    };
    if guess == replay.ahead_of(turn.removed, places) {
        Some(slip.into())
    } else {
        arithmetic(rule, turn)
    }
}
