//! For a circle too large to draw: the players round the actor and round the target.

use super::look::{self, Caption, Look};
use super::seat::{self, Role};
use crate::app::{CircleTab, Scene};
use crate::english::grouped;
use crate::left_out::Replay;
use crate::ui::paint::{Area, Canvas, style};

/// The columns that it takes of `room`, the same all through a game.
pub fn width(tab: &CircleTab, room: i32) -> i32 {
    let size = grouped(tab.replay().size() as u64).len() as i32;
    (size + (room / 3).clamp(9, 14) + if tab.game().names().is_empty() { 0 } else { 6 }).min(room)
}

enum Line {
    Player(usize),
    /// Those who stand after one player and before another.
    Between(usize, usize),
}

pub fn draw(canvas: &mut Canvas, tab: &CircleTab) {
    let (replay, scene) = (tab.replay(), tab.playback().scene());
    let anchors = scene.turn().map_or(vec![replay.actor()], |turn| vec![turn.actor, turn.removed]);
    let anchors: Vec<_> = anchors.into_iter().chain(tab.selected()).collect();
    let reach = ((canvas.height() / anchors.len() as i32 - 2) / 2).max(0);
    let lines = lines(replay, &anchors, reach.into());

    let max_number = canvas.width() - replay.size().ilog10() as i32 - 4;
    let top = canvas.area().centred(0, lines.len() as i32).y;
    if top > 0 {
        canvas.put(1, top - 1, look::key(tab.game()), style::MUTED);
    }
    for (y, line) in (top..).zip(lines) {
        match line {
            Line::Player(player) => {
                let caption = Caption::of(tab.game(), player, Look::tag(tab.game(), max_number));
                let indent = (replay.size().ilog10() - player.ilog10()) as i32;
                let cells = Area::new(1 + indent, y, caption.size().0, 1);
                seat::draw(&mut canvas.part(cells), &caption, Role::of(tab, scene, player), tab);
            }
            Line::Between(after, before) => {
                let holds = |player| {
                    (1..ahead(replay, after, before)).contains(&ahead(replay, after, player))
                };
                let is_counted = matches!(scene, Scene::Counting { marker, .. } if holds(marker));
                let (sign, style) =
                    if is_counted { Role::Marker.sign_and_style() } else { (" ", style::MUTED) };
                canvas.put(
                    1,
                    y,
                    &format!("{sign}… {} more", grouped(between(replay, after, before) as u64)),
                    style,
                );
            }
        }
    }
}

/// Once round the circle, from just behind the first anchor.
fn lines(replay: &Replay, anchors: &[usize], reach: i64) -> Vec<Line> {
    let near = |anchor: usize| {
        (-reach..=reach).map(move |by| if by == 0 { anchor } else { replay.ahead_of(anchor, by) })
    };
    let mut players: Vec<usize> = anchors.iter().copied().flat_map(near).collect();
    let first = players[0];
    players.sort_by_key(|&player| ahead(replay, first, player) % replay.size());
    players.dedup();
    let following = players.iter().skip(1).chain([&first]);
    let with_gap = |(&player, &next): (&usize, &usize)| {
        [
            Some(Line::Player(player)),
            (between(replay, player, next) > 0).then_some(Line::Between(player, next)),
        ]
    };
    players.iter().zip(following).flat_map(with_gap).flatten().collect()
}

/// How many seats, taken or not, `to` is ahead of `from`. A player is a whole lap from themselves.
fn ahead(replay: &Replay, from: usize, to: usize) -> usize {
    if from < to { to - from } else { to + replay.size() - from }
}

fn between(replay: &Replay, after: usize, before: usize) -> usize {
    if after < before {
        replay.standing_among(after + 1..before)
    } else {
        replay.standing() - replay.standing_among(before..after + 1)
    }
}
