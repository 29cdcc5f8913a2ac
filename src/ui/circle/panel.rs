//! Beside the ring: the rule, the turn in words and arithmetic, and any prediction, selection or what-if.

use crate::app::{Action, CircleAction, CircleTab, Scene, Subject, key_in};
use crate::english::{count, grouped, plural};
use crate::left_out::{Fate, Replay, Rule, Turn};
use crate::safe_text::SafeText;
use crate::ui::paint::note;
use crate::ui::paint::{Canvas, Text, shorten, stack, style};
use crate::words::left_out::{self, Counts, Told, Who, answer};

pub fn draw(canvas: &mut Canvas, tab: &CircleTab) {
    let (width, replay) = (canvas.width(), tab.replay());
    let [mut title, mut rule] = [(); 2].map(|()| Text::new(width));
    title.row([(style::HEADING, shorten(tab.setup().name.as_str(), width))]);
    if canvas.height() >= 14 {
        let [standing, size] =
            [replay.standing(), replay.size()].map(|players| grouped(players as u64));
        title.say(style::MUTED, &format!("{standing} of {size} standing"));
    }
    rule.say(style::MUTED, &left_out::rule(tab.game().rule()));
    if tab.setup().dealt_from.is_some() && tab.game().rule().uses_numbers() {
        rule.say(style::MUTED, "The Ns were dealt at random.");
    }
    let mut notes = note::text(tab.note(), width);
    tab.warnings().for_each(|warning| notes.say(style::BAD, &warning.to_string()));

    // A steady height keeps what lies below from jumping at every turn.
    let mut story = story(tab, width);
    while story.height() < (canvas.height() / 3).min(5) && !tab.is_picking() {
        story.gap();
    }
    let is_asked = tab.prediction().is_some() || tab.selected().is_some() && !replay.is_over();
    let sections = [
        (4, title),
        (2, notes),
        (3, rule),
        (if is_asked { 2 } else { 0 }, story),
        (0, prediction(tab, width)),
        (1, selected(tab, width)),
        (1, what_if(tab, width)),
    ];
    let rest = stack(canvas, sections);
    order(&mut canvas.part(rest), replay);
}

fn story(tab: &CircleTab, width: i32) -> Text {
    let (replay, game, mut text) = (tab.replay(), tab.game(), Text::new(width));
    if replay.is_over() {
        text.say(style::GOOD, &answer(Who(game, replay.left_out())));
    }
    let coming = replay.turn(replay.played() + 1);
    let scene = if tab.is_picking() { Scene::Resting(None) } else { tab.playback().scene() };
    match (scene, coming) {
        (Scene::Resting(None), None) => {}
        (Scene::Resting(None), Some(turn)) => {
            text.say(style::TEXT, &format!("{}...", Counts(game, turn)))
        }
        (Scene::Counting { turn, hop, marker, counted }, _) => {
            text.say(style::TEXT, &format!("{}...", Counts(game, turn)));
            text.say(style::COOL.bold(), &count_so_far(tab, turn, hop, marker, counted));
        }
        (Scene::Leaving(turn, _) | Scene::Resting(Some(turn)), _) => {
            let lead = if replay.is_over() { "Last turn: " } else { "" };
            text.say(style::TEXT, &format!("{lead}{}", Told(game, turn)))
        }
    }
    if let Some(turn) = scene.turn() {
        text.say(style::ACCENT, &left_out::arithmetic(game.rule(), turn));
    }
    text
}

fn count_so_far(tab: &CircleTab, turn: Turn, hop: u64, marker: usize, counted: u64) -> String {
    let (counted, laps) = (grouped(counted), tab.playback().count(turn).skipped_laps);
    match (hop, laps) {
        (0, 0) => format!("Count {counted}: the actor."),
        (0, _) => format!(
            "Count {counted}: the actor, after {} whole {}.",
            grouped(laps),
            plural(laps, "lap")
        ),
        _ => format!("Count {counted}: player {}.", Who(tab.game(), marker)),
    }
}

