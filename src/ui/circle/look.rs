//! How much of each player is shown, and the text and size that this comes to.

use crate::left_out::Game;
use crate::ui::paint::{shorten, width};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A card with the index three rows tall.
    Placard,
    Card,
    Tag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub form: Form,
    /// The most columns that N may take, and a name.
    number: i32,
    name: Option<i32>,
}

impl Look {
    /// The start of a name counts for more than a frame, and for more than the end of a long N.
    pub fn richest_first(game: &Game) -> impl Iterator<Item = Self> {
        use Form::{Card, Placard, Tag};
        const FORMS: [(Form, i32); 6] =
            [(Placard, 11), (Card, 11), (Card, 7), (Tag, 11), (Tag, 7), (Tag, 4)];
        let names: &[_] =
            if game.names().is_empty() { &[None] } else { &[Some(14), Some(9), Some(6), None] };
        names.iter().flat_map(|&name| FORMS.map(|(form, number)| Self { form, number, name }))
    }

    /// For a column of labels, which has `room` after the index.
    pub fn tag(game: &Game, room: i32) -> Self {
        let name = Some(room / 2).filter(|_| !game.names().is_empty());
        Self { form: Form::Tag, number: room - name.map_or(0, |name| name + 1), name }
    }
}

/// What is written of one player.
pub struct Caption {
    pub player: usize,
    pub form: Form,
    pub name: Option<String>,
    /// `None` where the rule has no use for it.
    pub number: Option<String>,
}

impl Caption {
    pub fn of(game: &Game, player: usize, look: Look) -> Self {
        let name =
            look.name.map(|most| shorten(game.names().get(player).unwrap_or_default(), most));
        let number = game
            .rule()
            .uses_numbers()
            .then(|| shorten(&game.number(player).to_string(), look.number));
        Self { player, form: look.form, name, number }
    }

    /// The rows of a card below its index.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        self.name.clone().into_iter().chain(self.number.iter().map(|number| format!("N={number}")))
    }

    /// Columns and rows.
    pub fn size(&self) -> (i32, i32) {
        let index = width(&self.player.to_string());
        let (widest, rows) =
            (self.rows().map(|row| width(&row) + 4).max().unwrap_or(0), self.rows().count() as i32);
        match self.form {
            Form::Placard => (widest.max(3 * index + 8), 5 + rows),
            Form::Card => (widest.max(index + 6), 2 + rows.max(1)),
            Form::Tag => (
                1 + index
                    + self.name.iter().chain(&self.number).map(|part| 1 + width(part)).sum::<i32>(),
                1,
            ),
        }
    }
}

/// What a label's parts are, where that needs saying.
pub fn key(game: &Game) -> &'static str {
    if game.rule().uses_numbers() { "player:N" } else { "" }
}
