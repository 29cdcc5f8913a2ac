//! The removed players, in order. If they do not all fit, only the latest are listed.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Row, Table};

use super::short_names::short_names;
use crate::left_out::{Replay, Rule, Turn};
use crate::ui::style;
use crate::ui::text::width;

/// The least width at which the heading can include the word "latest".
const COLUMNS_FOR_LATEST: u16 = 24;
/// A narrower panel shows a grid of indices instead of the table.
const COLUMNS_FOR_TABLE: u16 = 22;
const MOST_PLAYERS_FOR_TABLE: usize = 10;
const LONGEST_NAME: u16 = 20;

pub struct OrderOfRemoval<'a> {
    pub replay: &'a Replay,
}

impl Widget for OrderOfRemoval<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.height < 2 || self.replay.played() == 0 {
            return;
        }
        let [title, body] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let mut heading = Line::from(Span::styled("Order of removal", style::STRONG));

        // A large circle without names gets a grid of indices instead of the table.
        let has_names = !self.replay.game().names().is_empty();
        let is_short = self.replay.size() <= MOST_PLAYERS_FOR_TABLE;
        if (has_names || is_short) && body.width >= COLUMNS_FOR_TABLE {
            Widget::render(self.table(body), body, buffer);
        } else {
            let first = self.first_in_grid(body);
            if first > 1 && title.width >= COLUMNS_FOR_LATEST {
                heading.push_span(Span::styled(", latest", style::MUTED));
            }
            self.grid(first, body).render(body, buffer);
        }
        heading.render(title, buffer);
    }
}

impl OrderOfRemoval<'_> {
    /// The turns played from turn `first` on, each with its turn number.
    fn turns_from(&self, first: usize) -> impl Iterator<Item = (usize, Turn)> {
        (first..=self.replay.played())
            .filter_map(|number| Some((number, self.replay.turn(number)?)))
    }

    fn style_of(&self, number: usize) -> Style {
        if number == self.replay.played() { style::BAD } else { style::TEXT }
    }

    /// A table with one row for each turn. A row gives the removed player's name and index. For a
    /// player without a name it gives the index and, under [`Rule::Ahead`], who removed them.
    fn table(&self, area: Rect) -> Table<'static> {
        let game = self.replay.game();
        let digits = width(&game.size().to_string()).max(2);
        let turn_columns = digits + 1;
        let player_columns = width("player ") + digits;
        let who_columns = if game.names().is_empty() {
            player_columns
        } else {
            area.width.saturating_sub(turn_columns + player_columns + 2).min(LONGEST_NAME)
        };

        let first = self.replay.played().saturating_sub(area.height.into()) + 1;
        let removed = Vec::from_iter(self.turns_from(first).map(|(_, turn)| turn.removed));
        let names = short_names(game, &removed, who_columns);
        let rows = self.turns_from(first).zip(names).map(|((number, turn), name)| {
            let player = format!("player {}", turn.removed);
            let (who, more) = match game.names().get(turn.removed) {
                Some(_) => (name, player),
                None if game.rule() == Rule::Ahead => (player, format!("by {}", turn.actor)),
                None => (player, String::new()),
            };
            Row::new([
                Line::styled(format!("{number}."), style::MUTED).right_aligned(),
                Line::styled(who, self.style_of(number)),
                Line::styled(more, style::MUTED),
            ])
        });
        Table::new(rows, [Length(turn_columns), Length(who_columns), Fill(1)])
    }

    fn digits(&self) -> usize {
        self.replay.size().to_string().len()
    }

    /// How many indices a row of the grid has.
    fn per_row(&self, area: Rect) -> usize {
        ((usize::from(area.width) + 1) / (self.digits() + 1)).max(1)
    }

    /// The number of the first turn that the grid shows. The grid scrolls by whole rows, so that
    /// each index stays in its column.
    fn first_in_grid(&self, area: Rect) -> usize {
        let rows = self.replay.played().div_ceil(self.per_row(area));
        rows.saturating_sub(area.height.into()) * self.per_row(area) + 1
    }

    fn grid(&self, first: usize, area: Rect) -> Text<'static> {
        let digits = self.digits();
        let index = |(number, turn): (usize, Turn)| {
            Span::styled(format!("{:>digits$} ", turn.removed), self.style_of(number))
        };
        let indices: Vec<Span> = self.turns_from(first).map(index).collect();
        indices.chunks(self.per_row(area)).map(|row| Line::from(row.to_vec())).collect()
    }
}