fn prediction(tab: &CircleTab, width: i32) -> Text {
    let (replay, game, mut text) = (tab.replay(), tab.game(), Text::new(width));
    let Some(prediction) = tab.prediction() else { return text };
    let [question, other] = match prediction.subject {
        Subject::NextToGo => ["Who is removed next?", "who is left out"],
        Subject::LeftOut => ["Who is left out?", "who is removed next"],
    };
    let [predict, reveal] = [CircleAction::Predict, CircleAction::Reveal]
        .map(|action| key_in(&tab.contexts(), Action::Circle(action)));
    match (prediction.player.or(tab.selected()), prediction.answer(replay)) {
        (None, _) => {
            text.say(style::HEADING, question);
            let what = if game.names().is_empty() { "index" } else { "name or index" };
            match tab
                .typed_name()
                .map(|typed| (SafeText::quote(typed), game.names().matching(typed).len()))
            {
                None => text.say(
                    style::TEXT,
                    &format!(
                        "Type their {what}, or click them. Press {predict} to predict {other}."
                    ),
                ),
                Some((typed, 0)) => text.say(style::BAD, &format!("\"{typed}\" fits no name.")),
                Some((typed, fits)) => {
                    text.say(style::PICKED, &format!("\"{typed}\" fits {fits} names. Type more."))
                }
            }
        }
        (Some(player), None) if tab.is_picking() => {
            text.say(style::HEADING, question);
            let next = if replay.stands(player) {
                format!("? Press {reveal} to see.")
            } else {
                " is gone already.".into()
            };
            text.say(style::PICKED, &format!("Player {}{next}", Who(game, player)));
        }
        (Some(player), None) => {
            text.say(style::PICKED, &format!("{question} You said player {}.", Who(game, player)))
        }
        (Some(player), Some(right)) if player == right => {
            text.say(style::GOOD, &format!("Right: player {}.", Who(game, player)))
        }
        (Some(player), Some(right)) => {
            text.say(
                style::BAD,
                &format!("You said {}, and it was {}.", Who(game, player), Who(game, right)),
            );
            let turn =
                replay.turn(replay.played()).filter(|_| prediction.subject == Subject::NextToGo);
            text.say(style::TEXT, turn.map_or("", |turn| slip(tab, turn, player)));
        }
    }
    text
}

/// Names the mistake of a guess that is out by one, after the turn has been played.
fn slip(tab: &CircleTab, turn: Turn, guess: usize) -> &'static str {
    let way = if turn.number < 0 { -1 } else { 1 };
    match tab.game().rule() {
        Rule::Ahead if guess == tab.replay().ahead_of(turn.removed, -way) => {
            "One short: the actor counts as 0."
        }
        Rule::EveryKth(_) | Rule::Password(_)
            if guess == tab.replay().ahead_of(turn.removed, way) =>
        {
            "One too far: the actor counts as 1."
        }
        _ => "",
    }
}

fn selected(tab: &CircleTab, width: i32) -> Text {
    let (game, mut text) = (tab.game(), Text::new(width));
    let Some(player) = tab.selected().filter(|_| !tab.hides_future()) else { return text };
    let number = if game.rule().uses_numbers() {
        format!(", N = {}", game.number(player))
    } else {
        String::new()
    };
    text.say(style::PICKED, &format!("Player {}{number}", Who(game, player)));
    let fate = match tab.replay().fate(player) {
        Fate::LeftOut => "is never removed.".into(),
        Fate::Removed { turn, by } => {
            let how = match game.rule() {
                Rule::Ahead if by == player => ", removing themselves".into(),
                Rule::Ahead => format!(", removed by player {by}"),
                Rule::EveryKth(_) | Rule::Password(_) => String::new(),
            };
            format!("leaves on turn {}{how}.", grouped(turn as u64))
        }
    };
    text.say(style::TEXT, &fate);
    text
}

fn what_if(tab: &CircleTab, width: i32) -> Text {
    let mut text = Text::new(width);
    let replay = tab.replay();
    let change = match (tab.setup().what_ifs.first_key_value(), tab.setup().what_ifs.len()) {
        (None, _) => return text,
        (Some((&player, number)), 1) => {
            format!(
                "What if player {player} had {number}, not {}?",
                tab.setup().game.number(player)
            )
        }
        (_, changes) => format!("What if: you have changed {}.", count(changes, "number")),
    };
    text.say(style::ACCENT, &change);
    let verdict = match (replay.left_out(), tab.real_left_out()) {
        _ if tab.hides_future() => return text,
        _ if !replay.game().rule().uses_numbers() => {
            "This rule uses no N, so nothing changes.".into()
        }
        (now, real) if now == real => format!("No change: player {now} is still left out."),
        (now, real) => format!("That changes it: player {now} is left out, not {real}."),
    };
    text.say(style::TEXT, &verdict);
    text
}

/// The order of removal so far, or as many of the latest as fit. Without names, a long game is told by indices alone.
fn order(canvas: &mut Canvas, replay: &Replay) {
    let (width, rows) = (canvas.width() as usize, (canvas.height() - 1).max(0) as usize);
    if rows == 0 || replay.played() == 0 {
        return;
    }
    canvas.put(0, 0, "Order of removal", style::STRONG);
    let style = |turn| if turn == replay.played() { style::BAD } else { style::TEXT };
    let turns =
        |first| (first..=replay.played()).filter_map(|number| Some((number, replay.turn(number)?)));
    if (replay.length() <= rows || !replay.game().names().is_empty()) && width >= 22 {
        for (y, (number, turn)) in (1..).zip(turns(replay.played().saturating_sub(rows) + 1)) {
            let x = canvas.put(0, y, &format!("{number:>2}. "), style::MUTED);
            let x = canvas.put(x, y, &format!("player {:<2} ", turn.removed), style(number));
            let by = (replay.game().rule() == Rule::Ahead).then(|| format!("by {}", turn.actor));
            let more = replay
                .game()
                .names()
                .get(turn.removed)
                .map(String::from)
                .or(by)
                .unwrap_or_default();
            canvas.put(x, y, &shorten(&more, canvas.width() - x), style::MUTED);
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
