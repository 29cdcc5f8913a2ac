//! Beside the ring: the turn in words, any what-if or selected player, and the order of removal.

use crate::app::{CircleTab, Count, Scene};
use crate::left_out::{Fate, Replay, Turn};
use crate::ui::canvas::Canvas;
use crate::ui::style;
use crate::ui::text::{Text, shorten, stack};
use crate::words::left_out::{Counts, Told, answer};
use crate::words::{count, grouped};

pub fn draw(canvas: &mut Canvas, tab: &CircleTab) {
    let (width, replay) = (canvas.width(), tab.replay());
    let mut title = Text::new(width);
    title.row([(style::HEADING, shorten(tab.name().as_str(), width))]);
    if canvas.height() >= 12 {
        let [standing, size] = [replay.standing(), replay.size()].map(|players| grouped(players as u64));
        title.say(style::MUTED, &format!("{standing} of {size} standing"));
    }

    // A steady height keeps what lies below from jumping at every turn.
    let mut story = story(tab, width);
    while story.height() < (canvas.height() / 4).min(5) {
        story.gap();
    }
    let story_rank = if tab.selected().is_some() && !replay.is_over() { 2 } else { 0 };
    let sections = [(3, title), (story_rank, story), (1, selected(tab, width)), (1, what_if(tab, width))];
    let rest = stack(canvas, sections);
    order(&mut canvas.part(rest), replay);
}

fn story(tab: &CircleTab, width: i32) -> Text {
    let replay = tab.replay();
    let mut text = Text::new(width);
    if replay.is_over() {
        text.say(style::GOOD, &answer(replay.left_out()));
    }
    let scene = tab.playback().scene();
    match scene {
        Scene::Resting(None) if replay.is_over() => {}
        Scene::Resting(None) => text.say(style::TEXT, "Player 1 acts first. Each removes the player N places ahead."),
        Scene::Counting { turn, .. } => {
            text.say(style::TEXT, &format!("Player {} {}...", turn.actor, Counts(turn.number)))
        }
        Scene::Leaving(turn, _) | Scene::Resting(Some(turn)) => text.say(style::TEXT, &Told(turn).to_string()),
    }
    if let Some(laps) = scene.turn().and_then(laps) {
        text.say(style::MUTED, &laps);
    }
    text
}

fn laps(turn: Turn) -> Option<String> {
    let Count { skipped_laps, hops } = Count::of(turn);
    let plural = if skipped_laps == 1 { "" } else { "s" };
    let (laps, standing) = (grouped(skipped_laps), grouped(turn.standing as u64));
    (skipped_laps > 0).then(|| format!("Skips {laps} whole lap{plural} of {standing}, leaving {}.", grouped(hops)))
}

fn selected(tab: &CircleTab, width: i32) -> Text {
    let mut text = Text::new(width);
    let Some(player) = tab.selected() else { return text };
    let number = tab.replay().circle().number(player).unwrap_or_default();
    text.say(style::SELECTED.not_underlined(), &format!("Player {player}, N = {number}"));
    let fate = match tab.replay().fate(player) {
        Fate::LeftOut => "is never removed.".into(),
        Fate::Removed { turn, by } if by == player => {
            format!("leaves on turn {}, by their own count.", grouped(turn as u64))
        }
        Fate::Removed { turn, by } => format!("leaves on turn {}, removed by player {by}.", grouped(turn as u64)),
    };
    text.say(style::TEXT, &fate);
    text
}

fn what_if(tab: &CircleTab, width: i32) -> Text {
    let mut text = Text::new(width);
    let replay = tab.replay();
    let change = match (tab.real_numbers().first_key_value(), tab.real_numbers().len()) {
        (None, _) => return text,
        (Some((&player, real)), 1) => {
            format!("What if player {player} had {}, not {real}?", replay.circle().number(player).unwrap_or_default())
        }
        (_, changes) => format!("What if, with {} changed?", count(changes, "number")),
    };
    text.say(style::ACCENT, &change);
    let verdict = match (replay.left_out(), tab.real_left_out()) {
        (now, real) if now == real => format!("No change: player {now} is still left out."),
        (now, real) => format!("That changes it: player {now} is left out, not {real}."),
    };
    text.say(style::TEXT, &verdict);
    text
}

/// A row for each turn if the whole game fits, and otherwise as many of the latest as do.
fn order(canvas: &mut Canvas, replay: &Replay) {
    let (width, rows) = (canvas.width() as usize, (canvas.height() - 1).max(0) as usize);
    if rows == 0 || replay.played() == 0 {
        return;
    }
    canvas.put(0, 0, "Order of removal", style::STRONG);
    let style = |turn| if turn == replay.played() { style::BAD } else { style::TEXT };
    let turns = |first| (first..=replay.played()).filter_map(|number| Some((number, replay.turn(number)?)));
    if replay.length() <= rows && width >= 22 {
        for (number, turn) in turns(1) {
            let x = canvas.put(0, number as i32, &format!("{number:>2}. "), style::MUTED);
            let x = canvas.put(x, number as i32, &format!("player {:<3}", turn.removed), style(number));
            canvas.put(x, number as i32, &format!("by {}", turn.actor), style::MUTED);
        }
        return;
    }
    let digits = replay.size().to_string().len();
    let across = ((width + 1) / (digits + 1)).max(1);
    let rows_gone = replay.played().div_ceil(across).saturating_sub(rows);
    if rows_gone > 0 && width >= 24 {
        canvas.put(16, 0, ", latest", style::MUTED);
    }
    for (place, (number, turn)) in turns(rows_gone * across + 1).enumerate() {
        let (x, y) = (place % across * (digits + 1), place / across + 1);
        canvas.put(x as i32, y as i32, &format!("{:>digits$}", turn.removed), style(number));
    }
}
