//! For a circle with too many players to seat: a list of the players near the actor and near the
//! player to be removed.

use ratatui::prelude::*;

use super::caption::{self, Caption, Group};
use super::look::Look;
use super::role::Role;
use super::seat::Seat;
use crate::app::{CircleTab, Drawn, Scene};
use crate::english::grouped;
use crate::left_out::Replay;
use crate::ui::areas::{centred, split_columns};
use crate::ui::style;
use crate::ui::text::{cells, width};
use crate::words::share::Charset;

pub struct Stretch<'a> {
    pub tab: &'a CircleTab,
    pub charset: Charset,
}

/// A player in the list, and any gap that follows them.
struct Listed {
    player: usize,
    gap: Option<Gap>,
}

/// The standing players who are omitted between one listed player and the next.
#[derive(Clone, Copy)]
struct Gap {
    after: usize,
    before: usize,
}

impl StatefulWidget for Stretch<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let anchors = self.anchors();
        let rows_each = area.height / cells(anchors.len());
        let reach = rows_each.saturating_sub(2) / 2;
        let listed = listed(self.tab.replay(), &anchors, reach.into());
        let gaps = listed.iter().filter(|listed| listed.gap.is_some()).count();

        let [_, column] = split_columns(area, 1);
        let list = centred(column, column.width, cells(listed.len() + gaps));
        if list.y > area.y {
            let above = Rect { y: list.y - 1, height: 1, ..list };
            Span::styled(caption::key(self.tab.game()), style::MUTED).render(above, buffer);
        }
        let players = Vec::from_iter(listed.iter().map(|listed| listed.player));
        let captions = Group::new(self.tab.game(), players).captions(self.look(list.width));
        let mut lines = list.rows();
        for (listed, caption) in listed.iter().zip(captions) {
            self.render_player(caption, lines.next().unwrap_or_default(), buffer, drawn);
            if let Some(gap) = listed.gap {
                self.gap_label(gap).render(lines.next().unwrap_or_default(), buffer);
            }
        }
    }
}

impl Stretch<'_> {
    /// The width of the list within `room`. It stays the same throughout a game.
    pub fn width(&self, room: Rect) -> u16 {
        let index = width(&grouped(self.tab.replay().size() as u64));
        let number = (room.width / 3).clamp(9, 14);
        let name = if self.tab.game().names().is_empty() { 0 } else { 6 };
        (index + number + name).min(room.width)
    }

    /// The players who must be listed.
    fn anchors(&self) -> Vec<usize> {
        let mut anchors = match self.tab.playback().scene().turn() {
            Some(turn) => vec![turn.actor, turn.removed],
            None => vec![self.tab.replay().actor()],
        };
        anchors.extend(self.tab.selected());
        anchors
    }

    fn most_digits(&self) -> u16 {
        width(&self.tab.game().size().to_string())
    }

    fn look(&self, columns: u16) -> Look {
        Look::tag(self.tab.game(), columns.saturating_sub(self.most_digits() + width("▸()")))
    }

    /// Draws a player's tag, indented so that the indices are right-aligned.
    fn render_player(&self, caption: Caption, row: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let indent = self.most_digits() - width(&caption.player.to_string());
        let [_, indented] = split_columns(row, indent);
        let [place, _] = split_columns(indented, caption.size().width);
        Seat::new(self.tab, caption, self.charset).render(place, buffer, drawn);
    }

    fn gap_label(&self, gap: Gap) -> Span<'static> {
        let replay = self.tab.replay();
        let more = format!("… {} more", grouped(gap.standing(replay) as u64));
        match self.tab.playback().scene() {
            Scene::Counting { marker, .. } if gap.holds(marker, replay) => {
                Span::styled(format!("{}{more}", Role::Marker.sign()), Role::Marker.style())
            }
            _ => Span::styled(format!(" {more}"), style::MUTED),
        }
    }
}

/// Lists each player in `anchors`, with `reach` neighbours on either side. The list is in the
/// circle's order, and has no duplicates.
fn listed(replay: &Replay, anchors: &[usize], reach: i64) -> Vec<Listed> {
    let mut players = Vec::new();
    for &anchor in anchors {
        players.extend((-reach..0).map(|places| replay.ahead_of(anchor, places)));
        players.push(anchor);
        players.extend((1..=reach).map(|places| replay.ahead_of(anchor, places)));
    }
    let first = players[0];
    players.sort_by_key(|&player| seats_ahead(replay, first, player) % replay.size());
    players.dedup();

    let mut listed = Vec::new();
    for (index, &player) in players.iter().enumerate() {
        let gap = Gap { after: player, before: players[(index + 1) % players.len()] };
        listed.push(Listed { player, gap: (gap.standing(replay) > 0).then_some(gap) });
    }
    listed
}

impl Gap {
    fn standing(self, replay: &Replay) -> usize {
        let Self { after, before } = self;
        if after < before {
            replay.standing_among(after + 1..before)
        } else {
            replay.standing() - replay.standing_among(before..after + 1)
        }
    }

    fn holds(self, player: usize, replay: &Replay) -> bool {
        seats_ahead(replay, self.after, player) < seats_ahead(replay, self.after, self.before)
    }
}

/// How many seats `to` is ahead of `from`, counting empty seats too. If they are the same player,
/// the result is a whole lap.
fn seats_ahead(replay: &Replay, from: usize, to: usize) -> usize {
    if from < to { to - from } else { to + replay.size() - from }
}
