//! What the panel says in a quiz: how the last prediction went, and the next question.

use ratatui::text::{Line, Text};

use crate::app::{
    Action, CheckedPrediction, CircleAction, CircleTab, Quiz, QuizScore, Subject, key_for, key_in,
};
use crate::left_out::Rule;
use crate::safe_text::SafeText;
use crate::ui::style;
use crate::words::left_out::{Who, arithmetic};

/// The last prediction's verdict, and the tally.
pub fn verdict(tab: &CircleTab) -> Text<'static> {
    let Some(quiz) = tab.quiz() else { return Text::default() };
    let mut text = quiz.verdict().map(|verdict| verdict_text(tab, verdict)).unwrap_or_default();
    let QuizScore { right, asked } = quiz.tally();
    if asked > 0 {
        text.push_line(Line::styled(format!("{right} of {asked} right"), style::STRONG));
    }
    text
}

fn verdict_text(tab: &CircleTab, verdict: CheckedPrediction) -> Text<'static> {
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
    let question = question_words(quiz.subject());
    match quiz.open() {
        Some(open) => {
            let words = format!("{question} You said player {}.", Who(tab.game(), open.player));
            Line::styled(words, style::PICKED).into()
        }
        None => vec![Line::styled(question, style::HEADING), pick(tab, quiz)].into(),
    }
}

fn question_words(subject: Subject) -> &'static str {
    match subject {
        Subject::NextToGo => "Who is removed next?",
        Subject::LeftOut => "Who is left out?",
    }
}

/// The line below the question: how to pick a player, who is picked, or why the typed text picks
/// nobody.
fn pick(tab: &CircleTab, quiz: &Quiz) -> Line<'static> {
    match tab.selected() {
        Some(player) => picked(tab, player),
        None if tab.selection().typed().is_empty() => Line::styled(advice(tab, quiz), style::TEXT),
        None => unclear(tab),
    }
}

fn picked(tab: &CircleTab, player: usize) -> Line<'static> {
    let who = Who(tab.game(), player);
    if tab.replay().stands(player) {
        let reveal = key_for(CircleAction::Reveal);
        Line::styled(format!("Player {who}? Press {reveal} to see."), style::PICKED)
    } else {
        Line::styled(format!("Player {who} is gone already."), style::BAD)
    }
}

/// Explains why the typed text does not identify a player.
fn unclear(tab: &CircleTab) -> Line<'static> {
    let selection = tab.selection();
    let typed = SafeText::quote(selection.typed());
    match selection.candidates(tab.replay())[..] {
        [] if selection.has_name() => {
            Line::styled(format!("\"{typed}\" fits no name."), style::BAD)
        }
        [] => Line::styled(format!("There is no player {typed}."), style::BAD),
        [first, ..] if !tab.replay().stands(first) => {
            Line::styled(format!("Everyone called \"{typed}\" is gone already."), style::BAD)
        }
        ref several => {
            let words = format!("\"{typed}\" fits {} names. Type more.", several.len());
            Line::styled(words, style::PICKED)
        }
    }
}

/// Tells the user how to answer. After the first answer the advice is shorter, to leave room for
/// the verdict.
fn advice(tab: &CircleTab, quiz: &Quiz) -> String {
    let what = if tab.game().names().is_empty() { "index" } else { "name or index" };
    if quiz.tally().asked > 0 {
        return format!("Type their {what}.");
    }
    let other = match quiz.subject() {
        Subject::NextToGo => "who is left out",
        Subject::LeftOut => "who is removed next",
    };
    let predict = key_in(&tab.contexts(), CircleAction::Predict.into());
    format!("Type their {what}, or click them. Press {predict} to predict {other}.")
}

/// Explains why `guess` was the wrong prediction for the turn just played. The usual off-by-one
/// mistake gets its own sentence. Any other gets the modular arithmetic, if the count went round
/// the circle.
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
