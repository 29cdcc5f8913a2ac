//! The level of detail at which players are drawn.

use crate::left_out::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A card that shows the player's index in large digits, three rows tall.
    Placard,
    Card,
    /// One row, with no frame.
    Tag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub form: Form,
    /// The most columns that N may take.
    pub number_columns: u16,
    /// The most columns that the name may take, or `None` if names are not shown.
    pub name_columns: Option<u16>,
}

/// The columns for a name such as `Christopher A.`, for `Chris Ad.` and for `Chris`.
const LONG_NAME: u16 = 14;
const CLEAR_NAME: u16 = 9;
const SHORT_NAME: u16 = 6;

impl Look {
    /// Every look, from the most detailed to the least. To save room, first the seat loses its
    /// frame and a long N is truncated. Only then is the name shortened.
    pub fn richest_first(game: &Game) -> impl Iterator<Item = Self> {
        use Form::{Card, Placard, Tag};
        const FORMS: [(Form, u16); 6] =
            [(Placard, 11), (Card, 11), (Card, 7), (Tag, 11), (Tag, 7), (Tag, 4)];
        let names: &[_] = if game.names().is_empty() {
            &[None]
        } else {
            &[Some(LONG_NAME), Some(CLEAR_NAME), Some(SHORT_NAME), None]
        };
        names.iter().flat_map(|&name_columns| {
            FORMS.map(|(form, number_columns)| Self { form, number_columns, name_columns })
        })
    }

    pub fn has_clear_names(self) -> bool {
        self.name_columns >= Some(CLEAR_NAME)
    }

    /// Whether this look shows the players' names, or the game has no names to show.
    pub fn shows_any_names(self, game: &Game) -> bool {
        self.name_columns.is_some() || game.names().is_empty()
    }

    /// The look for a vertical list of one-row seats (tags). `room` is the width for the name and N
    /// together, not counting punctuation.
    pub fn tag(game: &Game, room: u16) -> Self {
        if game.names().is_empty() {
            return Self { form: Form::Tag, number_columns: room, name_columns: None };
        }
        // A name has a space on each side.
        let room = room.saturating_sub(2);
        let number_columns = room / 3;
        Self { form: Form::Tag, number_columns, name_columns: Some(room - number_columns) }
    }
}
