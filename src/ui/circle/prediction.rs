//! What the panel says of a prediction: the question, the guess, and whether it was right.

use ratatui::text::{Line, Text};

use crate::app::{CircleAction, CircleTab, Subject, key_in};
use crate::left_out::Rule;
use crate::safe_text::SafeText;
use crate::ui::style;
use crate::words::left_out::Who;

pub fn prediction(tab: &CircleTab) -> Text<'static> {
    let Some(prediction) = tab.prediction() else { return Text::default() };
    let subject = prediction.subject;
    let Some(guess) = prediction.player else {
        return vec![Line::styled(question(subject), style::HEADING), pick(tab, subject)].into();
    };
    let who = |player| Who(tab.game(), player);
    match prediction.answer(tab.replay()) {
        None => {
            let words = format!("{} You said player {}.", question(subject), who(guess));
            Text::styled(words, style::PICKED)
        }
        Some(right) if right == guess => {
            Text::styled(format!("Right: player {}.", who(guess)), style::GOOD)
        }
        Some(right) => {
            let words = format!("You said {}, and it was {}.", who(guess), who(right));
            let mut text = Text::from(Line::styled(words, style::BAD));
            if subject == Subject::NextToGo {
                text.extend(slip(tab, guess).map(|slip| Line::styled(slip, style::TEXT)));
            }
            text
        }
    }
}

fn question(subject: Subject) -> &'static str {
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

/// Names the mistake of a guess at the last turn that is out by one.
fn slip(tab: &CircleTab, guess: usize) -> Option<&'static str> {
    let replay = tab.replay();
    let turn = replay.turn(replay.played())?;
    let way = if turn.number < 0 { -1 } else { 1 };
    let (places, slip) = match tab.game().rule() {
        Rule::Ahead => (-way, "One short: the actor counts as 0."),
        Rule::EveryKth(_) | Rule::Password(_) => (way, "One too far: the actor counts as 1."),
    };
    (guess == replay.ahead_of(turn.removed, places)).then_some(slip)
}
