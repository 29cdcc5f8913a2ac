//! Describes the current turn in words and arithmetic.

use ratatui::prelude::*;

use crate::app::{CircleAction, CircleTab, Quiz, Scene, Subject, key_for};
use crate::english::{grouped, plural};
use crate::left_out::Turn;
use crate::ui::style;
use crate::ui::widgets::Prose;
use crate::words::left_out::{Counts, Told, Who, arithmetic};

/// The turn's description is padded to this height, so that the text below it does not jump at
/// every turn.
const STEADY_ROWS: u16 = 5;

pub fn story(tab: &CircleTab, room: Size) -> Text<'static> {
    // While a quiz waits for an answer, describe the coming turn instead of the last one.
    if tab.is_picking() && is_resting(tab) {
        return describe(tab, Scene::Resting(None));
    }
    let playback = tab.playback();
    let mut text = if playback.is_rushing() {
        rush()
    } else if awaits_count(tab) {
        describe(tab, Scene::Resting(None))
    } else {
        describe(tab, playback.scene())
    };
    if waits_at_start(tab) {
        let play = key_for(CircleAction::PlayPause);
        text.push_line(Line::styled(format!("{play} plays."), style::COOL.bold()));
    }
    let rows = Prose::new(text.clone(), room.width).height();
    for _ in rows..STEADY_ROWS.min(room.height / 3) {
        text.push_line(Line::default());
    }
    text
}

pub fn last_turn(tab: &CircleTab) -> Text<'static> {
    describe(tab, tab.playback().scene())
}

fn waits_at_start(tab: &CircleTab) -> bool {
    let is_at_start = tab.playback().scene() == Scene::Resting(None);
    is_at_start && tab.playback().is_paused() && tab.quiz().is_none()
}

fn is_resting(tab: &CircleTab) -> bool {
    matches!(tab.playback().scene(), Scene::Resting(_))
}

/// Whether the user has predicted a turn that is about to begin. The previous turn is then not
/// described, because it would be mistaken for the answer.
fn awaits_count(tab: &CircleTab) -> bool {
    let open = tab.quiz().and_then(Quiz::open);
    is_resting(tab) && open.is_some_and(|open| open.subject == Subject::NextToGo)
}

/// The text shown while the turns go by too quickly for their descriptions to be read.
fn rush() -> Text<'static> {
    let pause = key_for(CircleAction::PlayPause);
    let slower = key_for(CircleAction::Slower);
    let words =
        format!("The turns go by quickly now. {pause} pauses, and {slower} slows them down.");
    Line::styled(words, style::TEXT).into()
}

fn describe(tab: &CircleTab, scene: Scene) -> Text<'static> {
    let replay = tab.replay();
    let game = tab.game();
    let begins = |turn| Line::styled(format!("{}...", Counts(game, turn)), style::TEXT);

    let mut text = Text::default();
    match scene {
        Scene::Resting(None) => text.extend(replay.turn(replay.played() + 1).map(begins)),
        Scene::Counting { turn, hop, marker, counted } => {
            let reached = match hop {
                0 => at_actor(tab, turn),
                _ => format!("player {}", Who(game, marker)),
            };
            let count = format!("Count {}: {reached}.", grouped(counted));
            text.push_line(begins(turn));
            text.push_line(Line::styled(count, style::COOL.bold()));
        }
        Scene::Leaving(turn, _) | Scene::Resting(Some(turn)) => {
            let lead = if replay.is_over() { "Last turn: " } else { "" };
            text.push_line(Line::styled(format!("{lead}{}", Told(game, turn)), style::TEXT));
        }
    }
    if let Some(working) = scene.turn().and_then(|turn| arithmetic(game.rule(), turn)) {
        text.push_line(Line::styled(working, style::ACCENT));
    }
    text
}

/// Describes the start of the count: the actor, and the number of whole laps skipped, if any.
fn at_actor(tab: &CircleTab, turn: Turn) -> String {
    match tab.playback().count(turn).skipped_laps {
        0 => "the actor".into(),
        laps => format!("the actor, after {} whole {}", grouped(laps), plural(laps, "lap")),
    }
}
