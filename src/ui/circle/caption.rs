//! The text on a player's seat (index, name and N), and the size that the seat needs.

use std::collections::BTreeMap;

use ratatui::layout::Size;

use super::look::{Form, Look};
use super::short_names::short_names;
use crate::left_out::Game;
use crate::ui::text::{cells, shorten, width};

#[derive(Clone)]
pub struct Caption {
    pub player: usize,
    pub form: Form,
    pub name: Option<String>,
    /// The player's N, or `None` if the rule does not use it.
    pub number: Option<String>,
}

/// Players who are shown together, with a cache of their shortened names. Shortening is slow, and
/// the layout may try one group at many levels of detail.
pub struct Group<'a> {
    game: &'a Game,
    players: Vec<usize>,
    /// The cache of shortened names, keyed by the width that they were shortened to fit.
    names: BTreeMap<u16, Vec<String>>,
}

impl<'a> Group<'a> {
    pub fn new(game: &'a Game, players: Vec<usize>) -> Self {
        Self { game, players, names: BTreeMap::new() }
    }

    pub fn size(&self) -> usize {
        self.players.len()
    }

    /// The caption of each player, in the group's order.
    pub fn captions(&mut self, look: Look) -> Vec<Caption> {
        let Self { game, players, names } = self;
        let names = look.name_columns.map(|columns| {
            names.entry(columns).or_insert_with(|| short_names(game, players, columns))
        });
        let caption = |(index, &player): (usize, &usize)| {
            let number = game.number(player).to_string();
            Caption {
                player,
                form: look.form,
                name: names.as_ref().map(|names| names[index].clone()),
                number: game.rule().uses_numbers().then(|| shorten(&number, look.number_columns)),
            }
        };
        players.iter().enumerate().map(caption).collect()
    }
}

impl Caption {
    /// N as written on a card: `N=5`.
    pub fn number_row(&self) -> Option<String> {
        self.number.as_ref().map(|number| format!("N={number}"))
    }

    /// N as written at the end of a tag, as in `12(5)` or `12 Ann (5)`.
    pub fn number_in_tag(&self) -> Option<String> {
        let gap = if self.name.is_some() { " " } else { "" };
        self.number.as_ref().map(|number| format!("{gap}({number})"))
    }

    pub fn size(&self) -> Size {
        let digits = width(&self.player.to_string());
        if self.form == Form::Tag {
            let sign = 1;
            let name = self.name.as_ref().map_or(0, |name| 1 + width(name));
            let number = self.number_in_tag().map_or(0, |number| width(&number));
            return Size::new(sign + digits + name + number, 1);
        }
        let rows: Vec<String> = self.name.clone().into_iter().chain(self.number_row()).collect();
        let widest = rows.iter().map(|row| width(row) + 4).max().unwrap_or(0);
        let rows = cells(rows.len());
        if self.form == Form::Placard {
            Size::new(widest.max(3 * digits + 8), 5 + rows)
        } else {
            Size::new(widest.max(digits + 6), 2 + rows.max(1))
        }
    }
}

/// The legend for tags such as `12(5)`. It is empty if the rule uses no N.
pub fn key(game: &Game) -> &'static str {
    if game.rule().uses_numbers() { "player (N)" } else { "" }
}
